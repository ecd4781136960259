package board

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// board is the main board: a drawing, with a grid of buttons over it.
type board struct {
	app.Compo
	*screen.Controller
	Rules    engine.Rules
	Drawing  figure.Drawing
	Moves    []engine.Move
	Best     engine.Cells
	ReadOnly bool
	Embed    bool
	// cursor is the one cell that Tab stops at.
	cursor int
}

func boardOf(pg *screen.Page) app.UI {
	hints := pg.Hints()
	return &board{
		Controller: pg.Controller, Rules: pg.Link.Rules, Drawing: illustrate.Board(pg.Model),
		Moves: hints.Result, Best: hints.Best, ReadOnly: pg.Link.Mode == link.Quiz, Embed: pg.Link.Embed,
	}
}

func (b *board) Render() app.UI {
	rules, drawing := b.Rules, b.Drawing
	b.cursor = min(b.cursor, rules.Size()-1)
	drawing.Notes = nil // the buttons carry them, as text that can be read and resized
	grid := cellGrid("Board", rules, b.cells()).Attr("aria-readonly", b.ReadOnly).
		On("click", b.click).On("keydown", b.press)
	return boardBox(rules, drawing, b.Embed, grid)
}

func (b *board) cells() []app.UI {
	cells := make([]app.UI, b.Rules.Size())
	for i := range cells {
		cell := engine.Cell(i)
		button, label := cellButton(b.Rules, b.Drawing, cell, i == b.cursor)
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
		b.Send(state.Click{Cell: engine.Cell(cell)})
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
		b.Send(state.Put{Cell: engine.Cell(cell), Mark: mark})
	case plain && moves:
		b.cursor = next
		focusCell(next)
	default:
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
}
