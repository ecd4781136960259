package proof

import (
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// EqualMoves groups the moves of a position so that an answer to one of a group answers them all. Two moves are
// equal if they give images of one board, if they lie on just the same open lines, or if both lose at once in the
// same way. Groups come in reading order, those that lose at once last.
func EqualMoves(p engine.Position) []engine.Cells {
	var sound, losing []engine.Cells
	open := append(openLines(p, engine.O), openLines(p, engine.X)...)
	var likenesses [engine.MaxCells]likeness
	for cell := range p.Moves().All() {
		like := likenessOf(p, cell, open)
		likenesses[cell] = like
		group := engine.CellsOf(cell)
		for earlier := range (p.Moves() & (group - 1)).All() {
			if like.equals(likenesses[earlier]) {
				group |= engine.CellsOf(earlier)
			}
		}
		if like.losesAtOnce {
			losing = joined(losing, group)
		} else {
			sound = joined(sound, group)
		}
	}
	return append(sound, losing...)
}

// likeness is what can make a move equal to another.
type likeness struct {
	canonical engine.Board
	// lines are the open lines through the cell, by their place in a list.
	lines       []int
	losesAtOnce bool
	// unblocked are the cells where the opponent can then win.
	unblocked engine.Cells
}

func likenessOf(p engine.Position, cell engine.Cell, open []engine.Cells) (like likeness) {
	like.canonical, _ = p.Game().Canonical(p.Board().With(cell, p.Turn()))
	for i, line := range open {
		if line.Has(cell) {
			like.lines = append(like.lines, i)
		}
	}
	switch claim := explain.ClaimFor(p, cell); claim.Tactic {
	case explain.LosesNow:
		like.losesAtOnce = true
	case explain.AllowsWin, explain.BlocksOne:
		like.losesAtOnce, like.unblocked = true, claim.Cells
	}
	return like
}

func (a likeness) equals(b likeness) bool {
	loseAlike := a.losesAtOnce && b.losesAtOnce && a.unblocked == b.unblocked
	return loseAlike || a.canonical == b.canonical || slices.Equal(a.lines, b.lines)
}

// joined adds a group to a list, and merges into one all the groups that it meets.
func joined(groups []engine.Cells, group engine.Cells) []engine.Cells {
	meets := func(other engine.Cells) bool { return other&group != 0 }
	first := slices.IndexFunc(groups, meets)
	if first < 0 {
		return append(groups, group)
	}
	kept := groups[: first+1 : first+1]
	for _, other := range groups[first+1:] {
		if meets(other) {
			kept[first] |= other
		} else {
			kept = append(kept, other)
		}
	}
	kept[first] |= group
	return kept
}
