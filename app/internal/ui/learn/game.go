package learn

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

var stepper = parts.Stepper{Param: link.AtParam, Last: (*state.Model).LearnerSteps, Stage: ".next-game"}

var keys = [...]string{
	learn.Menace: "A number counts the beads for a move. Moves that are the same by symmetry share one cell’s beads.",
	learn.TD:     "A number is its value for the board after that move, rounded: from 0 for a loss to 1 for a win.",
}

// nextGame steps through the game that training would go on with, and through its update.
func nextGame(pg *screen.Page, r *learn.Report) app.UI {
	number := min(pg.Link.At, len(r.NextGame))
	step := r.NextGame[number-1]
	told := w.Live(w.Hooked("learn-step", w.El("div",
		w.Text("p.aside", fmt.Sprintf("Step %d of %d · the learner is %v", number, len(r.NextGame), r.Side)),
		w.Text("p", step.Sentence),
	))).Attr("data-step", number)
	return w.El("section.stack.next-game",
		w.Text("h2", "Game "+words.Number(r.Settings.Games+1)+", step by step"),
		w.El("div.beside", w.Hooked("box", boxPicture(pg.Link.Game(), step.Box, step.Focus)), told),
		w.El("div.player", stepper.Buttons(pg), w.El("div.row",
			w.Button("next-game", "Next game", pg.Sends(state.TrainMore{Games: 1})),
			parts.SaveMenu(pg.Controller, link.BoxFigure),
		)),
		w.Text("p.aside", keys[r.Settings.Learner]+" The larger its disc, the likelier the move."),
	)
}

func boxPicture(game *engine.Game, box learn.Box, focus engine.Cells) app.HTMLElem {
	spoken := "The board " + w.Spoken(game.Format(box.Board))
	if box.Cells != 0 {
		spoken += ", with " + box.Spoken(game.Rules())
	}
	return w.El("span.picture", app.Raw(box.Picture(game, focus).Inline("figure"))).
		Attr("role", "img").Attr("aria-label", spoken)
}
