package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// history shows one order of moves that reaches a legal board.
type history struct {
	app.Compo
	Rules engine.Rules
	Board string
}

func (h *history) Render() app.UI {
	l := link.ToBoard(h.Rules, h.Board)
	pos, _ := l.Game().Position(l.Board)
	drawing := w.DrawingOf(l.Game(), h.Board)
	drawing.Numbers = explain.History(pos)
	var items []app.UI
	for _, cell := range drawing.Numbers {
		mark, place := l.Board.At(cell), position.CellName(h.Rules, cell)
		items = append(items, w.El("li", w.Text("b"+w.Tint(mark), mark.String()), app.Text(" "+place)))
	}
	const together = "No line is complete before the last move, which completes them all at once. " +
		"So the board is legal."
	return w.El("div.stack",
		w.Text("h3", "One way to get here"),
		w.El("div.way", w.DescribedPicture(drawing, w.LargePicture), w.Hooked("history", w.El("ol.history", items...))),
		w.When(len(drawing.Completed) > 1, w.Text("p", together)),
	)
}
