package learn

import (
	"cmp"
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Mistake is a position in which the learner may throw away a win or a draw.
type Mistake struct {
	Board engine.Board
	// Chance is that of any wrong move there.
	Chance float64
	// Cell is the likeliest of them, unless it Resigns. That turns what it Had into what it Has.
	Cell     engine.Cell
	Resigns  bool `json:",omitempty"`
	Had, Has explain.Prospect

	frequency float64
}

// mistakes looks at the choices that some opponent can lead the learner to, and counts them. The mistakes that it
// makes most often against a random player come first.
func (t *trainer) mistakes() (list []Mistake, choices int) {
	for class, chance := range t.reach(between(t.side, t.odds, anyMove)) {
		n := t.classes[class]
		if chance == 0 || !n.hasChoice(t.side) {
			continue
		}
		choices++
		if mistake := mistakeAt(n, t.odds(n)); mistake.Chance > 0 {
			mistake.frequency = chance * mistake.Chance
			list = append(list, mistake)
		}
	}
	slices.SortStableFunc(list, func(a, b Mistake) int { return cmp.Compare(b.frequency, a.frequency) })
	return list, choices
}

func mistakeAt(n *node, o odds) Mistake {
	mistake := Mistake{Board: n.Board(), Had: n.prospect(n.Turn()), Has: explain.Loss}
	if o.total() == 0 {
		if mistake.Resigns = true; mistake.Had != explain.Loss {
			mistake.Chance = 1
		}
		return mistake
	}
	wrong, likeliest := 0, 0
	for i, m := range n.moves {
		if m.to.verdict == n.verdict {
			continue
		}
		if wrong += o[i]; o[i] > likeliest {
			likeliest, mistake.Cell, mistake.Has = o[i], m.cell, m.to.prospect(n.Turn())
		}
	}
	mistake.Chance = float64(wrong) / float64(o.total())
	return mistake
}
