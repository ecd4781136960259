package engine

import (
	"errors"
	"fmt"
)

// MaxCells is the size of the largest board.
const MaxCells = 64

// MaxExhaustiveCells is the size of the largest board whose positions can all
// be listed, and on which every win comes with its plies.
const MaxExhaustiveCells = 16

// Rules describe a game: players take turns on a board of Rows by Cols cells
// until one has K marks in a line, across, down or diagonally.
type Rules struct {
	Rows, Cols, K int
	// First is the mark of the player who starts: O or X.
	First Mark
	// Misere makes whoever completes a line lose instead of win.
	Misere bool
}

// Standard returns the usual rules for a board size: normal play, with lines as
// long as the shorter side, but at least 2 and at most 5.
func Standard(rows, cols int, first Mark) Rules {
	return Rules{Rows: rows, Cols: cols, K: max(2, min(rows, cols, 5)), First: first}
}

// Size returns the number of cells.
func (r Rules) Size() int { return r.Rows * r.Cols }

func (r Rules) validate() error {
	longer := max(r.Rows, r.Cols)
	switch {
	case r.Rows < 1 || r.Cols < 1 || longer < 2:
		return fmt.Errorf("a %dx%d board is too small: it needs at least 2 cells", r.Rows, r.Cols)
	case longer > MaxCells || r.Size() > MaxCells:
		return fmt.Errorf("a %dx%d board is too large: the most is %d cells", r.Rows, r.Cols, MaxCells)
	case r.K < 2 || r.K > longer:
		return fmt.Errorf("a line of %d does not suit a %dx%d board: the length must be from 2 to %d",
			r.K, r.Rows, r.Cols, longer)
	case r.First != O && r.First != X:
		return errors.New("the first player must be O or X")
	}
	return nil
}
