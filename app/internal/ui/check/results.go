package check

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/grade/source"
	"tictac/app/internal/link"
	"tictac/app/internal/notation"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

const sampleNote = "The example is always of the usual 3×3 game, with all its boards, whatever is set above."

// results is the work under way, the table of several files, and the report on the input that is shown.
func results[R state.Report](
	pg *screen.Page, reports state.Reports[R], digestOf func(R) digest, draw func(state.Entry[R]) app.UI,
) app.UI {
	ctl, class := pg.Controller, reports.Class
	// The table comes into view when an upload has been checked.
	subject := fmt.Sprint(pg.Link.Task, reports.Rules, pg.Check.Files, reports.Work.Job == nil)
	spoken, report := "", w.Nothing()
	if shown := reports.Shown; shown != nil {
		d := digestOf(shown.Report)
		spoken = shown.Name + " is " + d.Result + ". " + d.Finding
		report = w.Shows("report", fmt.Sprint(pg.Link.Encode(), shown.ID), w.El("div.stack",
			fileSteps(ctl, class, shown.ID),
			w.When(reports.IgnoresSettings, w.Hooked("sample-note", w.Text("p.notice", sampleNote))),
			w.When(shown.Notes != nil, w.Text("p.notice", strings.Join(shown.Notes, " "))),
			draw(*shown),
			runHere(pg.Link, shown.Program),
			parts.MarkCommand(ctl, shown.Program),
		))
	}
	return w.El("div.results",
		parts.Status(ctl, reports.Work, "Checking"),
		w.When(len(class.Entries) > 1 || class.PassedOver != nil || class.Repeated != nil,
			w.Shows("table", subject, w.El("div.stack", arrivals(class), classTable(ctl, reports, digestOf)))),
		w.Live(w.Text("p.unseen", spoken)),
		report,
	)
}

// runHere leads Python to the view that runs it, if that has its task. A frame stays on its author's
// screen, and some copies of the page have no Python.
func runHere(l link.Link, p source.Program) app.UI {
	task, err := link.CodeTaskParam.Parse(l, p.Task)
	if p.Language != notation.Python || err != nil || l.Embed || browser.PythonAbsence() != "" {
		return w.Nothing()
	}
	return w.El("p.notice",
		app.Text("Python can run in this page, with nothing to install. Go to "),
		w.Hooked("to-code", parts.LinkTo("", link.ToCode(task), app.Text(link.Screens[link.CodeView].Label))),
		app.Text(", paste or open the code there, and press Run."),
	)
}
