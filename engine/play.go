package engine

import (
	"context"
	"iter"

	"tictac/engine/internal/prove"
)

// BestMove returns one move that keeps the position's verdict, with the value of
// the position after it, and does not solve the other moves. Wherever
// [Solver.Solve] gives the plies, it is a quickest win or a slowest loss. A
// finished game is an error.
func (s *Solver) BestMove(ctx context.Context, p Position) (Move, error) {
	value, err := s.Solve(ctx, p)
	if err != nil {
		return Move{}, err
	}
	guess, err := s.Guess(p)
	if err != nil {
		return Move{}, err
	}
	if value.Plies == NoPlies && s.game.rules.Winner(value.Verdict) == p.turn.Other() {
		after, err := s.Solve(ctx, p.after(guess))
		return Move{guess, after}, err
	}
	var best Move
	for move, err := range s.Moves(ctx, p) {
		if err != nil {
			return Move{}, err
		}
		if move.Value.Verdict != value.Verdict {
			continue
		}
		best = move
		if value.Plies == NoPlies || move.Value.Plies == value.Plies-1 {
			break
		}
	}
	return best, nil
}

// Guess returns a plausible move at once, at any size, and proves nothing. It
// takes a win and blocks a loss, and in misère completes a line only if it must.
// A finished game is an error.
func (s *Solver) Guess(p Position) (Cell, error) {
	if err := s.check(p); err != nil {
		return 0, err
	}
	if p.Moves() == 0 {
		return 0, errGameOver
	}
	return Cell(prove.Guess(&s.game.grid, s.game.rules.Misere, p.question(p.turn)).First()), nil
}

// Bound is a proved limit on the length of a win.
type Bound struct {
	// Plies is the most moves, by both players, that the winner needs.
	Plies int
	// Exact is whether the loser can also hold out that long.
	Exact bool
}

// Bounds works out the length of a win. It yields ever tighter bounds, the last
// of them exact, and nothing for a draw. If ctx ends, the last pair yielded
// holds the error, and the bounds before it stand.
func (s *Solver) Bounds(ctx context.Context, p Position) iter.Seq2[Bound, error] {
	return func(yield func(Bound, error) bool) {
		value, err := s.Solve(ctx, p)
		switch {
		case err != nil:
			yield(Bound{}, err)
			return
		case value.Verdict == Draw:
			return
		case value.Plies != NoPlies:
			yield(Bound{value.Plies, true}, nil)
			return
		}
		winner := s.game.rules.Winner(value.Verdict)
		plies := p.Moves().Len()
		if moverEnds := (winner == p.turn) != s.game.rules.Misere; moverEnds != (plies%2 == 1) {
			plies--
		}
		if !yield(Bound{Plies: plies}, nil) {
			return
		}
		for budget := uint64(pliesBudget); ; budget *= 2 {
			exact, err := s.shortestWin(ctx, p.question(winner), budget)
			if err != nil {
				yield(Bound{}, err)
				return
			}
			if exact != NoPlies {
				yield(Bound{exact, true}, nil)
				return
			}
		}
	}
}
