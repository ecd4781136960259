package notation

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// The sides of the square boards whose size need not be given. Four cells on a
// line are more likely half typed than a 2x2 board.
const (
	leastSide, greatestSide = 3, 8
	leastBoard              = leastSide * leastSide
)

// ParseSize reads a board size written as rows by columns, as in "3x4".
func ParseSize(text string) (rows, cols int, err error) {
	before, after, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	r, rowsErr := strconv.ParseUint(strings.TrimSpace(before), 10, 16)
	c, colsErr := strconv.ParseUint(strings.TrimSpace(after), 10, 16)
	if rowsErr != nil || colsErr != nil {
		return 0, 0, fmt.Errorf("%q is not a size: write rows by columns, as in 3x4", words.Shorten(text))
	}
	return int(r), int(c), checkSize(int(r), int(c))
}

// checkSize leaves it to the engine to say which sizes exist.
func checkSize(rows, cols int) error {
	_, err := engine.NewGame(engine.Standard(rows, cols, engine.X))
	return err
}

// sideWithin returns the side of the largest square board with at most that many cells, or of the smallest.
func sideWithin(cells int) int {
	return min(max(int(math.Sqrt(float64(cells))), leastSide), greatestSide)
}

func isSquare(cells int) bool {
	side := sideWithin(cells)
	return side*side == cells
}

func (o Options) sized() bool { return o.Rows != 0 }

// isFullSize reports whether a board is of the size that is set, or else square.
func (o Options) isFullSize(rows, cols int) bool {
	if o.sized() {
		return rows == o.Rows && cols == o.Cols
	}
	return rows == cols && rows >= leastSide
}

// colsFor returns how many columns a grid of that many rows should have.
func (o Options) colsFor(rows int) int {
	if o.sized() {
		return o.Cols
	}
	return rows
}

// cellsFor returns how many cells a board should have, if about that many stand in a line.
func (o Options) cellsFor(found int) int {
	if o.sized() {
		return o.Rows * o.Cols
	}
	side := sideWithin(found + found/8)
	return side * side
}

// fillsBoard reports whether that many cells in a line are a whole board.
func (o Options) fillsBoard(cells int) bool { return cells == o.cellsFor(cells) }
