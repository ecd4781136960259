package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/engine"
)

// proofPanel steps through best play, and shows how a game could reach the board.
type proofPanel struct {
	app.Compo
	Props
}

func (p *proofPanel) Render() app.UI {
	position, _ := p.Screen.Position()
	return el("div.columns",
		el("div.stack", text("h3", "Best play from here"), p.bestPlay(position)),
		el("div.stack", text("h3", "One way to get here"), history(position)),
	)
}

func (p *proofPanel) bestPlay(position engine.Position) app.UI {
	s := p.Screen
	story := s.Task(job.Tell).Result.Story
	if !s.Link.Exhaustive() {
		return s.tooLarge("Best play is shown")
	} else if story == nil {
		return s.status(job.Tell, "Finding best play")
	}
	last := len(story.Steps)
	if last == 0 {
		return text("p", "There is nothing left to play. "+story.Summary)
	}
	at := min(s.Link.Step, last)
	drawing, sentence := drawingOf(position.Game(), position.Game().Format(position.Board())), story.Summary
	if at > 0 {
		drawing, sentence = stepDrawing(story.Steps[at-1]), story.Steps[at-1].Sentence
		if at == last && story.Steps[at-1].Prospect == explain.Draw {
			sentence += " The game is drawn."
		}
	}
	step := func(testID, label string, to int) app.UI {
		return hooked(testID, s.buttonIf(to != at && to >= 0 && to <= last, label, state.Set{Name: "step", Value: strconv.Itoa(to)}))
	}
	save := hooked("save-step", plainButton(".chip", "Save as SVG")).
		On("click", func(app.Context, app.Event) { s.saveFigure(drawing, sentence) }, app.EventScope(drawing.Board, sentence))
	return el("div.stack",
		hooked("proof-board", describedPicture(drawing, largePicture)).Attr("data-board", drawing.Board),
		group("div.row", "Steps", step("step-start", "Start", 0), step("step-back", "Back", at-1), step("step-forward", "Forward", at+1), step("step-end", "End", last), save),
		el("div", text("p.aside", fmt.Sprintf("Move %d of %d", at, last)), hooked("proof-sentence", text("p", sentence))).Attr("role", "status"),
	)
}

func history(position engine.Position) app.UI {
	game, moves := position.Game(), explain.History(position)
	if moves == nil {
		return text("p", "Every game starts from this board.")
	}
	drawing := drawingOf(game, game.Format(position.Board()))
	drawing.Numbers = moves
	var items []app.UI
	for _, cell := range moves {
		mark := position.Board().At(cell)
		items = append(items, el("li", text("b"+tint(mark), mark.String()), app.Text(" "+explain.CellName(game.Rules(), cell))))
	}
	return el("div.stack",
		describedPicture(drawing, largePicture),
		hooked("history", el("ol.history", items...)),
		when(len(drawing.Completed) > 1, text("p", "No line is complete before the last move, which completes them all at once. So the board is legal.")),
	)
}
