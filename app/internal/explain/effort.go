package explain

import (
	"context"
	"errors"

	"tictac/engine"
)

// NodeLimit is where counting a search's nodes gives up.
const NodeLimit = 1_000_000

// Memory is what a search remembers.
type Memory uint8

// Each kind of memory includes the one before.
const (
	NoMemory       Memory = iota
	Transpositions        // boards already searched
	Symmetries            // and their images
)

// Effort is the number of nodes that two searches visit with one kind of memory:
// the root and leaves count, a board answered from memory does not. A count above
// NodeLimit means that the search was cut short.
type Effort struct{ Minimax, AlphaBeta int }

// Efforts runs minimax and alpha-beta from a position with each kind of memory.
func Efforts(ctx context.Context, solver *engine.Solver, p engine.Position, order Order) (efforts [3]Effort, err error) {
	for memory := range efforts {
		for _, count := range []*int{&efforts[memory].Minimax, &efforts[memory].AlphaBeta} {
			search := countedSearch{moves: newOrderer(solver, ReadingOrder, false), memory: Memory(memory), known: map[engine.Board]bounds{}}
			// Minimax visits the same nodes in any order, so it need not pay for one.
			if search.prune = count == &efforts[memory].AlphaBeta; search.prune {
				search.moves.order = order
			}
			if _, err := search.value(ctx, p, -Infinity, Infinity); err != nil && err != errNodeLimit {
				return efforts, err
			}
			*count = search.nodes
		}
	}
	return efforts, nil
}

var errNodeLimit = errors.New("too many nodes")

// bounds hold what is known of a value, for the player to move.
type bounds struct{ lower, upper Score }

type countedSearch struct {
	moves  orderer
	prune  bool
	memory Memory
	known  map[engine.Board]bounds
	nodes  int
}

// value is negamax: it returns the score for the player to move.
func (s *countedSearch) value(ctx context.Context, p engine.Position, alpha, beta Score) (Score, error) {
	if s.memory == NoMemory {
		return s.visit(ctx, p, alpha, beta)
	}
	key := p.Board()
	if s.memory == Symmetries {
		key, _ = p.Game().Canonical(key)
	}
	known, seen := s.known[key]
	switch {
	case !seen:
		known = bounds{-Infinity, Infinity}
	case known.lower == known.upper, known.lower >= beta:
		return known.lower, nil
	case known.upper <= alpha:
		return known.upper, nil
	}
	value, err := s.visit(ctx, p, alpha, beta)
	// A value outside the window is only a bound, unless nothing was left out.
	exact := !s.prune || p.Moves() == 0
	if exact || value > alpha {
		known.lower = value
	}
	if exact || value < beta {
		known.upper = value
	}
	s.known[key] = known
	return value, err
}

func (s *countedSearch) visit(ctx context.Context, p engine.Position, alpha, beta Score) (Score, error) {
	if s.nodes++; s.nodes > NodeLimit {
		return 0, errNodeLimit
	}
	if result, over := p.Outcome(); over {
		return Score(ProspectOf(p.Game().Rules(), p.Turn(), result)), nil
	}
	list, err := s.moves.branches(ctx, p)
	if err != nil {
		return 0, err
	}
	best := -Infinity
	for _, by := range list {
		value, err := s.value(ctx, After(p, by.cell), -beta, -max(alpha, best))
		if err != nil {
			return 0, err
		}
		if best = max(best, -value); s.prune && best >= beta {
			break
		}
	}
	return best, nil
}
