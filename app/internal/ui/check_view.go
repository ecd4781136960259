package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// checkView takes what students' programs printed, and shows what is wrong with it.
func checkView(m *state.Model) app.UI {
	if m.Link.Task == link.SolverTask {
		return solverCheck(m)
	}
	return listCheck(m)
}

func listCheck(m *state.Model) app.UI {
	l, reports := m.Link, m.ListReports()
	lead := w.El("p.lead",
		aboutAssignment(l, "The counting assignment"),
		app.Text(" asks for every really different board, one to a line, in sorted order. "+
			"See whether a list is right, and if not, which bug is likely."),
	)
	shown := reports.Shown.Result
	return w.El("div.check",
		checkIntro(l, "Check a list of boards", lead),
		w.When(l.Embed && l.Rules.First != engine.X, w.Text("p.aside", "Here O moves first.")),
		w.Pick(l.Exhaustive(), checkInputs(m.Check, "One board to a line"), tooLarge("Lists are checked", l.Rules)),
		checkResults(m.Check, reports, listRow, shown.Summary, &listReport{Rules: reports.Rules, Report: shown}),
	)
}

func solverCheck(m *state.Model) app.UI {
	l, reports := m.Link, m.SolverReports()
	lead := w.El("p.lead",
		app.Text("Run a program that "),
		aboutAssignment(l, "says who wins"),
		app.Text(", or picks a move, on the cases. See the simplest board that it gets wrong, and which bug is likely."),
	)
	shown := reports.Shown.Result
	report := &solverReport{Rules: reports.Rules, Report: shown, Move: m.Check.Move}
	return w.El("div.check",
		checkIntro(l, "Check a solver", lead),
		w.When(l.Exhaustive(), casesOf(m)),
		w.Pick(l.Exhaustive(), checkInputs(m.Check, answerForm(l)), tooLarge("Solvers are marked", l.Rules)),
		checkResults(m.Check, reports, solverRow, shown.Summary, report),
	)
}

// checkIntro has the choice of task, which for a frame its author has made.
func checkIntro(l link.Link, title string, lead app.UI) app.UI {
	var tasks []app.UI
	for _, task := range link.Tasks {
		choose := sets(link.TaskParam.To(task.Value))
		tasks = append(tasks, w.Segment("task-"+task.Name, task.Label, task.Value == l.Task, choose))
	}
	return w.El("div.intro",
		w.El("div.row.spread", w.Heading(title),
			w.When(!l.Embed, w.Group("div.segments.no-print", "What to check", tasks...))),
		lead,
		rulesOf(l),
		unusualRules(l),
	)
}

const sampleNote = "The sample is always the whole of the usual 3×3 game, whatever is set above."

// checkResults is the work under way, the table of several files, and the report on the input that is shown.
func checkResults[R any](
	check state.Check, reports state.Reports[R], row func(R) classRow, summary string, report app.UI,
) app.UI {
	files, shown := reports.Files, reports.Shown
	table := &classTable{Open: w.Pick(check.Shows == state.FromFiles, check.Shown, -1)}
	for _, r := range files.Result {
		table.Rows = append(table.Rows, row(r))
	}
	return w.El("div.results",
		status(files.State, "Checking"),
		w.When(shown.Job != files.Job, status(shown.State, "Checking")),
		w.When(len(table.Rows) > 1, w.Shows("table", fmt.Sprint(files.Job), w.El("div", table))),
		w.Live(w.Text("p.unseen", summary)),
		w.When(shown.Has, w.Shows("report", fmt.Sprint(shown.Job, check.Shown), w.El("div",
			w.When(reports.IgnoresSettings, w.Hooked("sample-note", w.Text("p.notice", sampleNote))),
			report,
		))),
	)
}
