package engine

import (
	"iter"
	"math/bits"
)

// Cell is a cell's index in reading order, from 0 at the top left.
type Cell int

// Cells is a set of cells: bit i stands for cell i, so the operators |, & and
// &^ give union, intersection and difference.
type Cells uint64

// CellsOf returns the set of the given cells. Cells outside 0 to 63 are left out.
func CellsOf(cells ...Cell) Cells {
	var set Cells
	for _, cell := range cells {
		set |= 1 << uint(cell)
	}
	return set
}

// Has reports whether the set contains cell.
func (s Cells) Has(cell Cell) bool { return s>>uint(cell)&1 != 0 }

// Len returns the number of cells in the set.
func (s Cells) Len() int { return bits.OnesCount64(uint64(s)) }

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := uint64(s); rest != 0; rest &= rest - 1 {
			if !yield(Cell(bits.TrailingZeros64(rest))) {
				return
			}
		}
	}
}

// first returns the first cell of a set that is not empty.
func (s Cells) first() Cell { return Cell(bits.TrailingZeros64(uint64(s))) }
