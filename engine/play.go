package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tictac/engine/internal/prove"
)

// glanceBudget is enough nodes to find an answer that the table holds, or nearly.
const glanceBudget = 16

// BestMove returns one move that keeps the position's verdict, with the value of
// the position after it, and does not solve the other moves. Wherever
// [Solver.Solve] gives the plies, it is a quickest win or a slowest loss. Any other
// winning move keeps within what is left of the last [Bound] or best move of this
// solver's, so the winner makes progress. A finished game is an error.
func (s *Solver) BestMove(ctx context.Context, p Position) (Move, error) {
	value, err := s.Solve(ctx, p)
	if err != nil {
		return Move{}, err
	}
	switch winner := s.game.rules.Winner(value.Verdict); {
	case p.Moves() == 0:
		return Move{}, errGameOver
	case s.game.rules.Size() <= MaxExhaustiveCells:
		return s.firstMoveTo(ctx, p, value.afterBestMove())
	case winner == p.turn:
		return s.winningMove(ctx, p, value)
	case winner == Empty:
		cell, err := s.findMove(ctx, p, p.turn.Other(), prove.Unlimited)
		return moveOrError(cell, value, err)
	case value.Plies != NoPlies:
		// The slowest loss is the one that does not come any sooner.
		cell, err := s.findMove(ctx, p, winner, value.Plies-3)
		return moveOrError(cell, value.afterBestMove(), err)
	}
	cell := s.guess(p)
	after, err := s.Solve(ctx, p.after(cell))
	return moveOrError(cell, after, err)
}

func (v Value) afterBestMove() Value {
	if v.Plies != NoPlies {
		v.Plies--
	}
	return v
}

func moveOrError(cell Cell, value Value, err error) (Move, error) {
	if err != nil {
		return Move{}, err
	}
	return Move{cell, value}, nil
}

var errNoMove = errors.New("no move keeps the verdict: this is a fault in the engine")

func (s *Solver) firstMoveTo(ctx context.Context, p Position, value Value) (Move, error) {
	for move, err := range s.Moves(ctx, p) {
		if err != nil || move.Value == value {
			return moveOrError(move.Cell, value, err)
		}
	}
	return Move{}, errNoMove
}

func (s *Solver) winningMove(ctx context.Context, p Position, value Value) (Move, error) {
	plies, err := value.Plies, error(nil)
	if plies == NoPlies {
		plies, err = s.provedLength(ctx, p, p.turn)
	}
	if err != nil {
		return Move{}, err
	}
	cell, err := s.findMove(ctx, p, p.turn, plies-1)
	if err != nil {
		return Move{}, err
	}
	next := p.after(cell)
	s.promise(next, p.turn, plies-1)
	if value.Plies == NoPlies {
		return Move{cell, Value{value.Verdict, s.cheapPlies(next, p.turn, plies-1)}}, nil
	}
	return Move{cell, value.afterBestMove()}, nil
}

// findMove returns a move after which the mover has their way in the question
// whether attacker wins within so many plies. There must be one. The moves get
// nodes by turns, as valuations do, so the one that the table knows is soon found.
func (s *Solver) findMove(ctx context.Context, p Position, attacker Mark, plies int) (Cell, error) {
	pending := s.rankMoves(p)
	for budget := uint64(glanceBudget); len(pending) > 0; budget *= 2 {
		var open []Cell
		for _, cell := range pending {
			switch answer, err := s.askAfter(ctx, p.after(cell), attacker, plies, budget); {
			case err != nil:
				return 0, err
			case answer.Result == prove.Open:
				open = append(open, cell)
			case (answer.Result == prove.Wins) == (attacker == p.turn):
				return cell, nil
			}
		}
		pending = open
	}
	return 0, errNoMove
}

// askAfter is ask for the position after a move, which may have ended the game.
func (s *Solver) askAfter(
	ctx context.Context, p Position, attacker Mark, plies int, budget uint64,
) (prove.Answer, error) {
	result, over := p.Outcome()
	switch {
	case over && plies >= 0 && result == s.game.rules.winFor(attacker):
		return prove.Answer{Result: prove.Wins}, nil
	case over || plies <= 0:
		return prove.Answer{Result: prove.Fails}, nil
	}
	return s.ask(ctx, p.question(attacker).Within(plies), budget)
}

// rankMoves returns a position's moves, the most promising first.
func (s *Solver) rankMoves(p Position) []Cell {
	merits := s.prover.Merits(p.question(p.turn))
	return slices.SortedStableFunc(p.Moves().All(), func(a, b Cell) int { return cmp.Compare(merits[b], merits[a]) })
}
