package learn

import (
	"fmt"
	"math/rand/v2"

	"tictac/app/internal/explain"
	"tictac/app/internal/words"
	"tictac/engine"
)

// menace is Michie's machine of matchboxes: a box for each board where it has a choice, and in it beads for each move.
type menace struct {
	side engine.Mark
	// beads are kept by the kind of move.
	beads   []int
	rewards map[explain.Prospect]int
}

func newMenace(g *graph, side engine.Mark, s Settings) *menace {
	const stages = 4
	m := &menace{side: side, beads: make([]int, g.kinds+1)}
	m.rewards = map[explain.Prospect]int{explain.Win: s.OnWin, explain.Draw: s.OnDraw, explain.Loss: -s.OnLoss}
	for _, n := range g.classes {
		quarters := stages - n.Board().Marks()/2
		for _, move := range n.moves {
			m.beads[move.kind] = (s.Beads*quarters + stages - 1) / stages
		}
	}
	return m
}

func (m *menace) odds(n *node) (o odds) {
	if !n.hasChoice(m.side) {
		return anyMove(n)
	}
	for i, move := range n.moves {
		if !move.twin {
			o[i] = m.beads[move.kind]
		}
	}
	return o
}

func (*menace) explore(*node, *rand.PCG) odds { return odds{} }

func (m *menace) learn(g *game, changed func(turn, string)) {
	reward := m.rewards[g.result]
	for _, t := range g.turns {
		if t.move == nil || !t.from.hasChoice(m.side) {
			continue
		}
		before := m.beads[t.move.kind]
		m.beads[t.move.kind] = max(0, before+reward)
		if changed != nil {
			changed(t, describeReward(t, g.result, before, m.beads[t.move.kind]))
		}
	}
}

func describeReward(t turn, result explain.Prospect, before, after int) string {
	if before == after {
		return fmt.Sprintf("No update: with these settings a %v leaves the beads for %s as they are.", result, t.place())
	}
	verb, sign, change := "adds", "+", after-before
	if result == explain.Loss {
		verb, sign, change = "takes away", "−", before-after
	}
	return fmt.Sprintf("Update: the %v %s %s for %s in this box. That makes %s %s %d = %s.", result, verb,
		words.Count(change, "bead"), t.place(), words.Number(before), sign, change, words.Number(after))
}

func (m *menace) label(move move) string {
	if move.twin {
		return ""
	}
	return words.Number(m.beads[move.kind])
}

func (m *menace) reason(t turn) string {
	if t.move == nil {
		return "MENACE opens the box for this board. It is empty, so MENACE resigns."
	}
	o := m.odds(t.from)
	return fmt.Sprintf("MENACE opens the box for this board, and draws a bead for %s. The chance of that was %s in %s.",
		t.place(), m.label(*t.move), words.Number(o.total()))
}
