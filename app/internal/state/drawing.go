package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/engine"
)

// Drawing returns the board on screen with its highlights. A question that is
// still open has none, since any of them would hint at the answer.
func (m *Model) Drawing() figure.Drawing {
	game := m.Link.Game()
	board, _ := m.Board()
	drawing := figure.Drawing{Board: game.Format(board), Fresh: m.Placed}
	if m.Link.Concealed() {
		return drawing
	}
	drawing.Completed = explain.Completed(game, board)
	position, legal := m.Position()
	if illegal := explain.Illegality(game, board); illegal != nil {
		drawing.Faulty = illegal.Cells
	}
	if legal && position.Moves() != 0 && m.Link.Show == WhyPanel && !m.Link.Rules.Misere {
		drawing.Threats = append(explain.ThreatsOf(game, board, engine.O).Lines, explain.ThreatsOf(game, board, engine.X).Lines...)
	}
	moves, best := m.Hints()
	for _, move := range moves {
		what, when := explain.Outlook(position, move)
		// Where every move is best, starring them all would say nothing.
		strong := best.Has(move.Cell) && best != position.Moves()
		drawing.Notes = append(drawing.Notes, figure.Note{Cell: move.Cell, Main: what, Below: when, Tint: m.Link.Rules.Winner(move.Value.Verdict), Strong: strong})
	}
	return drawing
}

// Hints returns the move values to show, and the cells known to be best.
func (m *Model) Hints() (moves []engine.Move, best engine.Cells) {
	analysis := m.Analysis()
	position, legal := m.Position()
	if !m.Link.Hints || analysis == nil || !legal {
		return nil, 0
	}
	// Until a move that keeps the verdict is proved, the best so far is not the best.
	best = explain.Best(position, analysis.Moves)
	for _, move := range analysis.Moves {
		if move.Value.Verdict != analysis.Value.Verdict {
			best &^= engine.CellsOf(move.Cell)
		}
	}
	return analysis.Moves, best
}
