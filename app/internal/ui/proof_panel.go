package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// proofPanel steps through best play, and shows how a game could reach the board.
func proofPanel(m *state.Model) app.UI {
	position, _ := m.Position()
	return w.El("div.columns",
		w.El("div.stack", w.Text("h3", "Best play from here"), bestPlay(m, position)),
		w.El("div.stack", w.Text("h3", "One way to get here"), history(position)),
	)
}

func bestPlay(m *state.Model, position engine.Position) app.UI {
	if !m.Link.Exhaustive() {
		return tooLarge("Best play is shown", m.Link.Rules)
	}
	task := state.Need(m, job.Tell{On: m.On()})
	if !task.Has {
		return status(task.State, "Finding best play")
	}
	story := task.Result
	last := len(story.Steps)
	if last == 0 {
		return w.Text("p", "There is nothing left to play. "+story.Summary)
	}
	at := min(m.Link.Step, last)
	drawing, sentence := w.DrawingOf(position.Game(), position.Game().Format(position.Board())), story.Summary
	if at > 0 {
		drawing, sentence = stepDrawing(story.Steps[at-1]), story.Steps[at-1].Sentence
		if at == last && story.Steps[at-1].Prospect == explain.Draw {
			sentence += " The game is drawn."
		}
	}
	step := func(testID, label string, to int) app.UI {
		whyNot := w.Pick(to <= at && at == 0, "This is the start.", "This is the end of the game.")
		return w.ButtonIf(to != at && to >= 0 && to <= last, whyNot, testID, label, sets(link.StepParam.To(to)))
	}
	save := w.Clicking(w.Hooked("save-step", w.Plain(".chip", "Save as SVG")),
		w.Handler{Scope: drawing.Board + sentence, Do: func() { saveFigure(drawing, sentence) }})
	return w.El("div.stack",
		w.Hooked("proof-board", w.DescribedPicture(drawing, w.LargePicture)).Attr("data-board", drawing.Board),
		w.Group("div.row", "Steps", step("step-start", "Start", 0), step("step-back", "Back", at-1), step("step-forward", "Forward", at+1), step("step-end", "End", last), save),
		w.El("div", w.Text("p.aside", fmt.Sprintf("Move %d of %d", at, last)), w.Hooked("proof-sentence", w.Text("p", sentence))).Attr("role", "status"),
	)
}

func history(position engine.Position) app.UI {
	game, moves := position.Game(), explain.History(position)
	if moves == nil {
		return w.Text("p", "Every game starts from this board.")
	}
	drawing := w.DrawingOf(game, game.Format(position.Board()))
	drawing.Numbers = moves
	var items []app.UI
	for _, cell := range moves {
		mark := position.Board().At(cell)
		items = append(items, w.El("li", w.Text("b"+w.Tint(mark), mark.String()), app.Text(" "+explain.CellName(game.Rules(), cell))))
	}
	return w.El("div.stack",
		w.DescribedPicture(drawing, w.LargePicture),
		w.Hooked("history", w.El("ol.history", items...)),
		w.When(len(drawing.Completed) > 1, w.Text("p", "No line is complete before the last move, which completes them all at once. So the board is legal.")),
	)
}
