// Package parts has what several screens share and, unlike a widget, knows links or actions.
package parts

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Status shows a task that is not done: its progress, or why it stopped and how
// to go on. doing names the work, as in "Listing boards".
func Status(ctl *screen.Controller, task job.State, doing string) app.UI {
	if task.Job == nil || task.Status == job.Done {
		return w.Nothing()
	}
	goOn := ctl.Sends(state.GoOn{Job: task.Job})
	switch {
	case task.Status == job.Failed:
		return w.El("div.status", w.Error(words.Capital(task.Error)+"."), w.Button("try-again", "Try again", goOn))
	case task.Paused():
		paused := fmt.Sprintf("The search paused after %.0f seconds.", task.Budget.Seconds())
		cause := w.Pick(task.Status == job.Cancelled, "Stopped.", paused)
		return w.El("div.status", w.Text("p", cause), w.Button("go-on", "Go on", goOn))
	}
	progress, bar := task.Progress, w.El("progress").Attr("aria-label", doing)
	if progress.Total > 0 {
		doing = progress.Stage
		bar = bar.Attr("max", 100).Attr("value", int(100*min(progress.Done, progress.Total)/progress.Total))
	} else if progress.Done > 0 {
		doing += " (" + words.Number(progress.Done) + " positions" + within(progress.Spent) + ")"
	}
	cancel := w.When(task.Foremost, w.Button("cancel", "Cancel", ctl.Sends(state.Cancel{})))
	const unbounded = "There is no telling how much is left. You can leave the search running in this tab."
	return w.El("div.status.working", w.Text("p", doing+"…"), cancel, bar,
		w.When(task.Unbounded(), w.Hooked("unbounded", w.Text("p.aside", unbounded))))
}

func within(spent time.Duration) string {
	switch seconds := int(spent.Seconds()); {
	case seconds < 2:
		return ""
	case seconds < 60:
		return fmt.Sprintf(" in %d s", seconds)
	default:
		return fmt.Sprintf(" in %d min %d s", seconds/60, seconds%60)
	}
}

// TooLarge says at once that a feature stops at a smaller board than this.
func TooLarge(feature string, rules engine.Rules) app.UI {
	refusal := fmt.Sprintf("%s for boards of up to %d cells, such as 4×4. This one is %d×%d, with %d.",
		feature, engine.MaxExhaustiveCells, rules.Rows, rules.Cols, rules.Size())
	return w.Shows("refusal", refusal, w.Hooked("too-large", w.Text("p.notice", refusal)))
}

// ProvingMoves names the search for the values of the moves.
const ProvingMoves = "Working out each move"
