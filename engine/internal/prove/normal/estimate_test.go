package normal

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictac/engine/internal/geometry"
)

func TestRankCountsTheGreaterMerits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 2000 {
		merits := make([]int32, 1+trial%geometry.MaxCells)
		for cell := range merits {
			merits[cell] = random.Int32N(1<<(trial%17))*geometry.MaxCells | int32(cell)
		}
		var ranks [geometry.MaxCells]uint8
		rank(merits, slices.Max(merits), &ranks)
		sorted := slices.Sorted(slices.Values(merits))
		for i, merit := range merits {
			if want := len(merits) - 1 - slices.Index(sorted, merit); int(ranks[i]) != want {
				t.Fatalf("%d among %v has the rank %d, want %d", merit, merits, ranks[i], want)
			}
		}
	}
}
