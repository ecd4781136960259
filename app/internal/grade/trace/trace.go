// Package trace sets the calls that a student's program made for one board beside the truth. Programs differ in
// what their values mean, and alpha-beta returns bounds, so it judges no value: only the boards that were passed on.
package trace

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/harness"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Trace is the calls in the order in which they began. The first is the one that Tictac made.
type Trace struct {
	Game  *engine.Game
	Calls []Call
	// Answer is what came of the first call this time, unless a Limit ended it: [Steps] or [Depth].
	Answer solvers.Answer
	Limit  string
	// Full is set if later calls went unrecorded.
	Full bool
}

// The limits of recorder.py.
const (
	Steps = "steps"
	Depth = "depth"
)

// How a call ended. One that had not has neither.
const (
	Returned = "returned"
	Raised   = "raised"
)

// Call is one call to a function of the student's.
type Call struct {
	Function string
	// Arguments are each a name, "=" and a value.
	Arguments []string
	// Text is the value, or the kind of exception.
	Ending, Text string
	// From is the line that made the call, or 0, and Line the last that it ran.
	From, Line int
	// Parent is -1 for the first call.
	Parent   int
	Children []int

	// Holder names the variable that held the Board, and is "" if none was found.
	Holder  string
	Board   engine.Board
	Verdict engine.Verdict
	// Changed has the cells in which the board differs from the caller's.
	Changed engine.Cells
	// Helper is set for a call that takes the search no further, such as a test for a line.
	Helper  bool
	Remarks []Remark
}

// recorded is a call as recorder.py writes it.
type recorded struct {
	Function, Ending, Text, Holder string
	// These are the cells of its board and of its caller's, with tabs between them.
	Before, After, CallersBefore, CallersAfter string
	Arguments                                  []string
	Parent, From, Line                         int
}

const mostCalls = 1500

// Read judges a recording of the calls for a board. The program could have written it, so nothing in it is trusted.
func Read(ctx context.Context, game *engine.Game, asked engine.Board, recording string) (*Trace, error) {
	var r struct {
		Calls         []recorded
		Answer, Limit string
		Full          bool
	}
	if err := json.Unmarshal([]byte(recording), &r); err != nil || len(r.Calls) > mostCalls {
		return nil, errors.New("its recording cannot be read")
	}
	calls := lastTree(r.Calls)
	if calls == nil {
		return nil, errors.New("it called no function that is written in this file")
	}
	t := &Trace{Game: game, Answer: harness.Parse(r.Answer).Answer, Limit: r.Limit, Full: r.Full}
	solver, marks := engine.NewSolver(game), legendOf(calls, asked)
	for number, c := range calls {
		call := c.call()
		if board, known := marks.read(c.Before); known {
			value, err := explain.Value(ctx, solver, board)
			if err != nil {
				return nil, err
			}
			call.Holder, call.Board, call.Verdict = words.Printable(c.Holder), board, value.Verdict
		}
		if t.Calls = append(t.Calls, call); number > 0 {
			t.Calls[c.Parent].Children = append(t.Calls[c.Parent].Children, number)
		}
	}
	t.findHelpers()
	for number, c := range calls {
		after, known := marks.read(c.After)
		// An exception comes between a move and its undoing, and one move on a copy needs none.
		harms := number == 0 || c.CallersBefore != c.CallersAfter || t.movesTried(number) > 1
		t.remarkOn(number, after, known && c.Ending == Returned && harms)
	}
	return t, nil
}

// lastTree leaves out what came before Tictac's own call, such as a constructor's. It is nil if the calls are no tree.
func lastTree(calls []recorded) []recorded {
	root := 0
	for number, c := range calls {
		if c.Parent < 0 {
			root = number
		}
	}
	var tree []recorded
	for number, c := range calls[root:] {
		if c.Parent = max(c.Parent-root, -1); c.Parent >= number || number > 0 && c.Parent < 0 {
			return nil
		}
		tree = append(tree, c)
	}
	return tree
}

func (c recorded) call() Call {
	call := Call{
		Function: words.Printable(c.Function), Ending: c.Ending, Text: words.Printable(c.Text),
		From: c.From, Line: c.Line, Parent: c.Parent,
	}
	for _, argument := range c.Arguments {
		call.Arguments = append(call.Arguments, words.Printable(argument))
	}
	return call
}

// HasBoard reports whether the call's board was found.
func (c Call) HasBoard() bool { return c.Holder != "" }

// Others returns the arguments other than the board.
func (c Call) Others() []string {
	return slices.DeleteFunc(slices.Clone(c.Arguments), func(a string) bool { return strings.HasPrefix(a, c.Holder+"=") })
}

// Ancestors returns the calls that were under way during one, its caller first.
func (t *Trace) Ancestors(number int) (numbers []int) {
	for above := t.Calls[number].Parent; above >= 0; above = t.Calls[above].Parent {
		numbers = append(numbers, above)
	}
	return numbers
}

// base returns the nearest call above one that has a board.
func (t *Trace) base(number int) (Call, bool) {
	for _, above := range t.Ancestors(number) {
		if t.Calls[above].HasBoard() {
			return t.Calls[above], true
		}
	}
	return Call{}, false
}

func (t *Trace) movesTried(number int) (count int) {
	for _, child := range t.Calls[number].Children {
		if !t.Calls[child].Helper {
			count++
		}
	}
	return count
}

// findHelpers takes for the search the functions that recur, each move that was tried, the calls that did not
// return, and all that lead to these.
func (t *Trace) findHelpers() {
	searching := map[string]bool{}
	for number, call := range t.Calls {
		recurs := slices.ContainsFunc(t.Ancestors(number), func(i int) bool { return t.Calls[i].Function == call.Function })
		searching[call.Function] = searching[call.Function] || recurs
		t.Calls[number].Helper = number > 0
	}
	t.keepSearch(func(number int) bool { return searching[t.Calls[number].Function] })
	t.keepSearch(func(number int) bool {
		base, found := t.base(number)
		return found && t.Calls[number].HasBoard() && t.Calls[number].Board != base.Board && !t.siblingShows(number)
	})
	t.keepSearch(func(number int) bool { return t.Calls[number].Ending != Returned })
}

// siblingShows reports whether the search already has a call from the same caller with the same board.
func (t *Trace) siblingShows(number int) bool {
	call := t.Calls[number]
	return slices.ContainsFunc(t.Calls[call.Parent].Children, func(i int) bool {
		return !t.Calls[i].Helper && t.Calls[i].HasBoard() && t.Calls[i].Board == call.Board
	})
}

func (t *Trace) keepSearch(searches func(number int) bool) {
	for number := range t.Calls {
		if t.Calls[number].Helper && searches(number) {
			for _, kept := range append(t.Ancestors(number), number) {
				t.Calls[kept].Helper = false
			}
		}
	}
}
