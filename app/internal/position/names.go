package position

import (
	"fmt"

	"tictac/app/internal/words"
	"tictac/engine"
)

var placeNames = [9]string{
	"top left", "top edge", "top right",
	"left edge", "centre", "right edge",
	"bottom left", "bottom edge", "bottom right",
}

func hasPlaceNames(rules engine.Rules) bool { return rules.Rows == 3 && rules.Cols == 3 }

// CellName names a cell, as in "top left" or "row 2 column 4".
func CellName(rules engine.Rules, cell engine.Cell) string {
	if hasPlaceNames(rules) {
		return placeNames[cell]
	}
	return fmt.Sprintf("row %d column %d", int(cell)/rules.Cols+1, int(cell)%rules.Cols+1)
}

// Place names a cell inside a sentence, as in "the top left".
func Place(rules engine.Rules, cell engine.Cell) string {
	if hasPlaceNames(rules) {
		return "the " + placeNames[cell]
	}
	return CellName(rules, cell)
}

// Places names several cells inside a sentence.
func Places(rules engine.Rules, cells engine.Cells, conjunction string) string {
	var names []string
	for cell := range cells.All() {
		names = append(names, Place(rules, cell))
	}
	return words.List(names, conjunction)
}

// namedCells is the most cells that a sentence names one by one.
const namedCells = 4

// Nameable reports whether cells are few enough to name; more are better shown on a board.
func Nameable(cells engine.Cells) bool { return cells.Len() <= namedCells }
