package normal

import (
	"testing"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

// Real cores seldom stay on the move that matters, so here a stalled one sits on each first move.
func TestAMoveThatAnotherCoreIsOnIsStillSearched(t *testing.T) {
	for rows, want := range map[int]prove.Result{5: prove.Fails, 6: prove.Wins} {
		grid, meter := geometry.NewGrid(rows, 5, 4), new(prove.Meter)
		s, q := New(grid, 1<<20, meter), prove.Question{Attacking: true, Plies: prove.Unlimited}
		s.enlist(1 + grid.Size())
		s.nodes[0].set(grid, q)
		for cell := range grid.Size() {
			s.nodes[1].follow(&s.nodes[0], 1<<cell)
			s.team.members[1+cell].trail[1].Store(s.keyOf(&s.nodes[1]).hash())
		}
		if !s.isTaken(1) {
			t.Fatal("the stalled cores are not seen")
		}
		if meter.Allow(prove.NoBudget); s.Ask(q).Result != want {
			t.Errorf("%dx5 is not %v", rows, want)
		}
	}
}

func TestAGuessNeverReplacesAProof(t *testing.T) {
	grid := geometry.NewGrid(5, 5, 4)
	s := New(grid, 1<<20, new(prove.Meter))
	n := &s.nodes[0]
	n.set(grid, prove.Question{Attacking: true, Plies: prove.Unlimited})
	k, proof := s.keyOf(n), n.defenderHolds(grid.All)
	s.remember(n, k, proof, 1)
	s.remember(n, k, unsettled(grid.All, 0), 2)
	if got, _ := s.recall(n, k); got != proof {
		t.Errorf("the table has %+v", got)
	}
}
