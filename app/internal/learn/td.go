package learn

import (
	"fmt"
	"math/rand/v2"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// A table learns by temporal differences, as in section 1.5 of Sutton and Barto. It values the boards after its moves.
type table struct {
	side           engine.Mark
	alpha, epsilon float64
	// values are kept by class. Those of finished boards are their results, and never change.
	values []float64
}

func newTable(g *graph, side engine.Mark, s Settings) *table {
	const unknown = 0.5
	t := &table{side, s.Alpha, s.Epsilon, make([]float64, len(g.classes))}
	results := map[explain.Prospect]float64{explain.Win: 1, explain.Draw: s.DrawValue}
	for class, n := range g.classes {
		if t.values[class] = unknown; len(n.moves) == 0 {
			t.values[class] = results[n.prospect(side)]
		}
	}
	return t
}

func (t *table) odds(n *node) (o odds) {
	highest := 0.0
	for _, m := range n.moves {
		if value := t.values[m.to.class]; value > highest {
			highest = value
		}
	}
	for i, m := range n.moves {
		if t.values[m.to.class] == highest {
			o[i] = 1
		}
	}
	return o
}

// explore picks among the moves that lack the highest value, if there are any.
func (t *table) explore(n *node, source *rand.PCG) (others odds) {
	const bits = 53
	if float64(source.Uint64()>>(64-bits))/(1<<bits) >= t.epsilon {
		return others
	}
	greedy := t.odds(n)
	for i := range n.moves {
		others[i] = 1 - greedy[i]
	}
	return others
}

// learn goes from the first move to the last. No board comes twice in a game, so that is the same as learning
// while it plays.
func (t *table) learn(g *game, changed func(turn, string)) {
	for i, own := range g.turns {
		if own.from.Turn() != t.side || len(own.move.to.moves) == 0 {
			continue
		}
		next := g.turns[min(i+2, len(g.turns)-1)]
		before, target := t.values[own.move.to.class], t.values[next.move.to.class]
		if !next.explored {
			t.values[own.move.to.class] = before + float64(t.alpha*(target-before))
		}
		if changed != nil {
			changed(own, t.describeUpdate(own, next, before))
		}
	}
}

func (t *table) describeUpdate(own, next turn, before float64) string {
	if next.explored {
		return fmt.Sprintf("No update for %s: the learner’s next move was an exploring one, "+
			"which does not show what good play from here is worth.", own.place())
	}
	goal := "the value of its next move"
	if len(next.move.to.moves) == 0 {
		goal = "the value of the " + next.move.to.prospect(t.side).String() + " that followed"
	}
	return fmt.Sprintf("Update: the value of %s goes a step towards %s. %.3f + %v × (%.3f − %.3f) ≈ %.3f.",
		own.place(), goal, before, t.alpha, t.values[next.move.to.class], before, t.values[own.move.to.class])
}

func (t *table) label(m move) string { return fmt.Sprintf("%.2f", t.values[m.to.class]) }

func (t *table) reason(own turn) string {
	if own.explored {
		return "The learner explores: it passes over its best move, and takes " + own.place() + " at random."
	}
	sentence := fmt.Sprintf("The learner takes %s, which has the highest value, %.3f.",
		own.place(), t.values[own.move.to.class])
	if o := t.odds(own.from); o.total() > 1 {
		sentence += fmt.Sprintf(" It picked at random from the %d cells with that value.", o.total())
	}
	return sentence
}
