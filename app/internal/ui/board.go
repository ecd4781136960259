package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/state"
	"tictac/engine"
)

// The board aims at this many pixels on its longer side, but keeps its cells large
// enough to touch; one that is then too wide scrolls.
const (
	boardSide  = 432
	leastCell  = 44
	widestFits = 10
)

// board is the main board: a drawing, with a grid of buttons over it.
type board struct {
	app.Compo
	Props
	// cursor is the one cell that Tab stops at.
	cursor int
}

func (b *board) Render() app.UI {
	s := b.Screen
	rules, drawing := s.Link.Rules, s.Drawing()
	b.cursor = min(b.cursor, rules.Size()-1)
	cells := b.cells(drawing)
	var rows []app.UI
	for row := range rules.Rows {
		rows = append(rows, el("div", cells[row*rules.Cols:(row+1)*rules.Cols:(row+1)*rules.Cols]...).Attr("role", "row"))
	}
	drawing.Notes = nil // the buttons carry them, as text that can be read and resized
	svg := drawing.Inline(max(leastCell, boardSide/max(rules.Rows, rules.Cols, 3)))
	grid := el("div.cells", rows...).Attr("role", "grid").Attr("aria-label", "Board").Attr("aria-readonly", s.Link.Mode == state.Quiz).
		On("click", b.click).On("keydown", b.press)
	return el("div.board"+pick(rules.Cols > widestFits, ".wide", ""), el("div.surface", app.Raw(svg), grid))
}

func (b *board) cells(drawing figure.Drawing) []app.UI {
	s := b.Screen
	marks := strings.ReplaceAll(drawing.Board, "/", "")
	cells, labels := make([]app.UI, len(marks)), make([]string, len(marks))
	for i, mark := range marks {
		labels[i] = explain.CellName(s.Link.Rules, engine.Cell(i)) + ", " + pick(mark == '.', "empty", string(mark)) +
			pick(drawing.Faulty.Has(engine.Cell(i)), ", at fault", "")
		cells[i] = hooked("cell-"+strconv.Itoa(i), el("button.cell")).Attr("type", "button").Attr("role", "gridcell").
			Attr("data-mark", string(mark)).Attr("tabindex", pick(i == b.cursor, 0, -1)).Attr("aria-label", labels[i])
	}
	moves, best := s.Hints()
	for i, note := range drawing.Notes {
		value := moves[i].Value
		cells[note.Cell].(app.HTMLElem).
			Attr("data-verdict", value.Verdict.String()).
			Attr("data-plies", pick(value.Plies == engine.NoPlies, "", strconv.Itoa(value.Plies))).
			Attr("data-best", pick(best.Has(note.Cell), "true", "")).
			Attr("aria-label", strings.TrimSpace(labels[note.Cell]+", "+note.Main+" "+note.Below)+pick(note.Strong, ", best move", "")).
			Body(el("span.hint"+tint(note.Tint)+pick(note.Strong, ".best", ""), text("b", note.Main), below(note.Below)))
	}
	return cells
}

// below sets "in 3 moves" so that a small cell can drop the last word.
func below(when string) app.UI {
	short, unit, _ := strings.Cut(when, " move")
	return el("small", app.Text(" "+short), text("span", pick(short == when, "", " move"+unit)))
}

// cellAt returns the number of the cell that an event happened in, or -1.
func cellAt(e app.Event) int {
	button := e.Get("target").Call("closest", ".cell")
	if !button.Truthy() {
		return -1
	}
	cell, _ := strconv.Atoi(strings.TrimPrefix(button.Get("dataset").Get("testid").String(), "cell-"))
	return cell
}

func (b *board) click(_ app.Context, e app.Event) {
	if cell := cellAt(e); cell >= 0 {
		b.cursor = cell
		b.Screen.do(state.Click{Cell: engine.Cell(cell)})
	}
}

var keyMarks = map[string]engine.Mark{"x": engine.X, "o": engine.O, "delete": engine.Empty, "backspace": engine.Empty, ".": engine.Empty}

func (b *board) press(ctx app.Context, e app.Event) {
	s, cell, key := b.Screen, cellAt(e), strings.ToLower(e.Get("key").String())
	mark, setsMark := keyMarks[key]
	next, moves := neighbour(s.Link.Rules, cell, key)
	switch plain := !modified(e); {
	case plain && setsMark:
		s.do(state.Put{Cell: engine.Cell(cell), Mark: mark})
	case plain && moves:
		b.cursor = next
		browser.Find(`[data-testid="cell-` + strconv.Itoa(next) + `"]`).Call("focus")
	case !plain && (key == "y" || key == "z" && e.Get("shiftKey").Truthy()):
		s.do(state.Redo{})
	case !plain && key == "z":
		s.do(state.Undo{})
	default:
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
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
