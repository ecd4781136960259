package engine

import (
	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove/pairing"
)

// PairUp picks two cells from each set, and no cell twice, or reports that it cannot be done. Given the empty
// cells of a player's open lines, the pairs are a defence: answer each cell of a pair with the other.
func PairUp(sets []Cells) (pairs []Cells, found bool) {
	given := make([]geometry.Cells, len(sets))
	for i, set := range sets {
		given[i] = geometry.Cells(set)
	}
	matched, found := pairing.Match(given)
	for _, pair := range matched {
		pairs = append(pairs, Cells(pair))
	}
	return pairs, found
}
