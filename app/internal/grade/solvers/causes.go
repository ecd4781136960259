package solvers

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// leastWitnesses is the fewest boards that make a pattern.
const leastWitnesses = 3

// wrongFirstPlayer is the cause that leaves no room for another.
const wrongFirstPlayer = "wrong-first-player"

// A cause is a pattern in the answers. It says nothing about how the program is written.
type cause struct {
	name, title, advice string
	// find returns a sentence that states the pattern, or "" if the answers do not have it.
	find func(*marking) string
}

var causes = [...]cause{
	{"counts-unchecked", "accepts marks out of turn",
		"Does it check that the player who starts has as many marks as the other, or one more?",
		func(m *marking) string { return m.accepts("on which a player has moved out of turn", outOfTurn) }},
	{"both-lines", "accepts a line for each player",
		"Does it look for the lines of both players before it names a winner?",
		func(m *marking) string { return m.accepts("on which both players have a line", bothHaveLines) }},
	{"move-after-win", "accepts a move after a win",
		"Once it finds a line, does it check that the last move could have made it?",
		func(m *marking) string {
			return m.accepts("on which play went on after a win", movedAfterEnd, separateLines)
		}},
	{"double-win", "rejects two lines made by one move",
		"Does it allow for a move that completes two lines at once?", (*marking).rejectsDoubleWins},
	{"full-board-draw", "calls a win on the last cell a draw",
		"Does it test for a line before it tests for a full board?", (*marking).drawsFullBoards},
	{"line-missed", "misses wins by some lines",
		"Does it test every line, for both players, and go on past a line of empty cells?", (*marking).missesLines},
	{"no-search", "calls every unfinished board a draw",
		"Does it try each move, and judge the board after it?", (*marking).drawsUnfinishedBoards},
}

// showCauses names causes only if every case was answered, since the rest might contradict them.
func (m *marking) showCauses(r *Report, allAnswered bool) error {
	if r.Wrong == 0 {
		return nil
	}
	fits, err := m.fitsOtherFirst()
	if fits != "" {
		r.Caution = fits + fmt.Sprintf(" Here %v moves first.", m.rules.First)
	}
	if err != nil || !allAnswered {
		return err
	}
	if fits != "" {
		r.Bug = m.otherFirstBug(fits)
		return nil
	}
	var names, titles, sentences []string
	for _, c := range causes {
		if said := c.find(m); said != "" {
			names, titles, sentences = append(names, c.name), append(titles, c.title), append(sentences, said, c.advice)
		}
	}
	if names != nil {
		r.Bug = &grade.Bug{Causes: names, Title: words.List(titles, "and"), Explanation: strings.Join(sentences, " ")}
	}
	return nil
}

func (k *key) otherFirstBug(fits string) *grade.Bug {
	return &grade.Bug{
		Causes: []string{wrongFirstPlayer}, Title: fmt.Sprintf("is right if %v starts", k.rules.First.Other()),
		Explanation: fits + fmt.Sprintf(" Does it give the first move to %v?", k.rules.First),
	}
}

// fitsOtherFirst states that the answers are right with the other first player, or returns "". With the
// marks swapped, a board has the same answer here as it would have there.
func (m *marking) fitsOtherFirst() (string, error) {
	fitting, mended, skipped := 0, 0, 0
	for i, r := range m.replies {
		if r.mark == unanswered {
			continue
		}
		swapped, err := m.ask(m.ctx, position.Swapped(m.questions[i].board))
		switch {
		case err != nil:
			return "", err
		case m.kind == cases.Moves && !swapped.kind.hasMove():
			skipped++
			continue
		case m.markOf(swapped, r, m.style.base) >= wrongAnswer:
			return "", nil
		case r.wrong():
			mended++
		}
		fitting++
	}
	other := m.rules.First.Other()
	switch {
	// A run that has met only invalid and finished boards may have called them all INVALID.
	case mended < leastWitnesses || m.kind == cases.Verdicts && !m.acceptsAny():
		return "", nil
	case skipped > 0:
		return fmt.Sprintf("If %v starts, every answer is right on the %s that such a game can reach.",
			other, words.Count(fitting, "board")), nil
	}
	return fmt.Sprintf("Every answer is right if %v starts.", other), nil
}

func (m *marking) acceptsAny() bool {
	return slices.ContainsFunc(m.replies, func(r reply) bool { return r.verdict > engine.Invalid })
}

// A share counts the boards of some sort, and those of them on which an answer is of some sort.
type share struct{ hits, boards int }

func (s *share) add(hit bool) {
	if s.boards++; hit {
		s.hits++
	}
}

func (s share) whole() bool { return s.hits == s.boards && s.hits >= leastWitnesses }
func (s share) most() bool  { return 2*s.hits > s.boards }

func (s share) String() string {
	if s.hits == s.boards {
		return "all " + words.Count(s.boards, "board")
	}
	return words.Number(s.hits) + " of the " + words.Count(s.boards, "board")
}

// saying counts the boards of some sort that got a verdict.
func (m *marking) saying(verdict engine.Verdict, sort func(question) bool) (s share) {
	for i, q := range m.questions {
		if sort(q) {
			s.add(m.replies[i].verdict == verdict)
		}
	}
	return s
}

func (m *marking) lines(q question) int { return len(position.Completed(m.game, q.board)) }

// accepts finds a kind of invalid board that is let through. Stray wrong answers are no such pattern: it must
// accept every board with some lead in marks and no further lines, which another test might catch.
func (m *marking) accepts(which string, kinds ...boardKind) string {
	type sort struct {
		kind boardKind
		lead int
	}
	linesAtFault := [...]int{outOfTurn: 0, bothHaveLines: 2, movedAfterEnd: 1, separateLines: 2}
	all, plain := share{}, map[sort]share{}
	for i, q := range m.questions {
		if !slices.Contains(kinds, q.kind) {
			continue
		}
		all.add(m.replies[i].wrong())
		if s := (sort{q.kind, m.lead(q.board)}); m.lines(q) == linesAtFault[q.kind] {
			sofar := plain[s]
			sofar.add(m.replies[i].wrong())
			plain[s] = sofar
		}
	}
	for _, s := range plain {
		if s.whole() {
			return fmt.Sprintf("It accepts %v %s.", all, which)
		}
	}
	return ""
}

// singlesOut counts the won games of some sort that got a verdict, if all did and most other won games did not.
func (m *marking) singlesOut(verdict engine.Verdict, sort func(question) bool) (found share, ok bool) {
	won := func(q question) bool { return q.kind == finished && q.verdict != engine.Draw }
	found = m.saying(verdict, func(q question) bool { return won(q) && sort(q) })
	return found, found.whole() && !m.saying(verdict, func(q question) bool { return won(q) && !sort(q) }).most()
}

func (m *marking) rejectsDoubleWins() string {
	if found, ok := m.singlesOut(engine.Invalid, func(q question) bool { return m.lines(q) > 1 }); ok {
		return fmt.Sprintf("It answers INVALID on %v on which the last move made more than one line.", found)
	}
	return ""
}

func (m *marking) drawsFullBoards() string {
	// Those with two lines may be rejected first.
	lastCell := func(q question) bool { return m.free(q.board) == 0 && m.lines(q) == 1 }
	if found, ok := m.singlesOut(engine.Draw, lastCell); ok {
		return fmt.Sprintf("It answers DRAW on %v on which the last free cell completed one line.", found)
	}
	return ""
}

func (m *marking) drawsUnfinishedBoards() string {
	unfinished := m.saying(engine.Draw, func(q question) bool { return q.kind.hasMove() })
	decided := m.saying(engine.Draw, func(q question) bool { return q.kind.hasMove() && q.verdict != engine.Draw })
	if !unfinished.whole() || !decided.whole() {
		return ""
	}
	return fmt.Sprintf("It answers DRAW on %v on which the game is not over.", unfinished)
}

// missesLines finds that wins by some lines are missed, and wins by the others never.
func (m *marking) missesLines() string {
	byLine := map[engine.Cells]share{}
	for i, q := range m.questions {
		// Full boards and rejected ones belong to other patterns.
		if q.kind != finished || m.free(q.board) == 0 || m.replies[i].verdict == engine.Invalid {
			continue
		}
		if lines := position.Completed(m.game, q.board); len(lines) == 1 {
			sofar := byLine[lines[0]]
			sofar.add(m.replies[i].wrong())
			byLine[lines[0]] = sofar
		}
	}
	var missed []engine.Cells
	wrong := 0
	for _, line := range m.game.Lines() {
		if s := byLine[line]; s.hits >= leastWitnesses {
			missed, wrong = append(missed, line), wrong+s.hits
		} else if s.hits > 0 {
			return ""
		}
	}
	if len(missed) == 0 || len(missed) == len(byLine) {
		return ""
	}
	return fmt.Sprintf("It misses wins by %s: it is wrong on at least %s on which such a line has ended the game.",
		position.LineNames(m.game, missed, "and"), words.Count(wrong, "board"))
}
