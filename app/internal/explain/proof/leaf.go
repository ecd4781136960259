package proof

import (
	"context"
	"fmt"

	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/engine"
)

// Leaf is a reason, plain to see without a search, why a proof need go no further.
type Leaf struct {
	Sentence string
	// Pairs are set if the reason is a pairing.
	Pairs pairing.Pairs `json:",omitempty"`
}

// A finder looks for pairs that cover some lines.
type finder func(lines []engine.Cells) (pairing.Pairs, bool)

func never([]engine.Cells) (pairing.Pairs, bool) { return nil, false }

func briefly(lines []engine.Cells) (pairing.Pairs, bool) {
	return pairing.Find(context.Background(), lines, pairing.Brief)
}

// thoroughly finds nothing once ctx has ended, so its caller must check for that.
func thoroughly(ctx context.Context) finder {
	return func(lines []engine.Cells) (pairing.Pairs, bool) { return pairing.Find(ctx, lines, pairing.Thorough) }
}

// leafAt returns the reason why the goal is plainly met, or nil. It keeps to the pairs shown before if they still
// serve, and otherwise looks for others.
func (g goal) leafAt(p engine.Position, before pairing.Pairs, find finder) *Leaf {
	rules := p.Game().Rules()
	if result, over := p.Outcome(); over {
		switch {
		case !g.metBy(rules, result):
			return nil
		case result == engine.Draw:
			return &Leaf{Sentence: "The game is drawn."}
		}
		return &Leaf{Sentence: fmt.Sprintf("%v has won.", g.holder)}
	}
	if p.Turn() == g.challenger() {
		completing, threats := explain.Completions(p, p.Turn()), explain.Completions(p, g.holder)
		switch {
		case rules.Misere && completing == p.Moves():
			return &Leaf{Sentence: fmt.Sprintf("Every move left to %v completes a line.", p.Turn())}
		case !rules.Misere && completing == 0 && threats.Len() > 1:
			return &Leaf{Sentence: fmt.Sprintf("%v cannot stop %s.", p.Turn(), allThreats(threats.Len()))}
		}
	}
	if g.win {
		return nil
	}
	return g.pairingAt(p, before, find)
}

// pairingAt returns the leaf of a position where the challenger has no line left, or all of them are paired.
func (g goal) pairingAt(p engine.Position, before pairing.Pairs, find finder) *Leaf {
	rules, lines := p.Game().Rules(), g.dangers(p)
	if lines == nil {
		return &Leaf{Sentence: g.noLineSentence(rules)}
	}
	if before.Cover(lines) {
		return &Leaf{g.pairingSentence(rules), before.Trimmed(lines)}
	}
	if pairs, found := find(lines); found {
		return &Leaf{g.pairingSentence(rules), pairs}
	}
	return nil
}

func (g goal) noLineSentence(rules engine.Rules) string {
	finisher := g.finisher(rules)
	sentence := fmt.Sprintf("No line is left for %v: each one has an %v on it", finisher, finisher.Other())
	if rules.Misere {
		return fmt.Sprintf("%s, so %v can never be made to complete one.", sentence, finisher)
	}
	return sentence + "."
}

func (g goal) pairingSentence(rules engine.Rules) string {
	return fmt.Sprintf("Every line that %v could still complete holds one of these pairs "+
		"(two cells with the same letter). %s", g.finisher(rules), g.pairingPlan(rules))
}

// pairingLegend explains, once for them all, the pairs of several boards.
func (g goal) pairingLegend(rules engine.Rules) string {
	return fmt.Sprintf("Every line that %v could still complete then holds a pair. %s",
		g.finisher(rules), g.pairingPlan(rules))
}

// In misère play the holder must never own a whole pair. Opening a pair is the last resort, so it happens with an
// even number of cells left, all in pairs. From then on the holder has at most one cell to avoid and, at each
// turn, at least two to choose from.
func (g goal) pairingPlan(rules engine.Rules) string {
	if rules.Misere {
		return fmt.Sprintf("%v stays safe by never taking both cells of a pair. It plays outside the pairs, "+
			"or in a pair that %v has started. It starts a pair only when there is no other cell.",
			g.holder, g.challenger())
	}
	return fmt.Sprintf("Whenever %v takes one cell of a pair, %v takes the other.", g.challenger(), g.holder)
}

// pairs returns a leaf's pairing; there is none without a leaf.
func (l *Leaf) pairs() pairing.Pairs {
	if l == nil {
		return nil
	}
	return l.Pairs
}
