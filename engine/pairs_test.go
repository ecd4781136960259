package engine_test

import (
	"math/rand/v2"
	"testing"

	"tictac/engine"
)

// By Hall's theorem there are pairs just when every choice of sets has two cells for each of them.
func meetsHallsCondition(sets []engine.Cells) bool {
	for choice := range engine.Cells(1) << len(sets) {
		var cells engine.Cells
		for i := range choice.All() {
			cells |= sets[i]
		}
		if cells.Len() < 2*choice.Len() {
			return false
		}
	}
	return true
}

func TestPairUpFindsPairsWheneverThereAreAny(t *testing.T) {
	rolls := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		sets := make([]engine.Cells, rolls.IntN(7))
		for i := range sets {
			sets[i] = engine.Cells((rolls.Uint64() & rolls.Uint64()) << 50)
		}
		pairs, found := engine.PairUp(sets)
		if found != meetsHallsCondition(sets) || found && len(pairs) != len(sets) {
			t.Fatalf("%x gives %x, %v", sets, pairs, found)
		}
		var used engine.Cells
		for i, pair := range pairs {
			if pair.Len() != 2 || pair&^sets[i] != 0 || pair&used != 0 {
				t.Fatalf("%x gives %x", sets, pairs)
			}
			used |= pair
		}
	}
}
