package notation

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/engine"
)

// ParseSize reads a board size written as rows by columns, as in "3x4".
func ParseSize(text string) (rows, cols int, err error) {
	before, after, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	r, rowsErr := strconv.ParseUint(strings.TrimSpace(before), 10, 16)
	c, colsErr := strconv.ParseUint(strings.TrimSpace(after), 10, 16)
	if rowsErr != nil || colsErr != nil {
		return 0, 0, fmt.Errorf("%q is not a size: write rows by columns, as in 3x4", Shorten(text))
	}
	if err := checkSize(int(r), int(c)); err != nil {
		return 0, 0, err
	}
	return int(r), int(c), nil
}

// checkSize leaves it to the engine to say which sizes exist.
func checkSize(rows, cols int) error {
	_, err := engine.NewGame(engine.Standard(rows, cols, engine.X))
	return err
}

// squareSide returns the side of the square board with that many cells, or 0.
// Four cells on a line are more likely half typed than a 2x2 board.
func squareSide(cells int) int {
	for side := 3; side*side <= min(cells, engine.MaxCells); side++ {
		if side*side == cells {
			return side
		}
	}
	return 0
}

// largestSquare returns the size of the largest square board with at most that many cells, or of the smallest.
func largestSquare(cells int) int {
	for cells = min(cells, engine.MaxCells); cells > leastBoard && squareSide(cells) == 0; {
		cells--
	}
	return max(cells, leastBoard)
}
