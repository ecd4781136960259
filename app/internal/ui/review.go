package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/play"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// review names the moves of a finished game that are proved to be mistakes.
func review(m *state.Model) app.UI {
	task := m.Review()
	progress := status(task.State, "Reviewing the game")
	if !task.Has {
		return progress
	}
	var items []app.UI
	for _, mistake := range task.Result.Mistakes {
		items = append(items, reviewed(m, mistake))
	}
	remark := task.Result.Remark()
	return w.Shows("review", string(m.Link.Moves), w.Hooked("review", w.El("div.card.stack.review",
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

func reviewed(m *state.Model, mistake play.Mistake) app.UI {
	l := m.Link
	drawing := w.DrawingOf(l.Game(), mistake.Board)
	drawing.Focus, drawing.Better = engine.CellsOf(mistake.Cell), mistake.Better
	retry := w.Hooked("retry", w.Plain(".chip", "Try that move again"))
	own := l.Opponent == link.Person || l.Board.At(mistake.Cell) == m.Side()
	return w.Hooked("mistake", w.El("div.beside",
		w.DescribedPicture(drawing, w.SmallPicture),
		w.El("div.stack",
			w.Text("p", mistake.Sentence+w.Pick(l.Guessed.Has(mistake.Cell), " The computer had guessed.", "")),
			w.When(own, w.El("div", w.Clicking(retry, does(state.Rewind{Moves: mistake.Number - 1})))),
		),
	))
}
