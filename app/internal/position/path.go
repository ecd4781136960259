package position

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/engine"
)

// Path is a sequence of moves, written as cell numbers joined by "-". Being a
// string, it can be compared and goes into a link as it is.
type Path string

// ParsePath checks that text is a path.
func ParsePath(text string) (Path, error) {
	var cells []engine.Cell
	for part := range strings.SplitSeq(text, "-") {
		cell, err := strconv.Atoi(part)
		if err != nil || cell >= engine.MaxCells || len(cells) == engine.MaxCells {
			return "", fmt.Errorf("it must be cell numbers joined by %q, as in 4-0-8", "-")
		}
		cells = append(cells, engine.Cell(cell))
	}
	return PathOf(cells), nil
}

// PathOf returns the path of the given moves.
func PathOf(cells []engine.Cell) (path Path) {
	for _, cell := range cells {
		path = path.Then(cell)
	}
	return path
}

// Then returns the path with one more move.
func (p Path) Then(cell engine.Cell) Path {
	if p != "" {
		p += "-"
	}
	return p + Path(strconv.Itoa(int(cell)))
}

// Cells returns the moves in order.
func (p Path) Cells() (cells []engine.Cell) {
	for part := range strings.SplitSeq(string(p), "-") {
		if cell, err := strconv.Atoi(part); err == nil {
			cells = append(cells, engine.Cell(cell))
		}
	}
	return cells
}

// Continues reports whether the path begins with all of another's moves.
func (p Path) Continues(start Path) bool { return strings.HasPrefix(string(p)+"-", string(start)+"-") }

// SplitPaths returns the paths of a list that joins them by "_".
func SplitPaths(list string) (paths []Path) {
	for path := range strings.SplitSeq(list, "_") {
		if path != "" {
			paths = append(paths, Path(path))
		}
	}
	return paths
}

// Rewind returns the position that the path started from, given the board it
// ended on, or an error if these were not the board's last moves.
func (p Path) Rewind(game *engine.Game, end engine.Board) (engine.Position, error) {
	board := end
	for _, cell := range p.Cells() {
		board = board.With(cell, engine.Empty)
	}
	start, err := game.Position(board)
	position := start
	for _, cell := range p.Cells() {
		if err == nil {
			position, err = position.Play(cell)
		}
	}
	if err != nil || position.Board() != end {
		return engine.Position{}, fmt.Errorf("these moves do not lead to the board %s", game.Format(end))
	}
	return start, nil
}
