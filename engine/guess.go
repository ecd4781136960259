package engine

import (
	"context"
	"math"

	"tictac/engine/internal/prove"
)

// guessBudget is the nodes that a guess spends on the most promising move. Each
// later move gets half as many, down to a glance.
const guessBudget = 2048

// Guess returns a plausible move within a moment, at any size. It prefers a move
// that is proved to win, then one that is proved not to lose, and shuns those that
// are proved to lose, using all that earlier searches have found. So it takes a win
// and blocks a loss, and in misère completes a line only if it must; but the move
// need not keep the verdict. A finished game is an error.
func (s *Solver) Guess(p Position) (Cell, error) {
	if err := s.check(p); err != nil {
		return 0, err
	}
	if p.Moves() == 0 {
		return 0, errGameOver
	}
	if s.sweep != nil && s.sweep.Reached(p.board.Marks()) {
		move, err := s.BestMove(context.Background(), p)
		return move.Cell, err
	}
	if err := s.needProver(); err != nil {
		return 0, err
	}
	return s.guess(p), nil
}

func (s *Solver) guess(p Position) (best Cell) {
	bestRating := math.MinInt
	for rank, cell := range s.rankMoves(p) {
		if rating := s.rate(p.after(cell), max(uint64(guessBudget)>>rank, glanceBudget)); rating > bestRating {
			best, bestRating = cell, rating
		}
	}
	return best
}

// rate scores a position for the player who has just moved, by what a budget can
// prove. Quick wins and slow losses score higher.
func (s *Solver) rate(p Position, budget uint64) int {
	const unknown, safe, decided = 0, 1, 2 * prove.Unlimited
	// Without a context that can end there is no error.
	loss, _ := s.askAfter(context.Background(), p, p.turn, prove.Unlimited, budget)
	if loss.Result == prove.Wins {
		return loss.Plies - decided
	}
	win, _ := s.askAfter(context.Background(), p, p.turn.Other(), prove.Unlimited, budget)
	switch {
	case win.Result == prove.Wins:
		return decided - win.Plies
	case loss.Result == prove.Fails:
		return safe
	}
	return unknown
}
