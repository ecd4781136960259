// Package pairing finds disjoint pairs of cells such that every line holds one. A line is given by its empty cells.
package pairing

import (
	"slices"

	"tictac/engine"
)

// Pairs are sets of two cells, and no cell is in two of them.
type Pairs []engine.Cells

// Partner returns the cell that is paired with cell, as a set that is empty if there is none.
func (pairs Pairs) Partner(cell engine.Cell) engine.Cells {
	for _, pair := range pairs {
		if pair.Has(cell) {
			return pair &^ engine.CellsOf(cell)
		}
	}
	return 0
}

// Cover reports whether every line holds both cells of some pair.
func (pairs Pairs) Cover(lines []engine.Cells) bool {
	for _, line := range lines {
		if !slices.ContainsFunc(pairs, func(pair engine.Cells) bool { return line&pair == pair }) {
			return false
		}
	}
	return true
}

// Trimmed drops the pairs that are not needed to cover lines.
func (pairs Pairs) Trimmed(lines []engine.Cells) Pairs {
	for i := len(pairs) - 1; i >= 0; i-- {
		if without := slices.Delete(slices.Clone(pairs), i, i+1); without.Cover(lines) {
			pairs = without
		}
	}
	return pairs
}

// Ends returns the two cells of each pair.
func (pairs Pairs) Ends() (ends [][2]engine.Cell) {
	for _, pair := range pairs {
		ends = append(ends, [2]engine.Cell(slices.Collect(pair.All())))
	}
	return ends
}
