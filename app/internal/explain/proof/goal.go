package proof

import (
	"tictac/app/internal/explain"
	"tictac/engine"
)

// A goal is what a proof shows: that the holder wins, or else never loses, whatever the challenger plays.
type goal struct {
	holder engine.Mark
	win    bool
}

func (g goal) challenger() engine.Mark { return g.holder.Other() }

func (g goal) metBy(rules engine.Rules, verdict engine.Verdict) bool {
	prospect := explain.ProspectOf(rules, g.holder, verdict)
	return prospect == explain.Win || prospect == explain.Draw && !g.win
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
