package explain

import (
	"fmt"

	"tictac/engine"
)

// A goal is what a proof shows: that the holder wins, or else never loses, whatever the challenger plays.
type goal struct {
	holder engine.Mark
	win    bool
}

func (g goal) challenger() engine.Mark { return g.holder.Other() }

func (g goal) metBy(rules engine.Rules, verdict engine.Verdict) bool {
	prospect := ProspectOf(rules, g.holder, verdict)
	return prospect == Win || prospect == Draw && !g.win
}

// finisher returns the player whose line would give the challenger the game.
func (g goal) finisher(rules engine.Rules) engine.Mark {
	if rules.Misere {
		return g.holder
	}
	return g.challenger()
}

// dangers returns the empty cells of each line that could still give the challenger the game.
func (g goal) dangers(p engine.Position) []engine.Cells {
	return openLines(p, g.finisher(p.Game().Rules()))
}

// openLines returns the empty cells of each line on which the other player has no mark.
func openLines(p engine.Position, mark engine.Mark) (lines []engine.Cells) {
	own, other := p.Board().Cells(mark), p.Board().Cells(mark.Other())
	for _, line := range p.Game().Lines() {
		if line&other == 0 {
			lines = append(lines, line&^own)
		}
	}
	return lines
}

// Leaf is a reason, plain to see without a search, why a proof need go no further.
type Leaf struct {
	Sentence string
	// Pairs are set if the reason is a pairing.
	Pairs []engine.Cells `json:",omitempty"`
}

// leafAt returns the reason why the goal is plainly met, or nil. It keeps to the pairs shown before if they still
// serve, and otherwise searches with the given effort.
func (g goal) leafAt(p engine.Position, before pairing, effort int) *Leaf {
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
		completing, threats := completions(p, p.Turn()), completions(p, g.holder)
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
	return g.pairingAt(p, before, effort)
}

// pairingAt returns the leaf of a position where the challenger has no line left, or all of them are paired.
func (g goal) pairingAt(p engine.Position, before pairing, effort int) *Leaf {
	rules, lines := p.Game().Rules(), g.dangers(p)
	if lines == nil {
		return &Leaf{Sentence: g.noLineSentence(rules)}
	}
	if before.covers(lines) {
		return &Leaf{g.pairingSentence(rules), before.trimmed(lines)}
	}
	if effort == 0 {
		return nil
	}
	if pairs, found := findPairing(lines, effort); found {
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

// In misère play the holder must never own a whole pair. Opening a pair is the last resort, so it happens with an
// even number of cells left, all in pairs. From then on the holder has at most one cell to avoid and, at each
// turn, at least two to choose from.
func (g goal) pairingSentence(rules engine.Rules) string {
	covered := fmt.Sprintf("Every line that %v could still complete holds one of these pairs.", g.finisher(rules))
	if rules.Misere {
		return fmt.Sprintf("%s %v never has to take both cells of a pair: it plays outside the pairs, or in one that %v "+
			"has started, and starts a pair itself only when nothing else is left.", covered, g.holder, g.challenger())
	}
	return fmt.Sprintf("%s Whenever %v takes one cell of a pair, %v takes the other.", covered, g.challenger(), g.holder)
}

// pairs returns a leaf's pairing; there is none without a leaf.
func (l *Leaf) pairs() pairing {
	if l == nil {
		return nil
	}
	return l.Pairs
}
