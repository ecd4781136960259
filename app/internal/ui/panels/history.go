package panels

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// history shows one order of moves that reaches a legal board.
type history struct {
	app.Compo
	Position engine.Position
}

func (h *history) Render() app.UI {
	game, board := h.Position.Game(), h.Position.Board()
	drawing := position.Drawing(game, board)
	drawing.Numbers = explain.History(h.Position)
	var items []app.UI
	for _, cell := range drawing.Numbers {
		mark, place := board.At(cell), position.CellName(game.Rules(), cell)
		items = append(items, w.El("li", w.Text("b"+w.Tint(mark), mark.String()), app.Text(" "+place)))
	}
	const together = "No line is complete before the last move, which completes them all at once. " +
		"So the board is legal."
	return w.El("div.stack",
		w.Text("h3", "One game that reaches your board"),
		w.El("div.way", w.DescribedPicture(drawing, w.MediumPicture), w.Hooked("history", w.El("ol.history", items...))),
		w.When(len(drawing.Completed) > 1, w.Text("p", together)),
	)
}
