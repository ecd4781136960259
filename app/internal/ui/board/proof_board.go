package board

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/panels"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// proofBoard stands in for the main board during a proof. At the challenger's turn, each empty cell is a move to try.
type proofBoard struct {
	app.Compo
	*screen.Controller
	Rules   engine.Rules
	Drawing figure.Drawing
	// Line leads to the stage.
	Line   position.Path
	Holder engine.Mark
	Tries  []proof.Try
	// Settled is whether one reason answers all the tries, so that none needs a sign.
	Settled bool
	Embed   bool
	// cursor is the one cell that Tab stops at.
	cursor int
}

func proofBoardOf(pg *screen.Page, shown state.Proof) app.UI {
	p, stage := shown.Result, shown.Result.Stages[shown.At]
	return &proofBoard{
		Controller: pg.Controller, Rules: pg.Link.Rules, Drawing: illustrate.StageDrawing(p, shown.At),
		Line: p.Line(shown.At), Holder: p.Holder, Tries: stage.Tries, Settled: stage.Leaf != nil, Embed: pg.Link.Embed,
	}
}

func (b *proofBoard) Render() app.UI {
	b.cursor = min(b.cursor, b.Rules.Size()-1)
	grid := cellGrid("The proof's board", b.Rules, b.cells()).Attr("aria-readonly", b.Tries == nil).
		On("click", b.click).On("keydown", b.press)
	return w.Hooked("proof-board", boardBox(b.Rules, b.Drawing, b.Embed, grid)).Attr("data-board", b.Drawing.Board)
}

func (b *proofBoard) cells() []app.UI {
	marks := strings.ReplaceAll(b.Drawing.Board, "/", "")
	cells := make([]app.UI, len(marks))
	for i, mark := range marks {
		cell := engine.Cell(i)
		button, label := cellButton(b.Rules, b.Drawing, cell, i == b.cursor)
		switch group := b.groupOf(cell); {
		case group < 0 && mark == '.':
			why := fmt.Sprintf("You choose only %v's moves. Press Back or Forward first.", b.Holder.Other())
			button = w.Disabled(why, button)
		case group >= 0 && !b.Settled:
			label += ", " + panels.TryWords(b.Tries[group])
			button.Attr("data-state", panels.TryState(b.Tries[group])).
				Body(w.Text("span.sign", panels.TrySign(b.Tries, group)))
		}
		cells[i] = button.Attr("aria-label", label)
	}
	return cells
}

// groupOf returns the number of the try that a cell belongs to, or -1.
func (b *proofBoard) groupOf(cell engine.Cell) int {
	for i, try := range b.Tries {
		if try.Cells.Has(cell) {
			return i
		}
	}
	return -1
}

func (b *proofBoard) click(_ app.Context, e app.Event) {
	cell := cellAt(e)
	if cell < 0 {
		return
	}
	b.cursor = cell
	if b.groupOf(engine.Cell(cell)) >= 0 {
		e.PreventDefault()
		b.Send(state.Try{Line: b.Line.Then(engine.Cell(cell))})
	}
}

func (b *proofBoard) press(ctx app.Context, e app.Event) {
	next, moves := neighbour(b.Rules, cellAt(e), strings.ToLower(e.Get("key").String()))
	if !moves || w.Modified(e) {
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	b.cursor = next
	focusCell(next)
}
