// Package dice makes random choices from a generator's raw output alone, which Go
// keeps stable, so that a seed gives the same choices in every release.
package dice

import (
	"math/bits"
	"math/rand/v2"

	"tictac/engine"
)

// Below returns a number from 0 to n-1.
func Below(n int, source *rand.PCG) int { return int(source.Uint64() % uint64(n)) }

// AnyOf returns one of some cells.
func AnyOf(cells engine.Cells, source *rand.PCG) engine.Cell {
	for range Below(cells.Len(), source) {
		cells &= cells - 1
	}
	return engine.Cell(bits.TrailingZeros64(uint64(cells)))
}
