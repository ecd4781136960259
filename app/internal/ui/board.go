package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/link"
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

// board is the main board: a drawing, with a grid of buttons over it.
type board struct {
	app.Compo
	Rules    engine.Rules
	Drawing  figure.Drawing
	Moves    []engine.Move
	Best     engine.Cells
	ReadOnly bool
	Embed    bool
	// cursor is the one cell that Tab stops at.
	cursor int
}

func boardOf(m *state.Model) app.UI {
	hints := m.Hints()
	return &board{
		Rules: m.Link.Rules, Drawing: m.Drawing(), Moves: hints.Result, Best: hints.Best,
		ReadOnly: m.Link.Mode == link.Quiz, Embed: m.Link.Embed,
	}
}

func (b *board) Render() app.UI {
	rules, drawing := b.Rules, b.Drawing
	b.cursor = min(b.cursor, rules.Size()-1)
	drawing.Notes = nil // the buttons carry them, as text that can be read and resized
	side, least := boardSide, leastCell
	if b.Embed {
		side, least = state.FramedSide, state.LeastFramedCell
	}
	svg := drawing.Inline(max(least, side/max(rules.Rows, rules.Cols, 3)))
	grid := cellGrid("Board", rules, b.cells()).Attr("aria-readonly", b.ReadOnly).
		On("click", b.click).On("keydown", b.press)
	return boardBox(rules, svg, grid)
}

func (b *board) cells() []app.UI {
	marks := strings.ReplaceAll(b.Drawing.Board, "/", "")
	cells := make([]app.UI, len(marks))
	for i, mark := range marks {
		cell := engine.Cell(i)
		label := position.CellName(b.Rules, cell) + ", " + w.Pick(mark == '.', "empty", string(mark)) +
			w.Pick(b.Drawing.Faulty.Has(cell), ", at fault", "")
		button := cellButton("cell-"+strconv.Itoa(i), i == b.cursor).Attr("data-mark", string(mark))
		if pair := b.Drawing.PairAt(cell); pair != "" {
			label += ", pair " + pair
			button.Attr("data-pair", pair)
		}
		if at := slices.IndexFunc(b.Drawing.Notes, func(note figure.Note) bool { return note.Cell == cell }); at >= 0 {
			note := b.Drawing.Notes[at]
			label += strings.TrimSpace(", "+note.Main+" "+note.Below) + w.Pick(note.Strong, ", best move", "")
			look := w.Tint(note.Tint) + w.Pick(note.Strong, ".best", "")
			button.Body(w.El("span.hint"+look, w.Text("b", note.Main), w.Text("small", " "+note.Below)))
		}
		cells[i] = button.Attr("aria-label", label)
	}
	for _, move := range b.Moves {
		cells[move.Cell].(app.HTMLElem).
			Attr("data-verdict", move.Value.Verdict.String()).
			Attr("data-plies", w.Pick(move.Value.Plies == engine.NoPlies, "", strconv.Itoa(move.Value.Plies))).
			Attr("data-best", w.Pick(b.Best.Has(move.Cell), "true", ""))
	}
	return cells
}

func (b *board) click(_ app.Context, e app.Event) {
	if cell := cellAt(e); cell >= 0 {
		b.cursor = cell
		do(state.Click{Cell: engine.Cell(cell)})
	}
}

var keyMarks = map[string]engine.Mark{
	"x": engine.X, "o": engine.O, "delete": engine.Empty, "backspace": engine.Empty, ".": engine.Empty,
}

func (b *board) press(ctx app.Context, e app.Event) {
	cell, key := cellAt(e), strings.ToLower(e.Get("key").String())
	mark, setsMark := keyMarks[key]
	next, moves := neighbour(b.Rules, cell, key)
	switch plain := !w.Modified(e); {
	case plain && setsMark:
		do(state.Put{Cell: engine.Cell(cell), Mark: mark})
	case plain && moves:
		b.cursor = next
		focusCell("cell-", next)
	default:
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
}
