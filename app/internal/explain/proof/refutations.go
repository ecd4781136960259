package proof

import (
	"tictac/app/internal/position"
	"tictac/engine"
)

// refutations decide how much of a proof the lines that a reader has seen make up. They never ask a solver: a
// branch counts only if it ends in a leaf, so a finished proof stands by itself, whatever a link claims.
type refutations struct {
	goal
	// Boards are canonical, so what is shown for one counts for its images, and for other orders of its moves.
	seen, leaves map[engine.Board]bool
	// known remembers the answers of proved.
	known map[engine.Board]bool
}

func newRefutations(g goal) *refutations {
	return &refutations{g, map[engine.Board]bool{}, map[engine.Board]bool{}, map[engine.Board]bool{}}
}

func canonical(p engine.Position) engine.Board {
	board, _ := p.Game().Canonical(p.Board())
	return board
}

// add counts a line as seen, as far as it is legal. All lines must be added before the first question.
func (r *refutations) add(p engine.Position, line []engine.Cell) {
	r.seen[canonical(p)] = true
	for _, cell := range line {
		if !p.Moves().Has(cell) {
			return
		}
		p = position.After(p, cell)
		board := canonical(p)
		r.seen[board] = true
		// The search for a pairing is not symmetric, so it runs on the board as the reader saw it.
		if !r.leaves[board] && (p.Turn() != r.holder || p.Moves() == 0) {
			r.leaves[board] = r.leafAt(p, nil, briefly) != nil
		}
	}
}

// proved reports whether the lines that were seen show that the goal is met from a position.
func (r *refutations) proved(p engine.Position) bool {
	board := canonical(p)
	if !r.seen[board] || r.leaves[board] || p.Moves() == 0 {
		return r.leaves[board]
	}
	proved, known := r.known[board]
	if known {
		return proved
	}
	if p.Turn() == r.holder {
		// One good answer is enough.
		proved = r.try(p, p.Moves()).Refuted
	} else {
		proved = true
		for _, group := range EqualMoves(p) {
			proved = proved && r.try(p, group).Refuted
		}
	}
	r.known[board] = proved
	return proved
}

// try says which of some moves were seen, and whether the goal is proved after any of them.
func (r *refutations) try(p engine.Position, moves engine.Cells) Try {
	try := Try{Cells: moves}
	for cell := range moves.All() {
		if next := position.After(p, cell); r.seen[canonical(next)] {
			try.Seen |= engine.CellsOf(cell)
			try.Refuted = try.Refuted || r.proved(next)
		}
	}
	return try
}
