package prove

import (
	"testing"

	"tictac/engine/internal/geometry"
)

func TestZoneKeepsTheDominatorOfAnUntriedMove(t *testing.T) {
	var n node
	n.set(geometry.NewGrid(1, 5, 3), Question{Attacking: true})
	n.expand(n.live(), false)
	end, middle := cells(1), cells(1<<2)
	if got := n.childMoves(); got != middle {
		t.Errorf("the moves are %05b, but every line passes through the middle", got)
	}
	if got := n.closeZone(end, end); got != end|middle {
		t.Errorf("the zone is %05b, want %05b", got, end|middle)
	}
}
