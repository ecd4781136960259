package position

import (
	"fmt"
	"math/bits"
	"slices"

	"tictac/app/internal/words"
	"tictac/engine"
)

// LineCounts returns the number of lines through each cell.
func LineCounts(game *engine.Game) (counts [engine.MaxCells]int) {
	for _, line := range game.Lines() {
		for cell := range line.All() {
			counts[cell]++
		}
	}
	return counts
}

// Direction is the way that a line runs.
type Direction uint8

// The directions. A Diagonal goes down to the right, and an Antidiagonal down to the left.
const (
	Row Direction = iota
	Column
	Diagonal
	Antidiagonal
	// DirectionCount is the number of directions.
	DirectionCount
)

func ends(line engine.Cells) (from, to engine.Cell) {
	return FirstCell(line), engine.Cell(bits.Len64(uint64(line)) - 1)
}

// DirectionOf returns the direction of one of a game's lines.
func DirectionOf(rules engine.Rules, line engine.Cells) Direction {
	from, to := ends(line)
	switch cols := engine.Cell(rules.Cols); {
	case from/cols == to/cols:
		return Row
	case from%cols == to%cols:
		return Column
	case from%cols < to%cols:
		return Diagonal
	}
	return Antidiagonal
}

// LineName names a line, as in "the row from the top left to the top right".
func LineName(rules engine.Rules, line engine.Cells) string {
	kind := [DirectionCount]string{"row", "column", "diagonal", "diagonal"}[DirectionOf(rules, line)]
	from, to := ends(line)
	return fmt.Sprintf("the %s from %s to %s", kind, Place(rules, from), Place(rules, to))
}

// families are the sets of lines that have a name of their own, the larger first.
var families = []struct {
	name       string
	directions []Direction
}{
	{"the diagonals", []Direction{Diagonal, Antidiagonal}},
	{"the rows", []Direction{Row}},
	{"the columns", []Direction{Column}},
	{"the diagonals that go down to the right", []Direction{Diagonal}},
	{"the diagonals that go down to the left", []Direction{Antidiagonal}},
}

// LineNames names some of a game's lines inside a sentence. A whole family, such as "the rows", is named as one.
func LineNames(game *engine.Game, lines []engine.Cells, conjunction string) string {
	rules, unnamed := game.Rules(), slices.Clone(lines)
	var names []string
	for _, family := range families {
		belongs := func(line engine.Cells) bool { return slices.Contains(family.directions, DirectionOf(rules, line)) }
		others := slices.DeleteFunc(slices.Clone(unnamed), belongs)
		outsiders := slices.DeleteFunc(slices.Clone(game.Lines()), belongs)
		if size := len(game.Lines()) - len(outsiders); size > 1 && size == len(unnamed)-len(others) {
			names, unnamed = append(names, family.name), others
		}
	}
	for _, line := range unnamed {
		names = append(names, LineName(rules, line))
	}
	return words.List(names, conjunction)
}
