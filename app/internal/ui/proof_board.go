package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// The proof's board aims at this many pixels on its longer side.
const (
	proofSide      = 288
	leastProofCell = 36
)

// proofBoard is a stage of a proof. At the challenger's turn, each empty cell is a move to try.
type proofBoard struct {
	app.Compo
	Rules   engine.Rules
	Drawing figure.Drawing
	// Line leads to the stage.
	Line   position.Path
	Holder engine.Mark
	Tries  []proof.Try
	// Settled is whether one reason answers all the tries, so that none needs a sign.
	Settled bool
	// cursor is the one cell that Tab stops at.
	cursor int
}

func proofBoardOf(rules engine.Rules, p proof.Proof, at int, drawing figure.Drawing) app.UI {
	stage := p.Stages[at]
	return &proofBoard{
		Rules: rules, Drawing: drawing, Line: p.Line(at), Holder: p.Holder,
		Tries: stage.Tries, Settled: stage.Leaf != nil,
	}
}

func (b *proofBoard) Render() app.UI {
	b.cursor = min(b.cursor, b.Rules.Size()-1)
	svg := b.Drawing.Inline(max(leastProofCell, proofSide/max(b.Rules.Rows, b.Rules.Cols, 3)))
	grid := cellGrid("The proof's board", b.Rules, b.cells()).Attr("aria-readonly", b.Tries == nil).
		On("click", b.click).On("keydown", b.press)
	return w.Hooked("proof-board", boardBox(b.Rules, svg, grid)).Attr("data-board", b.Drawing.Board)
}

func (b *proofBoard) cells() []app.UI {
	marks := strings.ReplaceAll(b.Drawing.Board, "/", "")
	cells := make([]app.UI, len(marks))
	for i, mark := range marks {
		cell := engine.Cell(i)
		button := cellButton("proof-cell-"+strconv.Itoa(i), i == b.cursor)
		label := position.CellName(b.Rules, cell) + ", " + w.Pick(mark == '.', "empty", string(mark))
		if pair := b.Drawing.PairAt(cell); pair != "" {
			label += ", pair " + pair
		}
		switch group := b.groupOf(cell); {
		case group < 0 && mark == '.':
			button = w.Disabled(fmt.Sprintf("You try %v's moves. Go back or forward to one.", b.Holder.Other()), button)
		case group >= 0 && !b.Settled:
			label += ", " + tryState(b.Tries[group])
			button.Attr("data-state", tryState(b.Tries[group])).Body(w.Text("span.sign", trySign(b.Tries, group)))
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
		do(state.Try{Line: b.Line.Then(engine.Cell(cell))})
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
	focusCell("proof-cell-", next)
}
