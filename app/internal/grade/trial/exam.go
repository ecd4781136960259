package trial

import (
	"context"
	"slices"
	"strings"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/grade/solvers/harness"
	"tictac/engine"
)

// An Exam marks the runs of one task.
type Exam struct {
	Task Task
	// A list has a checker, and a solver the rest. order has the calls' numbers.
	checker *lists.Checker
	solver  solvers.Exam
	calls   []solvers.Call
	order   []int
}

// NewExam works out the truth about a task's cases.
func NewExam(ctx context.Context, task Task) (*Exam, error) {
	game, err := engine.NewGame(task.Rules())
	if err != nil {
		return nil, err
	}
	e := &Exam{Task: task}
	switch task {
	case List:
		e.checker, err = lists.NewChecker(game)
	case CS50:
		e.solver, err = solvers.NewCS50(ctx)
	default:
		e.solver, err = solvers.NewExam(ctx, engine.NewSolver(game), cases.Verdicts)
	}
	if err != nil {
		return nil, err
	}
	if e.solver != nil {
		e.calls = e.solver.Calls()
		e.order = orderOf(game, e.calls)
	}
	return e, nil
}

// Ending is how a run has ended.
type Ending uint8

// The endings. After the last two, Python has to start afresh, so the page tries no more boards.
const (
	Running Ending = iota
	Finished
	Stopped
	TimedOut
	Crashed
)

// End is an ending with its cause: the limit that ran out, or what Python said as it crashed.
type End struct {
	Ending Ending
	Cause  string
}

// Outcome is what a transcript shows. It has one of the reports, unless the program has not begun to answer.
type Outcome struct {
	End    End
	Solver *solvers.Report
	List   *lists.Report
	// Exception ended the file's own statements: before a solver was defined or after, or in the course of a list.
	Exception Exception
	// Next is the call that was not answered, if the program had loaded.
	Next Suspect
	// Suspects are the report's failures, the smallest first.
	Suspects []Suspect
}

// A Suspect is a call that went wrong, or was not answered.
type Suspect struct {
	Board, Function string
	// Call is its line for the harness.
	Call   string
	Answer solvers.Answer
}

// Mark reports on a transcript, whole or so far.
func (e *Exam) Mark(ctx context.Context, transcript string, end End) (Outcome, error) {
	first, rest, begun := strings.Cut(transcript, "\n")
	loading := harness.Parse(first)
	outcome := Outcome{End: end, Exception: Exception(loading.Text)}
	rest = strings.TrimSuffix(rest, "\n")
	switch {
	case e.Task == List && begun && (rest != "" || loading.Kind == harness.Ready):
		outcome.List = new(e.checker.CheckOutput(ctx, e.Task.About().File, []byte(rest)))
	case e.Task != List && loading.Kind == harness.Ready:
		return outcome, e.markAnswers(ctx, rest, &outcome)
	}
	return outcome, ctx.Err()
}

func (e *Exam) markAnswers(ctx context.Context, lines string, outcome *Outcome) error {
	run, pending := solvers.Run{Answers: make([]solvers.Answer, len(e.calls))}, e.order
	for line := range strings.SplitSeq(lines, "\n") {
		if event := harness.Parse(line); event.Kind == harness.Answered && len(pending) > 0 && event.Number == pending[0] {
			run.Answers[event.Number], pending = event.Answer, pending[1:]
		}
	}
	if len(pending) > 0 {
		lost := map[Ending]solvers.Outcome{TimedOut: solvers.TimedOut, Crashed: solvers.Exited}[outcome.End.Ending]
		run.Answers[pending[0]] = solvers.Answer{Outcome: lost, Text: outcome.End.Cause}
		outcome.Next = e.suspect(pending[0], run)
	}
	report, err := e.solver.Mark(ctx, e.Task.About().File, run)
	if outcome.Solver = &report; report.Smallest != nil {
		for _, f := range append([]solvers.Failure{*report.Smallest}, report.More...) {
			number := slices.Index(e.calls, solvers.Call{Function: f.Function, Board: f.Board, Action: f.Action})
			outcome.Suspects = append(outcome.Suspects, e.suspect(number, run))
		}
	}
	return err
}

func (e *Exam) suspect(number int, run solvers.Run) Suspect {
	call := e.calls[number]
	return Suspect{call.Board, call.Function, harness.Line(number, call), run.Answers[number]}
}
