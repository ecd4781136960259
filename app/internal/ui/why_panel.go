package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// whyPanel gives the reasons for the verdict, in words and small figures.
func whyPanel(m *state.Model) app.UI {
	if !m.Link.Exhaustive() {
		return tooLarge("Reasons are given", m.Link.Rules)
	}
	task := state.Need(m, job.Tell{On: m.On()})
	if !task.Has {
		return status(task.State, "Finding best play")
	}
	story := task.Result
	var steps, notes []app.UI
	for _, step := range story.Argument() {
		steps = append(steps, w.El("li", w.DescribedPicture(stepDrawing(step), w.MediumPicture), w.Text("p", step.Sentence)))
	}
	for _, note := range story.Notes {
		notes = append(notes, w.El("tr",
			w.RowHeading(app.Text(note.Outlook)),
			w.Text("td", words.Capital(explain.Places(m.Link.Rules, note.Cells, "or"))+w.Pick(note.Effect == "", "", ": "+note.Effect)),
		))
	}
	position, _ := m.Position()
	return w.El("div.stack.roomy",
		w.Hooked("summary", w.Text("p.lead", story.Summary)),
		w.When(steps != nil, w.Hooked("story", w.El("ol.story", steps...))),
		w.When(notes != nil, w.El("div.stack", w.Text("h3", "Every move for "+position.Turn().String()), w.El("table.notes", w.El("tbody", notes...)))),
	)
}

// stepDrawing shows a move, and the lines that its sentence speaks of.
func stepDrawing(step explain.Step) figure.Drawing {
	drawing := figure.Drawing{Board: step.Board, Focus: engine.CellsOf(step.Cell)}
	if tactic := step.Claim.Tactic; tactic == explain.WinsNow || tactic == explain.LosesNow {
		drawing.Completed = step.Claim.Lines
	} else {
		drawing.Threats = step.Claim.Lines
	}
	return drawing
}
