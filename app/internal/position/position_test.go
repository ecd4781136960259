package position

import (
	"slices"
	"testing"

	"tictac/engine"
)

func usualGame(t *testing.T) *engine.Game {
	game, err := engine.NewGame(engine.Standard(3, 3, engine.O))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestMergedBranchesStandForEveryMove(t *testing.T) {
	start := usualGame(t).Start()
	if got, want := AppendBranches(nil, start, true), []Branch{{0, 4}, {1, 4}, {4, 1}}; !slices.Equal(got, want) {
		t.Errorf("the first moves are %v, want %v", got, want)
	}
	if got := AppendBranches(nil, start, false); len(got) != 9 {
		t.Errorf("unmerged, they are %v", got)
	}
}

func TestLinesAreNamedByFamilyWhereOneIsWhole(t *testing.T) {
	of := engine.CellsOf
	for want, lines := range map[string][]engine.Cells{
		"the diagonals": {of(0, 4, 8), of(2, 4, 6)},
		"the rows or the diagonal from the top right to the bottom left": {
			of(0, 1, 2), of(2, 4, 6), of(3, 4, 5), of(6, 7, 8),
		},
		"the column from the top edge to the bottom edge": {of(1, 4, 7)},
	} {
		if got := LineNames(usualGame(t), lines, "or"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
