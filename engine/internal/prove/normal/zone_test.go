package normal

import (
	"testing"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
)

func TestZoneKeepsTheDominatorOfAnUntriedMove(t *testing.T) {
	var n node
	n.set(geometry.NewGrid(1, 5, 3), prove.Question{Attacking: true, Plies: prove.Unlimited})
	var v survey
	v.take(&n, n.live(), &evenTaste)
	end, middle := cells(1), cells(1<<2)
	if got := v.undominated(n.live()); got != middle {
		t.Errorf("the moves are %05b, but every line passes through the middle", got)
	}
	n.frontier = frontier{moves: n.live(), undominated: middle, open: end, zone: end}
	if got := n.closeZone(); got != end|middle {
		t.Errorf("the zone is %05b, want %05b", got, end|middle)
	}
}
