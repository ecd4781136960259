// Package check is the screen that marks what students' programs printed.
package check

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Screen takes what students' programs printed, and shows what is wrong with it.
var Screen = screen.Screen{
	Draw:  draw,
	Drawn: func(pg *screen.Page) { w.FillBox("list-text", pg.Check.BoxText()) },
	Open:  checkFiles,
}

func draw(pg *screen.Page) app.UI {
	if pg.Link.Task == link.SolverTask {
		return solverCheck(pg)
	}
	return listCheck(pg)
}

func listCheck(pg *screen.Page) app.UI {
	l, reports := pg.Link, pg.ListReports()
	lead := w.El("p.lead",
		parts.AboutAssignment(l, "The counting assignment"),
		app.Text(" asks for every really different board, one to a line, in sorted order. "+
			"See whether a list is right, and if not, which bug is likely."),
	)
	shown := reports.Shown.Result
	return w.El("div.check",
		checkIntro(pg.Controller, l, "Check a list of boards", lead),
		w.Pick(l.Exhaustive(), checkInputs(pg, "One board to a line"), parts.TooLarge("Lists are checked", l.Rules)),
		checkResults(pg.Controller, pg.Check, reports, listRow, shown.Summary, &listReport{Controller: pg.Controller, Rules: reports.Rules, Report: shown}),
	)
}

func solverCheck(pg *screen.Page) app.UI {
	l, reports := pg.Link, pg.SolverReports()
	lead := w.El("p.lead",
		app.Text("Run a program that "),
		parts.AboutAssignment(l, "says who wins"),
		app.Text(", or picks a move, on the cases. See the simplest board that it gets wrong, and its score."),
	)
	shown := reports.Shown.Result
	report := &solverReport{Controller: pg.Controller, Rules: reports.Rules, Report: shown, Move: pg.Check.Move}
	return w.El("div.check",
		checkIntro(pg.Controller, l, "Check a solver", lead),
		w.When(l.Exhaustive(), casesOf(pg)),
		w.Pick(l.Exhaustive(), checkInputs(pg, answerForm(l)), parts.TooLarge("Solvers are marked", l.Rules)),
		checkResults(pg.Controller, pg.Check, reports, solverRow, shown.Summary, report),
	)
}

// checkIntro has the choice of task, which for a frame its author has made.
func checkIntro(ctl *screen.Controller, l link.Link, title string, lead app.UI) app.UI {
	var tasks []app.UI
	for _, task := range link.Tasks {
		choose := ctl.Sets(link.TaskParam.To(task.Value))
		tasks = append(tasks, w.Segment("task-"+task.Name, task.Label, task.Value == l.Task, choose))
	}
	return w.El("div.intro",
		w.El("div.row.spread", w.Heading(title),
			w.When(!l.Embed, w.Group("div.segments.no-print", "What to check", tasks...))),
		lead,
		parts.Rules(ctl, l),
		parts.UnusualRules(l),
	)
}

const sampleNote = "The sample is always the whole of the usual 3×3 game, whatever is set above."

// checkResults is the work under way, the table of several files, and the report on the input that is shown.
func checkResults[R any](
	ctl *screen.Controller, check state.Check, reports state.Reports[R], row func(R) classRow, summary string, report app.UI,
) app.UI {
	files, shown := reports.Files, reports.Shown
	table := &classTable{Controller: ctl, Open: w.Pick(check.Shows == state.FromFiles, check.Shown, -1)}
	for _, r := range files.Result {
		table.Rows = append(table.Rows, row(r))
	}
	return w.El("div.results",
		parts.Status(ctl, files.State, "Checking"),
		w.When(shown.Job != files.Job, parts.Status(ctl, shown.State, "Checking")),
		w.When(len(table.Rows) > 1, w.Shows("table", fmt.Sprint(files.Job), w.El("div", table))),
		w.Live(w.Text("p.unseen", summary)),
		w.When(shown.Has, w.Shows("report", fmt.Sprint(shown.Job, check.Shown), w.El("div",
			w.When(reports.IgnoresSettings, w.Hooked("sample-note", w.Text("p.notice", sampleNote))),
			report,
		))),
	)
}
