package position

import (
	"slices"

	"tictac/engine"
)

// Branch is a move, and how many symmetric moves it stands for, itself included.
type Branch struct {
	Cell  engine.Cell
	Twins int
}

// AppendBranches appends a position's moves in reading order. With merge, a move
// that gives an image of an earlier move's board is counted with that move.
func AppendBranches(list []Branch, p engine.Position, merge bool) []Branch {
	var seen []engine.Board
	if merge {
		seen = make([]engine.Board, 0, engine.MaxExhaustiveCells)
	}
	start := len(list)
	for cell := range p.Moves().All() {
		if merge {
			canonical, _ := p.Game().Canonical(p.Board().With(cell, p.Turn()))
			if i := slices.Index(seen, canonical); i >= 0 {
				list[start+i].Twins++
				continue
			}
			seen = append(seen, canonical)
		}
		list = append(list, Branch{cell, 1})
	}
	return list
}
