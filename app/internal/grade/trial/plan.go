package trial

import (
	"io"
	"slices"
	"strings"
	"time"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/harness"
	"tictac/app/internal/position"
	"tictac/engine"
)

// The limits on time. Python is slower in a page, and slower again on a phone, so what
// takes seconds in a right program gets longer than tictac mark gives it.
const (
	boardLimit   = 10 * time.Second
	openingLimit = 3 * time.Minute
	loadingLimit = 20 * time.Second
)

// Plan is what the page must know of a task's calls while they are made.
type Plan struct {
	Calls int
	// Openings has the places in the order, from 0, of the calls on boards with at most two marks.
	Openings []int
}

// Limit is how long a program may take over its next line, when it has written so many.
func (p Plan) Limit(lines int) time.Duration {
	_, isOpening := slices.BinarySearch(p.Openings, lines-1)
	switch {
	case isOpening || p.Calls == 0:
		return openingLimit
	case lines == 0:
		return loadingLimit
	}
	return boardLimit
}

// Plan writes the calls for the harness, in the order in which to make them.
func (e *Exam) Plan(w io.Writer) (Plan, error) {
	plan := Plan{Calls: len(e.order)}
	var lines strings.Builder
	for place, number := range e.order {
		call := e.calls[number]
		lines.WriteString(harness.Line(number, call) + "\n")
		if marksOn(call) <= 2 {
			plan.Openings = append(plan.Openings, place)
		}
	}
	_, err := io.WriteString(w, lines.String())
	return plan, err
}

func marksOn(call solvers.Call) int { return 9 - strings.Count(call.Board, ".") }

// The rounds of a run, in their order.
const (
	// firstLook has the boards that are won or canonical: a sixth of the calls, in which most faults show.
	firstLook = iota
	otherRules
	otherSearches
	roundCount
)

// orderOf keeps the exam's order, but for CS50. There the rules take 50,000 calls, which would keep a student waiting
// for seconds before minimax is tried at all. In a round the fullest boards go first, so that minimax is tried
// after the functions that it calls.
func orderOf(game *engine.Game, calls []solvers.Call) []int {
	const cells = 9
	var groups [roundCount][cells + 1][]int
	for number, call := range calls {
		group := &groups[0][0]
		if call.Function != "" && call.Function != "initial_state" {
			group = &groups[roundOf(game, call)][cells-marksOn(call)]
		}
		*group = append(*group, number)
	}
	var order []int
	for _, round := range groups {
		order = append(order, slices.Concat(round[:]...)...)
	}
	return order
}

func roundOf(game *engine.Game, call solvers.Call) int {
	const endgameMarks = 5
	board := position.MustParse(game, call.Board)
	canonical, _ := game.Canonical(board)
	switch {
	case call.Function == "minimax" && board.Marks() < endgameMarks:
		return otherSearches
	case board == canonical || position.Completed(game, board) != nil:
		return firstLook
	case call.Function == "minimax":
		return otherSearches
	}
	return otherRules
}
