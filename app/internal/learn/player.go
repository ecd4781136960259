package learn

import (
	"math/rand/v2"

	"tictac/app/internal/dice"
)

// odds give each move of a node its share of the chances. If all are 0, the player resigns.
type odds [cells]int

// A policy is a way to play.
type policy func(*node) odds

func (o *odds) total() (sum int) {
	for _, share := range o {
		sum += share
	}
	return sum
}

// pick draws one of a node's moves, or nil to resign.
func (o *odds) pick(n *node, source *rand.PCG) *move {
	total := o.total()
	if total == 0 {
		return nil
	}
	i := 0
	for left := dice.Below(total, source); left >= o[i]; i++ {
		left -= o[i]
	}
	return &n.moves[i]
}

func anyMove(n *node) (o odds) {
	for i := range n.moves {
		o[i] = 1
	}
	return o
}

func anyRightMove(n *node) (o odds) {
	for i, m := range n.moves {
		if m.to.verdict == n.verdict {
			o[i] = 1
		}
	}
	return o
}

var opponents = [...]policy{Random: anyMove, Perfect: anyRightMove}
