// Package solvers marks a solver's answers against the engine's. It never runs a student's code, and says
// only what the answers show.
//
// A [key] holds the truth about the cases, and a [marking] one program's replies to them. The replies come
// from a run of the program, through an [Exam], or from a file, through a [Marker].
package solvers

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// An Exam says what to ask a running program, and marks what came back. It is safe for concurrent use.
type Exam interface {
	// Calls lists the questions, nearest the end of the game first. The caller must not change them.
	Calls() []Call
	// Mark reports on a run, finished or not. Its error is the context's.
	Mark(ctx context.Context, name string, run Run) (Report, error)
}

// Call is one question to a program.
type Call struct {
	// Function is one of CS50's, or "" for a task that has only one.
	Function string
	Board    string
	// Action is the row and column to pass to CS50's result.
	Action [2]int
}

// Run is what a program did.
type Run struct {
	// Answers are to the exam's calls, in order. There may be fewer.
	Answers []Answer
	// Problem says why the program did not run, or was stopped early.
	Problem string
}

// Outcome is how a call ended.
type Outcome uint8

// The outcomes.
const (
	NotRun Outcome = iota
	Returned
	Raised
	Exited
	TimedOut
)

// Answer is what came back from a call.
type Answer struct {
	Outcome Outcome
	// Text is the value as the program's language prints it, the exception, the exit status or the time limit.
	Text string
	// For CS50 only, Value is the value in JSON, and Mutated is set if the call changed its board.
	Value   string
	Mutated bool
}

func (r Run) answer(call int) Answer {
	if call >= len(r.Answers) {
		return Answer{}
	}
	return r.Answers[call]
}

func (o Outcome) broke() bool { return o > Returned }

// breakage words a call that did not return, to follow "Your program".
func (o Outcome) breakage() string {
	return [...]string{Raised: "raised an exception", Exited: "exited", TimedOut: "ran out of time"}[o]
}

// problem is the run's own, or else the first of its calls that broke and should not have.
func (r Run) problem(calls []Call, excused func(call int) bool) string {
	for i, a := range r.Answers[:min(len(r.Answers), len(calls))] {
		if r.Problem == "" && a.Outcome.broke() && !excused(i) {
			return fmt.Sprintf("On %s, %s %s: %s", calls[i].Board, cmp.Or(calls[i].Function, "the program"),
				a.Outcome.breakage(), words.Printable(a.Text))
		}
	}
	return r.Problem
}

// boardExam asks one question about each board.
type boardExam struct {
	*key
	calls []Call
}

// NewExam returns the exam on all the cases of a kind. It keeps the solver, which nothing else may then use
// at the same time.
func NewExam(ctx context.Context, solver *engine.Solver, kind cases.Kind) (Exam, error) {
	k, err := keyToAll(ctx, solver, kind)
	if err != nil {
		return nil, err
	}
	e := &boardExam{k, make([]Call, len(k.order))}
	for call, i := range k.order {
		e.calls[call].Board = k.game.Format(k.questions[i].board)
	}
	return e, nil
}

func (e *boardExam) Calls() []Call { return e.calls }

func (e *boardExam) Mark(ctx context.Context, name string, run Run) (Report, error) {
	m := e.newMarking(ctx)
	for call, i := range e.order {
		a := run.answer(call)
		m.replies[i] = reply{ending: a.Outcome}
		if a.Outcome == Returned {
			m.replies[i].answer = parseAnswer(a.Text)
		}
		r := m.replies[i]
		if m.kind == cases.Verdicts && r.form == verdictWord && a.Text != r.verdict.String() && len(m.notes) == 0 {
			m.note("On %s your program returned %q. That counts as %v, but the task asks for the word alone, in capitals.",
				e.calls[call].Board, words.Shorten(a.Text), r.verdict)
		}
		if a.Outcome != NotRun && r.form == unreadable {
			m.said[int(i)] = a.Text
		}
	}
	m.settleStyle(slices.All(m.replies))
	for i, r := range m.replies {
		m.replies[i] = m.judge(i, r)
	}
	r, err := m.report(name)
	r.Problem = run.problem(e.calls, func(int) bool { return false })
	return r, err
}
