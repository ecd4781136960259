// Package geometry knows the shape of a board: its cells, its lines and their
// images under symmetry. It knows nothing of players or turns.
package geometry

import "math/bits"

// MaxCells is the size of the largest board.
const MaxCells = 64

// Cells is a set of cells: bit i stands for cell i in reading order.
type Cells uint64

// Len returns the number of cells in the set.
func (s Cells) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the number of the first cell of a set that is not empty. The
// mask spares a bounds check wherever the number is an index.
func (s Cells) First() int { return bits.TrailingZeros64(uint64(s)) & (MaxCells - 1) }

// Lowest returns the set of only the first cell.
func (s Cells) Lowest() Cells { return s & -s }

// Several reports whether the set has more than one cell.
func (s Cells) Several() bool { return s&(s-1) != 0 }
