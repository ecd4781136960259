// Package code is the screen on which a student writes a program in Python, runs it, and sees where it goes wrong.
package code

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/trial"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Screen has the editor on one side, and what came of the last run on the other.
var Screen = screen.Screen{Draw: draw, Drawn: fillEditor, Open: openFile}

func draw(pg *screen.Page) app.UI {
	if stage := pg.Code.Python.Stage; stage.Absent() {
		return w.El("div.check", intro(pg), withoutPython(pg.Link.CodeTask, stage))
	}
	return w.El("div.check", intro(pg), w.El("div.bench", desk(pg), results(pg)))
}

// intro has the choice of task, which for a frame its author has made.
func intro(pg *screen.Page) app.UI {
	var tasks []app.UI
	for _, task := range link.CodeTasks {
		choose := pg.Sets(link.CodeTaskParam.To(task.Value))
		tasks = append(tasks, w.Segment("task-"+task.Name, task.Label, task.Value == pg.Link.CodeTask, choose))
	}
	return w.El("div.intro",
		w.El("div.row.spread", w.Heading("Run your program"),
			w.When(!pg.Link.Embed, w.Group("div.segments.no-print", "The task", tasks...))),
		&statement{Task: pg.Link.CodeTask},
	)
}

var absences = map[trial.Stage]string{
	trial.OneFile:  "Python is not included in this one-file edition of Tictac. The full site has it.",
	trial.NotBuilt: "Python is not included in this copy of Tictac, because it was built without npm.",
	trial.NoFetch: "Python cannot be loaded here, because this page was opened from a file or in a sandboxed frame. " +
		"Open Tictac from its web address, in a tab of its own.",
}

func withoutPython(task trial.Task, stage trial.Stage) app.UI {
	return w.Hooked("no-python", w.El("div.notice.stack", w.Text("p", absences[stage]), otherWays(task)))
}

// otherWays is for a page that cannot run a program.
func otherWays(task trial.Task) app.UI {
	toCheck := w.Pick(task == trial.List, link.ListTask, link.SolverTask)
	check := link.Start(link.CheckView).With(link.TaskParam.To(toCheck))
	return w.El("p",
		app.Text("On your own computer, "),
		w.Text("code.free-text", "tictac mark -task "+task.About().Name+" "+task.About().File),
		app.Text(" gives the same report."),
		w.When(task != trial.CS50, w.El("span", app.Text(" Or run the program yourself, and "),
			parts.LinkTo("", check, app.Text("check what it prints")), app.Text("."))),
	)
}
