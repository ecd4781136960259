package solvers

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
	"tictac/engine"
)

// An entry is one line of a file of answers.
type entry struct {
	board packed
	line  int32
	answer
}

// packed is a board of at most 16 cells in four bytes.
type packed uint32

func pack(b engine.Board) packed { return packed(b.Cells(engine.O)<<16 | b.Cells(engine.X)) }

func (p packed) unpack() engine.Board {
	return engine.NewBoard(engine.Cells(p>>16), engine.Cells(p&0xffff))
}

// A sheet is a file that has been read.
type sheet struct {
	lines   iter.Seq[notation.Line]
	entries []entry
	// alone is set if the answers have no boards beside them.
	alone   bool
	byForm  [formCount]int
	damaged findings
	notes   []string
}

func (s *sheet) add(e entry) {
	s.entries = append(s.entries, e)
	s.byForm[e.form]++
}

func (s *sheet) readable() int { return len(s.entries) - s.byForm[unreadable] }

// adviceOnFirstLine sets what the file has against what it should have.
func (s *sheet) adviceOnFirstLine() string {
	const advice = "each line should be a board, a comma and a verdict or a move, or else that answer alone"
	for line := range s.lines {
		if line.Aside == "" {
			return fmt.Sprintf("line %d is %q, but %s", line.Number, words.Shorten(line.Written), advice)
		}
	}
	return advice
}

// readSheet reads lines of board and answer, or else of answers alone.
func readSheet(data []byte, rules engine.Rules, step func() error) (*sheet, error) {
	lines, err := notation.Lines(data)
	if err != nil {
		return nil, err
	}
	alone, filled := 0, 0
	for line := range lines {
		if line.Aside == "" {
			filled++
			alone += min(int(parseAnswer(line.Text).form), 1)
		}
	}
	if filled == 0 {
		return nil, errors.New("there are no answers: the program printed nothing")
	}
	s := &sheet{lines: lines}
	if alone < filled {
		err = s.readPairs(data, rules, step)
	}
	if _, isAboutText := errors.AsType[*notation.Error](err); err != nil && !isAboutText {
		return nil, err
	}
	switch {
	case alone > s.readable():
		s = &sheet{lines: lines, alone: true}
		for line := range lines {
			if line.Aside == "" {
				s.add(entry{line: int32(line.Number), answer: parseAnswer(line.Text)})
			}
		}
	case s.readable() == 0:
		return nil, s.whyNoAnswers(rules, data)
	}
	return s, nil
}

func (s *sheet) readPairs(data []byte, rules engine.Rules, step func() error) error {
	lastDamaged := 0
	reading, err := notation.ReadAnswers(data, options(rules),
		func(e notation.Entry) error {
			s.add(entry{pack(e.Board), int32(e.Line), parseLabel(e.Label)})
			return step()
		},
		func(damage *notation.Error) error {
			if damage.Line != lastDamaged {
				s.damaged.add(damage.Line, "", "This line cannot be read: "+damage.Cause+".")
			}
			lastDamaged = damage.Line
			return step()
		})
	for _, left := range reading.LeftOut {
		s.notes = append(s.notes, fmt.Sprintf("Not marked: %s without a board, from line %d (%s).",
			words.Count(left.Count, "line"), left.Line, left.Kind))
	}
	return err
}

// parseLabel reads an answer as it was written, which may be in colour or in wide letters.
func parseLabel(label string) answer {
	a := parseAnswer(label)
	if a.form != unreadable {
		return a
	}
	if lines, err := notation.Lines([]byte(label)); err == nil {
		for line := range lines {
			return parseAnswer(line.Text)
		}
	}
	return a
}

func options(rules engine.Rules) notation.Options {
	return notation.Options{Rows: rules.Rows, Cols: rules.Cols, First: rules.First}
}

// whyNoAnswers quotes what stands where the first answer should.
func (s *sheet) whyNoAnswers(rules engine.Rules, data []byte) error {
	noAnswers := errors.New("no answer can be read: " + s.adviceOnFirstLine())
	why := noAnswers
	stop := errors.New("stop")
	_, _ = notation.ReadAnswers(data, options(rules),
		func(e notation.Entry) error {
			why = fmt.Errorf("no answer can be read: line %d has %q, and an answer is FIRST, SECOND, DRAW, INVALID or a move",
				e.Line, words.Shorten(e.Label))
			if e.Label == "" {
				why = errors.New("there are boards but no answers, as in the cases or a list to check: " +
					s.adviceOnFirstLine())
			}
			return stop
		},
		func(damage *notation.Error) error {
			if why == noAnswers {
				why = fmt.Errorf("there are no answers on %dx%d boards: %w", rules.Rows, rules.Cols, damage)
			}
			return nil
		})
	return why
}

// settleForm returns the commonest form, of the given kind if there is one.
func (s *sheet) settleForm(kind cases.Kind, game *engine.Game) (form, error) {
	commonest := verdictWord
	for f := cellNumber; f < formCount; f++ {
		if s.byForm[f] > s.byForm[commonest] {
			commonest = f
		}
	}
	if kind != "" && commonest.kind() != kind {
		return 0, fmt.Errorf("these answers are %s, but %s are due", commonest.kind(), kind)
	}
	if commonest == cellNumber && s.looksLikeScores(game) {
		return 0, errors.New("these answers look like scores, such as 1, 0 and -1: " +
			"a verdict is FIRST, SECOND, DRAW or INVALID")
	}
	return commonest, nil
}

// looksLikeScores reports whether the numbers are a few small codes, and hardly moves: one
// of them is -1, or is given for a board that has no move.
func (s *sheet) looksLikeScores(game *engine.Game) bool {
	const fewest, fewestCodes, greatestCode = 10, 3, 3
	codes, moveless := map[int16]bool{}, false
	for _, e := range s.entries {
		if e.form != cellNumber {
			continue
		}
		if e.numbers[0] < -1 || e.numbers[0] > greatestCode {
			return false
		}
		codes[e.numbers[0]] = true
		moveless = moveless || !cases.Moves.Includes(game, e.board.unpack())
	}
	small := game.Rules().Size() <= greatestCode+1
	return !small && s.byForm[cellNumber] >= fewest && len(codes) >= fewestCodes && (codes[-1] || moveless)
}

// alignAlone decides which lines of answers alone stand for a case. A word such
// as "null" holds a case's place; a title or a line of a stack trace does not.
func (s *sheet) alignAlone(form form, due int) {
	// With an answer for every case, no other line can be one.
	complete := s.byForm[form] == due
	isAnswer := func(e entry) bool { return e.form == form }
	first, last := slices.IndexFunc(s.entries, isAnswer), len(s.entries)-1
	for !isAnswer(s.entries[last]) {
		last--
	}
	var placed []entry
	i, leftOut := 0, 0
	for line := range s.lines {
		if line.Aside != "" {
			continue
		}
		e, text := s.entries[i], strings.TrimSpace(line.Text)
		oneWord := !strings.ContainsAny(text, " \t") && !isHeading(text)
		switch {
		case isAnswer(e) || !complete && (oneWord || e.form != unreadable || len(s.entries) == due):
			placed = append(placed, e)
		case i < first || i > last && complete:
			leftOut++
		default:
			s.damaged.add(line.Number, "", "This line is not an answer.")
		}
		i++
	}
	s.entries = placed
	if leftOut > 0 {
		s.notes = append(s.notes,
			"Left out, since they are not answers: "+words.Count(leftOut, "line")+" at the start or the end.")
	}
}

func isHeading(word string) bool {
	name := strings.TrimSuffix(strings.ToLower(word), "s")
	return strings.HasSuffix(word, ":") ||
		slices.Contains([]string{"answer", "verdict", "move", "result", "row,col"}, name)
}
