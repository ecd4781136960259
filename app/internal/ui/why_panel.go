package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/job"
	"tictac/app/internal/words"
	"tictac/engine"
)

// whyPanel gives the reasons for the verdict, in words and small figures.
type whyPanel struct {
	app.Compo
	Props
}

func (p *whyPanel) Render() app.UI {
	s := p.Screen
	story := s.Task(job.Tell).Result.Story
	if story == nil {
		return el("div", s.status(job.Tell, "Finding best play"))
	}
	var steps, notes []app.UI
	for _, step := range story.Argument() {
		steps = append(steps, el("li", describedPicture(stepDrawing(step), mediumPicture), text("p", step.Sentence)))
	}
	for _, note := range story.Notes {
		notes = append(notes, el("tr",
			rowHeading(app.Text(note.Outlook)),
			text("td", words.Capital(explain.Places(s.Link.Rules, note.Cells, "or"))+pick(note.Effect == "", "", ": "+note.Effect)),
		))
	}
	position, _ := s.Position()
	return el("div.stack.roomy",
		hooked("summary", text("p.lead", story.Summary)),
		when(steps != nil, hooked("story", el("ol.story", steps...))),
		when(notes != nil, el("div.stack", text("h3", "Every move for "+position.Turn().String()), el("table.notes", el("tbody", notes...)))),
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
