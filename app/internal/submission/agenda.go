package submission

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"tictac/app/internal/grade/solvers"
)

// An agenda orders a program's calls so that, if it is slow or often fails, its
// time goes to the boards that it can answer.
type agenda struct {
	calls   []solvers.Call
	answers []solvers.Answer
	notes   []string
	// pending has the numbers of the calls still to make, the next one first.
	pending []int
	// These are counted for the function now being called.
	hangs, losses, lossesInARow int
}

// A tally is how many marks each player has. A program tends to fail alike on boards of one tally.
type tally struct{ o, x int }

func tallyOf(call solvers.Call) tally {
	return tally{strings.Count(call.Board, "O"), strings.Count(call.Board, "X")}
}

func newAgenda(calls []solvers.Call) *agenda {
	a := &agenda{calls: calls, answers: make([]solvers.Answer, len(calls)), pending: make([]int, len(calls))}
	for i := range a.pending {
		a.pending[i] = i
	}
	// Half of all fillings are plainly out of turn, and they are worth little.
	a.postpone(a.pending, func(t tally) bool { return t.o > t.x+1 || t.x > t.o+1 })
	return a
}

// postpone moves some of the numbers to the end.
func (a *agenda) postpone(numbers []int, later func(tally) bool) {
	isLater := func(number int) bool { return later(tallyOf(a.calls[number])) }
	postponed := keep(numbers, isLater)
	copy(numbers[len(slices.DeleteFunc(numbers, isLater)):], postponed)
}

func (a *agenda) hurried() bool { return a.hangs >= lossesToHurry }

// answer records what came of the next call.
func (a *agenda) answer(answer solvers.Answer) {
	a.lossesInARow = 0
	a.record(answer)
}

func (a *agenda) record(answer solvers.Answer) {
	number := a.pending[0]
	a.answers[number], a.pending = answer, a.pending[1:]
	if len(a.pending) == 0 || a.calls[a.pending[0]].Function != a.calls[number].Function {
		a.hangs, a.losses, a.lossesInARow = 0, 0, 0
	}
}

// lose records that the program did not survive the next call.
func (a *agenda) lose(answer solvers.Answer) {
	call := a.calls[a.pending[0]]
	subject := cmp.Or(call.Function, "The program")
	a.losses++
	a.lossesInARow++
	if answer.Outcome == solvers.TimedOut {
		if a.hangs++; a.hangs == lossesToHurry {
			a.notes = append(a.notes, fmt.Sprintf("%s ran out of time %d times, so after that a board with three "+
				"or more cells taken had at most %v.", subject, lossesToHurry, hastyLimit))
		}
	}
	a.record(answer)
	rest := a.pending
	isToAnother := func(number int) bool { return a.calls[number].Function != call.Function }
	if end := slices.IndexFunc(rest, isToAnother); end >= 0 {
		rest = rest[:end]
	}
	switch {
	case a.lossesInARow == lossesToGiveUp:
		a.notes = append(a.notes, fmt.Sprintf("%s hung or ended on %d boards in a row, so the rest were not tried.",
			subject, lossesToGiveUp))
		for range rest {
			a.record(solvers.Answer{})
		}
	case a.losses == lossesToHurry:
		// Finished games stand together, and would make a long row of losses.
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	case a.losses > lossesToHurry:
		lost := tallyOf(call)
		a.postpone(rest, func(t tally) bool { return t == lost })
	}
}
