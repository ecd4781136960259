package explain

import (
	"slices"

	"tictac/engine"
)

// History returns one order of legal moves that reaches a position.
func History(p engine.Position) []engine.Cell {
	board, first := p.Board(), p.Game().Rules().First
	// Only the last move may complete a line, so it must be on all of them. Without
	// it the board has no line, and the other moves can come in any order.
	var last engine.Cells
	if shared := LastMoves(p); shared != 0 {
		last = shared & -shared
	}
	turns := [2][]engine.Cell{
		slices.Collect((board.Cells(first) &^ last).All()),
		slices.Collect((board.Cells(first.Other()) &^ last).All()),
	}
	var history []engine.Cell
	for ply := range board.Marks() - last.Len() {
		history = append(history, turns[ply%2][ply/2])
	}
	return slices.AppendSeq(history, last.All())
}

// LastMoves returns the cells where the last move could have been played.
func LastMoves(p engine.Position) engine.Cells {
	mover := p.Turn().Other()
	cells := p.Board().Cells(mover)
	for _, line := range p.Game().Completed(p.Board(), mover) {
		cells &= line
	}
	return cells
}
