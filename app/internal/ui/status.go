package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// status shows a task that is not done: its progress, or why it stopped and how
// to go on. doing names the work, as in "Listing boards".
func (s *screen) status(kind job.Kind, doing string) app.UI {
	task := s.Task(kind)
	switch {
	case task.Status == job.Failed:
		return el("div.status", errorMessage(words.Capital(task.Error)+"."), s.button("Try again", state.GoOn{Kind: kind}))
	case task.Paused():
		cause := pick(task.Status == job.Cancelled, "Stopped.", fmt.Sprintf("The search paused after %.0f seconds.", task.Budget.Seconds()))
		return el("div.status", text("p", cause), hooked("go-on", s.button("Go on", state.GoOn{Kind: kind})))
	case !task.Pending():
		return nothing()
	}
	progress, bar := task.Progress, el("progress").Attr("aria-label", doing)
	if progress.Total > 0 {
		doing = progress.Stage
		bar = bar.Attr("max", 100).Attr("value", int(100*min(progress.Done, progress.Total)/progress.Total))
	} else if progress.Done > 0 {
		doing += " (" + words.Number(progress.Done) + " positions)"
	}
	return el("div.status.working", text("p", doing+"…"), when(s.InWorker(task), hooked("cancel", s.button("Cancel", state.Cancel{}))), bar)
}

// tooLarge says at once that a feature stops at a smaller board than this.
func (s *screen) tooLarge(feature string) app.UI {
	rules := s.Link.Rules
	return hooked("too-large", text("p.notice", fmt.Sprintf("%s for boards of up to %d cells, such as 4×4. This one is %d×%d, with %d.",
		feature, engine.MaxExhaustiveCells, rules.Rows, rules.Cols, rules.Size())))
}
