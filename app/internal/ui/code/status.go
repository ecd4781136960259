package code

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/trial"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

const forbidden = "Your code was not run. Tictac runs code only in a sandbox, which keeps it from the network and " +
	"from this site’s data, and this site’s security policy or your browser forbids that sandbox."

// status says what Python is doing, or why it cannot.
func status(pg *screen.Page) app.UI {
	python, r, work := pg.Code.Python, pg.CodeRun(), pg.CodeWork()
	switch {
	case python.Stage == trial.Forbidden:
		return w.Hooked("no-sandbox", w.El("div.stack", w.Error(forbidden), otherWays(pg.Link.CodeTask)))
	case python.Stage == trial.Failed:
		return w.Error("Python could not be loaded: " + words.Printable(python.Cause) +
			". Check your connection and press Run, or else reload the page.")
	case work.Status == job.Failed || work.Paused():
		return parts.Status(pg.Controller, work, "Marking")
	}
	text, done, total := doing(python, r)
	bar := w.El("progress").Attr("aria-label", "Progress")
	if total > 0 {
		bar = bar.Attr("max", total).Attr("value", done)
	}
	stop := w.Handler{Do: func() { pg.Send(state.StopCode{}); pg.FocusOn(`[data-testid="run"]`) }}
	return w.Hooked("code-status", w.El("div.status",
		w.Text("p", text),
		w.When(r.Going(), w.Button("cancel", "Stop", stop)),
		w.When(r.Going() || python.Stage == trial.Downloading, bar),
	)).Attr("data-python", string(python.Stage)).Attr("data-busy", r != nil && !r.Settled())
}

func doing(python trial.Python, r *state.Run) (text string, done, total int) {
	switch {
	case python.Stage == trial.Downloading:
		return fmt.Sprintf("Loading Python (a download of 6 MB, the first time): %d%%", python.Percent), python.Percent, 100
	case python.Stage == trial.Starting && (r == nil || r.Going()):
		return "Starting Python…", 0, 0
	case r == nil:
		return "Press Run, and the result appears here.", 0, 0
	case r.Settled():
		return "", 0, 0
	case !r.Going():
		return "Marking…", 0, 0
	case r.Outcome.Solver == nil:
		return "Running…", 0, 0
	}
	found := r.Outcome.Solver
	text = fmt.Sprintf("%s of %s right so far", words.Number(found.Right), questions(r.Program.Task, found.Cases))
	if found.Wrong > 0 {
		text += ", and " + words.Number(found.Wrong) + " wrong"
	}
	if text += "."; r.Quiet >= 3*time.Second {
		text += fmt.Sprintf(" It has been working on %s for %.0f seconds.", r.Outcome.Next.Board, r.Quiet.Seconds())
	}
	return text, found.Right + found.Wrong, found.Cases
}

// questions counts what a solver is asked.
func questions(task trial.Task, count int) string {
	return words.Count(count, w.Pick(task == trial.CS50, "call", "board"))
}
