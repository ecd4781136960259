// Package check is the screen that marks what students' programs printed.
package check

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/report"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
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
		app.Text(" is to print every board that a game can reach, in sorted order. A board and its turned or "+
			"flipped copies (its images) count as one. See here whether your list is right."),
	)
	drawReport := func(e state.Entry[lists.Report]) app.UI {
		e.Report.Name = e.Name
		return &report.List{Controller: pg.Controller, Rules: reports.Rules, Report: e.Report}
	}
	return w.El("div.check",
		checkIntro(pg.Controller, l, "Check a list of boards", lead),
		w.Pick(l.Exhaustive(), checkInputs(pg, "One board to a line"), parts.TooLarge("Lists are checked", l.Rules)),
		results(pg, reports, listDigest, drawReport),
	)
}

func listDigest(r lists.Report) digest {
	d := digest{Result: r.Result(), Score: scoreOf(r.Score, r.Parts), Finding: r.Detail()}
	if r.Bug != nil {
		d.Finding = words.Capital(words.List(r.Bug.Causes, "and"))
	}
	return d
}

func solverCheck(pg *screen.Page) app.UI {
	l, reports := pg.Link, pg.SolverReports()
	lead := w.El("p.lead",
		app.Text("A solver is a program that "),
		parts.AboutAssignment(l, "says who wins"),
		app.Text(" a board, or picks a move. Run yours on the cases (test boards), and paste its answers "+
			"to see the simplest board that it gets wrong."),
	)
	drawReport := func(e state.Entry[solvers.Report]) app.UI {
		e.Report.Name = e.Name
		return &report.Solver{Controller: pg.Controller, Rules: reports.Rules, Report: e.Report, Move: pg.Check.Move}
	}
	return w.El("div.check",
		checkIntro(pg.Controller, l, "Check a solver", lead),
		w.When(l.Exhaustive(), casesOf(pg)),
		w.Pick(l.Exhaustive(), checkInputs(pg, answerForm(l)), parts.TooLarge("Solvers are marked", l.Rules)),
		results(pg, reports, solverDigest, drawReport),
	)
}

func solverDigest(r solvers.Report) digest {
	d := digest{r.Result(), scoreOf(r.Score, r.Parts), r.Detail(), r.Caution}
	if r.Bug != nil {
		d.Finding += " " + words.Capital(r.Bug.Title) + "."
	}
	return d
}

// checkIntro has the choice of task, which for a frame its author has made.
func checkIntro(ctl *screen.Controller, l link.Link, title string, lead app.UI) app.UI {
	var tasks []app.UI
	for _, task := range link.Tasks {
		choose := ctl.Sends(state.SetTask{Task: task.Value})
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
