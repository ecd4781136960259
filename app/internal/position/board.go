// Package position has what every feature needs to handle a board: its distinct moves, paths of moves, the
// names of its cells and lines, and its plain drawing. It never searches.
package position

import (
	"math/bits"

	"tictac/app/internal/figure"
	"tictac/engine"
)

// After returns the position after a move that is known to be legal.
func After(p engine.Position, cell engine.Cell) engine.Position {
	next, err := p.Play(cell)
	if err != nil {
		panic(err)
	}
	return next
}

// FirstCell returns the first of some cells in reading order; of none, a cell that is on no board.
func FirstCell(cells engine.Cells) engine.Cell {
	return engine.Cell(bits.TrailingZeros64(uint64(cells)))
}

// Swapped returns a board with X and O exchanged.
func Swapped(board engine.Board) engine.Board {
	return engine.NewBoard(board.Cells(engine.X), board.Cells(engine.O))
}

// Completed returns the lines that either player has completed.
func Completed(game *engine.Game, board engine.Board) []engine.Cells {
	return append(game.Completed(board, engine.O), game.Completed(board, engine.X)...)
}

// Drawing shows a board with its completed lines.
func Drawing(game *engine.Game, board engine.Board) figure.Drawing {
	return figure.Drawing{Board: game.Format(board), Completed: Completed(game, board)}
}

// MustParse reads a board that Tictac itself wrote with [engine.Game.Format], as in a report.
func MustParse(game *engine.Game, text string) engine.Board {
	board, err := game.Parse(text)
	if err != nil {
		panic(err)
	}
	return board
}
