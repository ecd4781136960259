package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// The board aims at this many pixels on its longer side, but keeps its cells large
// enough to touch; one that is then too wide scrolls.
const (
	boardSide = 432
	leastCell = 44
)

// shapeOf returns the class that the style sheet lays a board out by. A wide or
// a tall board would have cells too small to touch if it shrank to fit.
func shapeOf(rules engine.Rules) string {
	const mostColumns = 10
	switch {
	case rules.Cols > mostColumns:
		return ".wide"
	case rules.Rows > state.RowsInFrame:
		return ".tall"
	}
	return w.Pick(max(rules.Rows, rules.Cols) <= state.SmallSide, ".small", "")
}

// boardBox lays a grid of buttons over a board's drawing.
func boardBox(rules engine.Rules, drawing figure.Drawing, embed bool, grid app.UI) app.HTMLElem {
	side, least := boardSide, leastCell
	if embed {
		side, least = state.FramedSide, state.LeastFramedCell
	}
	svg := drawing.Inline(max(least, side/max(rules.Rows, rules.Cols, 3)))
	return w.El("div.board"+shapeOf(rules), w.El("div.surface", app.Raw(svg), grid))
}

func cellGrid(label string, rules engine.Rules, cells []app.UI) app.HTMLElem {
	var rows []app.UI
	for row := range slices.Chunk(cells, rules.Cols) {
		rows = append(rows, w.El("div", row...).Attr("role", "row"))
	}
	return w.El("div.cells", rows...).Attr("role", "grid").Attr("aria-label", label)
}

// cellButton returns a cell with its hooks, and the start of what a screen reader says of it.
func cellButton(rules engine.Rules, drawing figure.Drawing, cell engine.Cell, tabStop bool) (app.HTMLElem, string) {
	mark := string(drawing.Board[int(cell)+int(cell)/rules.Cols])
	label := position.CellName(rules, cell) + ", " + w.Pick(mark == ".", "empty", mark) +
		w.Pick(drawing.Faulty.Has(cell), ", at fault", "")
	button := w.Hooked("cell-"+strconv.Itoa(int(cell)), w.El("button.cell")).Attr("type", "button").
		Attr("role", "gridcell").Attr("tabindex", w.Pick(tabStop, 0, -1)).Attr("data-mark", mark)
	if pair := drawing.PairAt(cell); pair != "" {
		label += ", pair " + pair
		button.Attr("data-pair", pair)
	}
	return button, label
}

func focusCell(cell int) {
	browser.Find(`[data-testid="cell-` + strconv.Itoa(cell) + `"]`).Call("focus")
}

// cellAt returns the number of the cell that an event happened in, or -1.
func cellAt(e app.Event) int {
	button := e.Get("target").Call("closest", ".cell")
	if !button.Truthy() {
		return -1
	}
	_, number, _ := strings.Cut(button.Get("dataset").Get("testid").String(), "cell-")
	cell, _ := strconv.Atoi(number)
	return cell
}

// neighbour returns the cell that a key moves to; at an edge it stays put.
func neighbour(rules engine.Rules, cell int, key string) (next int, isMove bool) {
	row, col := cell/rules.Cols, cell%rules.Cols
	switch key {
	case "arrowleft":
		col = max(col-1, 0)
	case "arrowright":
		col = min(col+1, rules.Cols-1)
	case "arrowup":
		row = max(row-1, 0)
	case "arrowdown":
		row = min(row+1, rules.Rows-1)
	case "home":
		col = 0
	case "end":
		col = rules.Cols - 1
	default:
		return cell, false
	}
	return row*rules.Cols + col, true
}
