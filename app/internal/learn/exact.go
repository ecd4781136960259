package learn

import (
	"cmp"
	"fmt"
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Chances are those of the three results of a game, for the learner.
type Chances struct{ Win, Draw, Loss float64 }

var certain = map[explain.Prospect]Chances{explain.Win: {Win: 1}, explain.Draw: {Draw: 1}, explain.Loss: {Loss: 1}}

// Percent writes a chance to a tenth of a per cent, but never rounds it to impossible or certain.
func Percent(chance float64) string {
	const roundingError = 1e-12
	switch {
	case chance == 0 || chance > 1-roundingError:
		return fmt.Sprintf("%.0f%%", 100*chance)
	case chance < 0.001:
		return "under 0.1%"
	case chance > 0.999:
		return "over 99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*chance)
}

// backwards works out the chances of every class from the finished boards up, and returns those of the empty board.
func (g *graph) backwards(side engine.Mark, of func(n *node, later []Chances) Chances) Chances {
	all := make([]Chances, len(g.classes))
	for class, n := range slices.Backward(g.classes) {
		if len(n.moves) == 0 {
			all[class] = certain[n.prospect(side)]
		} else {
			all[class] = of(n, all)
		}
	}
	return all[g.root.class]
}

// expected weighs the chances after each move by its odds. Only the learner can resign.
func expected(n *node, o odds, later []Chances) (sum Chances) {
	total := float64(o.total())
	if total == 0 {
		return certain[explain.Loss]
	}
	for i, m := range n.moves {
		share, after := float64(o[i]), later[m.to.class]
		sum.Win += float64(share * after.Win)
		sum.Draw += float64(share * after.Draw)
		sum.Loss += float64(share * after.Loss)
	}
	return Chances{sum.Win / total, sum.Draw / total, sum.Loss / total}
}

// between is the policy of a whole game, in which a side plays by its own.
func between(side engine.Mark, own, opponent policy) policy {
	return func(n *node) odds {
		if n.Turn() == side {
			return own(n)
		}
		return opponent(n)
	}
}

// chances are exact, but for the rounding of floating point.
func (g *graph) chances(side engine.Mark, own, opponent policy) Chances {
	both := between(side, own, opponent)
	return g.backwards(side, func(n *node, later []Chances) Chances { return expected(n, both(n), later) })
}

// bestChances are those of the player who wins most often against an opponent, and then draws most often.
func (g *graph) bestChances(side engine.Mark, opponent policy) Chances {
	return g.backwards(side, func(n *node, later []Chances) Chances {
		if n.Turn() != side {
			return expected(n, opponent(n), later)
		}
		return later[slices.MaxFunc(n.moves, func(one, other move) int {
			a, b := later[one.to.class], later[other.to.class]
			return cmp.Or(cmp.Compare(a.Win, b.Win), cmp.Compare(a.Draw, b.Draw))
		}).to.class]
	})
}

// reach returns the chance that a game passes through each class.
func (g *graph) reach(both policy) []float64 {
	chances := make([]float64, len(g.classes))
	chances[g.root.class] = 1
	for class, n := range g.classes {
		o := both(n)
		for i, m := range n.moves {
			if o[i] > 0 {
				chances[m.to.class] += chances[class] * float64(o[i]) / float64(o.total())
			}
		}
	}
	return chances
}
