package cases

import (
	"cmp"
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// A shortcut is a way to cut a corner in judging a position. The boards on which it matters
// make a [trap]. The zero value cuts none.
type shortcut struct {
	// A full board is a draw: if it is the one given, or if the search reaches it.
	fullGiven, fullReached bool
	// horizon is how many plies ahead a win is seen, if not 0.
	horizon int
	// skipped is a line that does not count.
	skipped engine.Cells
	// The move is given to mover, or to whoever should not have it.
	mover      engine.Mark
	otherMoves bool
	// helped has both players play for the one who moves first.
	helped bool
	// Alpha-beta's bounds stand for values: among the first moves, or in a table.
	boundsAtRoot, boundsStored bool
}

// searches reports whether the engine's values are of no use to a shortcut.
func (s shortcut) searches() bool { return s != shortcut{fullGiven: s.fullGiven, horizon: s.horizon} }

func (s shortcut) turn(p engine.Position) engine.Mark {
	if s.otherMoves {
		return p.Turn().Other()
	}
	return cmp.Or(s.mover, p.Turn())
}

// A score is 1 for a win, 0 for a draw and -1 for a loss.
const infinity = 2

// A search follows a shortcut from one position.
type search struct {
	shortcut
	lines []engine.Cells
	all   engine.Cells
	// lineScore is what a line is worth to whoever completes it.
	lineScore int
	stored    map[[2]engine.Cells]int
}

func (t *trapper) search(s shortcut) *search {
	rules := t.game.Rules()
	r := &search{shortcut: s, all: 1<<rules.Size() - 1, lineScore: 1}
	r.lines = slices.DeleteFunc(slices.Clone(t.game.Lines()), func(line engine.Cells) bool { return line == s.skipped })
	if rules.Misere {
		r.lineScore = -1
	}
	if s.boundsStored {
		r.stored = map[[2]engine.Cells]int{}
	}
	return r
}

// winner returns who wins by a shortcut, or Empty.
func (t *trapper) winner(s shortcut, p engine.Position) engine.Mark {
	r, board := t.search(s), p.Board()
	player, score := p.Turn().Other(), 0
	switch full := board.Marks() == t.game.Rules().Size(); {
	case full && s.fullGiven:
	case r.hasLine(board.Cells(player)):
		score = r.lineScore
	case full:
	case s.boundsStored:
		score = -r.negamax(board.Cells(p.Turn()), board.Cells(player), -infinity, infinity)
	default:
		player = s.turn(p)
		_, score = t.choose(s, p)
	}
	return [...]engine.Mark{player.Other(), engine.Empty, player}[score+1]
}

// choose returns the moves that tie for the best score by a shortcut.
func (t *trapper) choose(s shortcut, p engine.Position) (ties engine.Cells, best int) {
	best = -infinity
	offer := func(cell engine.Cell, score int) {
		if score > best {
			ties, best = 0, score
		}
		if score == best {
			ties |= engine.CellsOf(cell)
		}
	}
	if !s.searches() {
		for _, move := range t.moves(p) {
			score := int(explain.ProspectOfMove(p, move))
			if s.horizon > 0 && move.Value.Plies >= s.horizon {
				score = 0
			}
			offer(move.Cell, score)
		}
		return ties, max(best, -1)
	}
	r, own, other := t.search(s), p.Board().Cells(s.turn(p)), p.Board().Cells(s.turn(p).Other())
	for cell := range (r.all &^ (own | other)).All() {
		switch after := own | engine.CellsOf(cell); {
		case s.helped:
			offer(cell, r.helpedMove(after, other, 1))
		case s.boundsAtRoot:
			offer(cell, r.move(after, other, best, infinity))
		default:
			offer(cell, r.move(after, other, -1, 1))
		}
	}
	return ties, best
}

func (r *search) hasLine(own engine.Cells) bool {
	return slices.ContainsFunc(r.lines, func(line engine.Cells) bool { return own&line == line })
}

// end returns the score of the player who has just moved, if the game is over.
func (r *search) end(own, other engine.Cells) (score int, over bool) {
	full := own|other == r.all
	if !(full && r.fullReached) && r.hasLine(own) {
		return r.lineScore, true
	}
	return 0, full
}

// move scores the board for the player who has just moved.
func (r *search) move(own, other engine.Cells, alpha, beta int) int {
	if score, over := r.end(own, other); over {
		return score
	}
	return -r.negamax(other, own, -beta, -alpha)
}

// negamax is fail-soft alpha-beta, with the cells in reading order.
func (r *search) negamax(own, other engine.Cells, alpha, beta int) int {
	if score, known := r.stored[[2]engine.Cells{own, other}]; known {
		return score
	}
	best := -infinity
	for free := r.all &^ (own | other); free != 0 && best < beta; free &= free - 1 {
		best = max(best, r.move(own|free&-free, other, max(alpha, best), beta))
	}
	if r.stored != nil {
		r.stored[[2]engine.Cells{own, other}] = best
	}
	return best
}

// helpedMove is like move, but scores for the helped player. sign is 1 if that player has just moved.
func (r *search) helpedMove(own, other engine.Cells, sign int) int {
	if score, over := r.end(own, other); over {
		return sign * score
	}
	best := -1
	for free := r.all &^ (own | other); free != 0 && best < 1; free &= free - 1 {
		best = max(best, r.helpedMove(other|free&-free, own, -sign))
	}
	return best
}
