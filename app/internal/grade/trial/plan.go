package trial

import (
	"io"
	"slices"
	"strings"
	"time"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/harness"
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

// orderOf keeps the exam's order, but for CS50. There most calls are to result, and would keep a student
// waiting for seconds before minimax is tried at all. So all but a sample of them wait for the quick endgames.
func orderOf(calls []solvers.Call) []int {
	const resultSample, endgameMarks = 1000, 5
	var rounds [3][]int
	results := 0
	for number, call := range calls {
		round := 0
		switch call.Function {
		case "result":
			// Only the empty board is tried with moves that are off the board.
			if results++; results > resultSample && marksOn(call) > 0 {
				round = 1
			}
		case "minimax":
			if rounds[2] != nil || marksOn(call) < endgameMarks {
				round = 2
			}
		}
		rounds[round] = append(rounds[round], number)
	}
	return slices.Concat(rounds[:]...)
}
