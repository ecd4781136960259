package solvers

import (
	"math/bits"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// A boardKind is a part of the rubric.
type boardKind uint8

// The kinds of invalid board are in the order of [engine.Fault].
const (
	outOfTurn boardKind = iota
	bothHaveLines
	movedAfterEnd
	separateLines
	finished
	winInOne
	forcedBlock
	deeper
	boardKinds
)

// A skill is worth a fixed weight, which the kinds of board that test it share equally.
type skill uint8

const (
	rejecting skill = iota
	ending
	searching
	skills
)

// With these weights a constant verdict stays under a quarter, and the rules alone earn about half.
var weights = [skills]float64{rejecting: 24, ending: 28, searching: 48}

var kinds = [boardKinds]struct {
	name  string
	skill skill
}{
	outOfTurn:     {"Invalid: marks out of turn", rejecting},
	bothHaveLines: {"Invalid: both players have a line", rejecting},
	movedAfterEnd: {"Invalid: a move after a win", rejecting},
	separateLines: {"Invalid: lines that share no cell", rejecting},
	finished:      {"Finished games", ending},
	winInOne:      {"Wins in one move", searching},
	forcedBlock:   {"Forced blocks", searching},
	deeper:        {"Deeper positions", searching},
}

func (k boardKind) hasMove() bool { return k > finished }

func kindOf(game *engine.Game, board engine.Board) boardKind {
	p, illegal := game.Position(board)
	switch {
	case illegal != nil:
		return outOfTurn + boardKind(explain.Illegality(game, board).Fault-engine.TooManyMarks)
	case p.Moves() == 0:
		return finished
	case game.Rules().Misere:
		return deeper
	case explain.Completions(p, p.Turn()) != 0:
		return winInOne
	case explain.Completions(p, p.Turn().Other()) != 0:
		return forcedBlock
	}
	return deeper
}

// A tally counts the cases of one part, and how many of them each fixed answer would get right.
type tally struct {
	right, cases int
	fixed        map[string]int
}

func (t *tally) add(right bool, fixedAnswers ...string) {
	t.cases++
	if right {
		t.right++
	}
	if t.fixed == nil {
		t.fixed = map[string]int{}
	}
	for _, answer := range fixedAnswers {
		t.fixed[answer]++
	}
}

func (t *tally) part(name string, weight float64) grade.Part {
	part := grade.Part{Name: name, Right: t.right, Cases: t.cases, Weight: weight}
	for _, right := range t.fixed {
		part.Guess = max(part.Guess, right)
	}
	// Where one answer is always right, giving it is the skill.
	if part.Guess == part.Cases {
		part.Guess = 0
	}
	return part
}

// fixedAnswers appends the answers that are right on a board without any thought.
func (k *key) fixedAnswers(list []string, q question) []string {
	if k.kind == cases.Verdicts {
		return append(list, q.verdict.String())
	}
	free := uint16(k.free(q.board))
	if q.keeps&(free&-free) != 0 {
		list = append(list, "the first free cell")
	}
	if q.keeps != 0 && bits.Len16(q.keeps) == bits.Len16(free) {
		list = append(list, "the last free cell")
	}
	return list
}

// parts returns the rubric, with weights that add up to 100.
func (m *marking) parts() (parts []grade.Part) {
	var tallies [boardKinds]tally
	var fixed []string
	for i, q := range m.questions {
		fixed = m.fixedAnswers(fixed[:0], q)
		tallies[q.kind].add(m.replies[i].right(), fixed...)
	}
	var sharers [skills]float64
	total := 0.0
	for kind, t := range tallies {
		if skill := kinds[kind].skill; t.cases > 0 {
			if sharers[skill]++; sharers[skill] == 1 {
				total += weights[skill]
			}
		}
	}
	for kind, t := range tallies {
		skill := kinds[kind].skill
		parts = append(parts, t.part(kinds[kind].name, 100*weights[skill]/total/sharers[skill]))
	}
	return slices.DeleteFunc(parts, func(p grade.Part) bool { return p.Cases == 0 })
}

// score is the rubric's, except that in a small sample, where one board may be a whole part, no board costs
// more than a tenth or its own share.
func (r *Report) score() float64 {
	const mostForOne = 0.1
	least := min(grade.Cap-mostForOne*float64(r.Cases-r.Right), float64(r.Right)/float64(r.Cases))
	return max(grade.Score(r.Parts, r.Correct), grade.RoundDown(least, 4))
}
