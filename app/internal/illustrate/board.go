package illustrate

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/engine"
)

// Board returns the board on screen with its highlights. A question that is
// still open has none, since any of them would hint at the answer.
func Board(m *state.Model) figure.Drawing {
	game := m.Link.Game()
	board, _ := m.Board()
	drawing := figure.Drawing{Board: game.Format(board), Fresh: m.Placed}
	if m.Link.Concealed() {
		return drawing
	}
	drawing.Completed = position.Completed(game, board)
	pos, legal := m.Position()
	if illegal := explain.Illegality(game, board); illegal != nil {
		drawing.Faulty = illegal.Cells
	}
	if legal && pos.Moves() != 0 && m.Link.Show == link.WhyPanel && !m.Link.Rules.Misere {
		for _, mark := range []engine.Mark{engine.O, engine.X} {
			drawing.Threats = append(drawing.Threats, explain.ThreatsOf(game, board, mark).Lines...)
		}
	}
	// On a large board a new mark is easily missed.
	if last, made := m.LastMove(); made && !m.Link.Exhaustive() {
		drawing.Focus = engine.CellsOf(last)
	}
	pairs := m.Pairing()
	drawing.Pairs = pairs.Ends()
	if hints := m.Hints(); !hints.AllDraw && pairs == nil {
		drawing.Notes = notes(pos, hints)
	}
	return drawing
}

// notes label the moves. A loss gets neither a star nor a player's colour, however
// long it is put off, so that it never looks like the good outcome.
func notes(position engine.Position, hints state.Hints) (notes []figure.Note) {
	for _, move := range hints.Result {
		note := figure.Note{Cell: move.Cell}
		note.Main, note.Below = explain.Outlook(position, move)
		if winner := position.Game().Rules().Winner(move.Value.Verdict); winner != position.Turn().Other() {
			// Where every move is best, starring them all would say nothing.
			note.Tint, note.Strong = winner, hints.Best.Has(move.Cell) && hints.Best != position.Moves()
		}
		notes = append(notes, note)
	}
	return notes
}

func boardPicture(m *state.Model) (figure.Picture, bool) {
	if _, drawn := m.Board(); !drawn {
		return figure.Picture{}, false
	}
	drawing := Board(m)
	title := "Tic-tac-toe board " + drawing.Board
	if verdict := m.Verdict(); verdict.Has {
		title += " " + verdict.Result.Value.Verdict.String() + ". " + m.Reason()
	}
	return drawing.Picture(title), true
}
