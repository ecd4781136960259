package code

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/trial"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/report"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// results is the run's progress, what it printed, and its report.
func results(pg *screen.Page) app.UI {
	r, d := pg.CodeRun(), pg.Draft()
	if r == nil {
		return w.El("div.results", status(pg), w.Live(w.Text("p.unseen", "")))
	}
	found := &runReport{
		Controller: pg.Controller, Program: r.Program, Outcome: r.Outcome, Tracing: r.Tracing, Move: pg.Check.Move,
	}
	head, shown := found.head()
	// Python's complaint about Java would only hide the notice that names it.
	shown = shown && !(isForeign(d) && r.Outcome.Solver == nil && r.Outcome.List == nil)
	spoken := w.Pick(r.Settled(), head.Detail, w.Pick(shown, "A wrong answer has been found.", ""))
	const stale = "You have changed the code since this run. Press Run to try it again."
	return w.Shows("run", fmt.Sprint(r.ID), w.El("div.results",
		status(pg),
		w.Live(w.Text("p.unseen", spoken)),
		w.When(r.Program.Source != d.Text, w.Hooked("stale", w.Text("p.notice", stale))),
		w.When(r.Prints != "", &console{Text: r.Prints}),
		w.When(shown, found),
	))
}

type console struct {
	app.Compo
	Text string
}

func (c *console) Render() app.UI {
	const title = "What your program printed"
	return w.El("div.stack.console",
		w.Text("h2", title), w.Scroller(title, w.Hooked("console", w.Text("pre", strings.ToValidUTF8(c.Text, "")))))
}

// runReport is the report of tictac mark, or as much of it as holds for a run that has not tried everything.
type runReport struct {
	app.Compo
	*screen.Controller
	Program trial.Program
	Outcome trial.Outcome
	Tracing state.Tracing
	// Move is the step of the lost game that is shown.
	Move int
}

// head returns false while there is nothing to report.
func (r *runReport) head() (head report.Head, shown bool) {
	o := r.Outcome
	head = report.Head{Name: r.Program.Task.About().File, Result: "wrong"}
	switch {
	case o.List != nil:
		head.Result, head.Detail = o.List.Result(), o.List.Detail()
	case o.Solver != nil && o.Solver.Missing == 0:
		head.Result, head.Detail = o.Solver.Result(), o.Solver.Detail()
	case o.Solver != nil:
		head.Detail = r.shortfall()
	case o.End.Ending == trial.TimedOut:
		head.Detail = "Your program was still running after " + o.End.Cause + ", and was stopped. Is there a loop in it " +
			"that never ends?"
	case o.End.Ending == trial.Crashed:
		head.Detail = "Python itself had to stop: " + words.Shorten(o.End.Cause)
	case o.End.Ending == trial.Stopped:
		head.Detail = "You stopped your program before it gave an answer."
	default:
		head.Detail = "Your program did not get as far as an answer."
	}
	if o.End.Ending == trial.Stopped && o.List == nil && o.Suspects == nil && head.Result == "wrong" {
		head.Result = report.Unfinished
	}
	return head, o.Suspects != nil || o.End.Ending != trial.Running
}

// shortfall sums up a solver that has not answered everything.
func (r *runReport) shortfall() string {
	o := r.Outcome
	if o.End.Ending == trial.Running {
		return "It gives a wrong answer. The score follows when everything has been tried."
	}
	text := fmt.Sprintf("%s right and %s wrong, with %s not tried, so there is no score.",
		words.Number(o.Solver.Right), words.Number(o.Solver.Wrong), questions(r.Program.Task, o.Solver.Missing))
	return map[trial.Ending]string{
		trial.Stopped:  "You stopped it (on the board " + o.Next.Board + "). ",
		trial.TimedOut: "It was stopped after " + o.End.Cause + " on one board (" + o.Next.Board + "). ",
		trial.Crashed:  "Python itself had to stop (on the board " + o.Next.Board + "). ",
	}[o.End.Ending] + text
}

func (r *runReport) Render() app.UI {
	head, _ := r.head()
	o, rules := r.Outcome, r.Program.Task.Rules()
	sections := []app.UI{r.exception(o.Exception, o.Solver != nil)}
	if o.List != nil {
		sections = append(sections, (&report.List{Controller: r.Controller, Rules: rules, Report: *o.List}).Details()...)
	}
	if o.Solver != nil {
		solver := &report.Solver{Controller: r.Controller, Rules: rules, Report: *o.Solver, Move: r.Move}
		sections = append(sections, solver.Opening()...)
		sections = append(sections, r.exception(raisedBy(r.Tracing.Suspect), false), r.calls())
		// Its game tree must not follow the trace of another board.
		solver.Treeless = o.Solver.Smallest != nil && o.Solver.Smallest.Board != r.Tracing.Suspect.Board
		if o.Solver.Missing == 0 {
			sections = append(sections, solver.Details()...)
		}
	}
	frame := report.Frame(head, sections...)
	if o.Suspects == nil {
		return frame
	}
	first := o.Suspects[0]
	return frame.Attr("data-board", strings.ReplaceAll(first.Board, "/", "")).
		Attr("data-function", cmp.Or(first.Function, "whoWins"))
}

// exception shows one with its line. An exception that was passed over came after all that the task needs.
func (r *runReport) exception(e trial.Exception, passedOver bool) app.UI {
	if e == "" {
		return w.Nothing()
	}
	const note = "The file’s own statements ended early. What they had defined by then was tried all the same."
	return w.Hooked("exception", w.El("div.stack."+w.Pick(passedOver, "notice", "error"),
		w.When(passedOver, w.Text("p", note)),
		w.When(e.Advice() != "", w.Text("p", words.Printable(e.Advice()))),
		w.Text("p.free-text", words.Printable(string(e))),
		r.quote("Line", e.Line()),
	))
}

// quote shows a line of the program, if there is one, after a button that goes to it.
func (r *runReport) quote(label string, line int) app.UI {
	return w.When(line > 0, w.El("p.quoted",
		lineButton(fmt.Sprint(label, " ", line), line), w.Text("code", fmt.Sprintf("%.200s", r.Program.Line(line)))))
}

func raisedBy(s trial.Suspect) trial.Exception {
	broke := s.Answer.Outcome == solvers.Raised || s.Answer.Outcome == solvers.Exited
	return trial.Exception(w.Pick(broke, s.Answer.Text, ""))
}

// exceptionOf is the one to point at in the editor.
func exceptionOf(o trial.Outcome, t state.Tracing) trial.Exception {
	return cmp.Or(raisedBy(t.Suspect), o.Exception)
}
