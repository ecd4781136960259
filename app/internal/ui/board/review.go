package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/play"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// review names the moves of a finished game that are proved to be mistakes.
func review(pg *screen.Page) app.UI {
	task := pg.Review()
	progress := parts.Status(pg.Controller, task.State, "Reviewing the game")
	if !task.Has {
		return progress
	}
	var items []app.UI
	for _, mistake := range task.Result.Mistakes {
		items = append(items, reviewed(pg, mistake))
	}
	remark := task.Result.Remark()
	return w.Shows("review", string(pg.Link.Moves), w.Hooked("review", w.El("div.card.stack.review",
		w.When(items != nil, w.Scroller("Mistakes", items...).Class("stack")),
		w.When(remark != "", w.Text("p", remark)),
		progress,
	)))
}

// pointerToReview is for a phone, where to scroll to the review unasked would hide the last move.
func pointerToReview() app.UI {
	reveal := w.Handler{Do: func() { browser.Reveal(browser.Find(".review")) }}
	return w.Clicking(w.Hooked("see-review", w.Plain(".text-button.to-review", "Review ↓")), reveal)
}

func reviewed(pg *screen.Page, mistake play.Mistake) app.UI {
	l := pg.Link
	drawing := position.Drawing(l.Game(), mistake.Board)
	drawing.Focus, drawing.Better = engine.CellsOf(mistake.Cell), mistake.Better
	retry := w.Hooked("retry", w.Plain(".chip", "Try that move again"))
	own := l.Opponent == link.Person || l.Board.At(mistake.Cell) == pg.Side()
	return w.Hooked("mistake", w.El("div.beside",
		w.DescribedPicture(drawing, w.SmallPicture),
		w.El("div.stack",
			w.Text("p", mistake.Sentence+w.Pick(l.Guessed.Has(mistake.Cell), " The computer had guessed.", "")),
			w.When(own, w.El("div", w.Clicking(retry, pg.Sends(state.Rewind{Moves: mistake.Number - 1})))),
		),
	))
}
