package engine

import (
	"cmp"
	"context"
	"errors"
	"iter"
)

// Solver finds the values of one game's positions, and remembers what it has
// found, even from a search that was stopped. It is not safe for concurrent use.
type Solver struct {
	// MemoryLimit caps the solver's tables, in bytes; 0 means a default that
	// keeps a whole program under 256 MB. Set it before the first search.
	MemoryLimit int
	// Progress, if set, is called many times a second during a search, on the
	// searching goroutine, with the number of positions the solver has visited
	// so far. It may cancel the search's context.
	Progress func(visited uint64)

	game    *Game
	known   map[Board]Value
	sweep   *sweep
	visited uint64
}

// NewSolver returns a solver for a game.
func NewSolver(g *Game) *Solver { return &Solver{game: g, known: map[Board]Value{}} }

// Game returns the game that the solver solves.
func (s *Solver) Game() *Game { return s.game }

// Move is a legal move, and the value of the position after it.
type Move struct {
	Cell  Cell
	Value Value
}

// Solve returns the exact value of a position. If ctx ends first, it returns
// the context's error and no verdict.
func (s *Solver) Solve(ctx context.Context, p Position) (Value, error) {
	if p.game != s.game && (p.game == nil || p.game.rules != s.game.rules) {
		return Value{}, errors.New("the position belongs to another game")
	}
	if result, over := p.Outcome(); result == Draw {
		return Value{Draw, NoPlies}, nil
	} else if over {
		return Value{result, 0}, nil
	}
	if s.game.rules.Size() <= MaxExhaustiveCells {
		marks := p.board.Marks()
		if s.sweep == nil || s.sweep.marks >= marks {
			if err := s.sweepTo(ctx, marks); err != nil {
				return Value{}, err
			}
		}
		return s.sweep.value(p, marks), nil
	}
	key, _ := s.game.Canonical(p.board)
	if value, ok := s.known[key]; ok {
		return value, nil
	}
	if err := ctx.Err(); err != nil {
		return Value{}, err
	}
	best, bestScore := Value{}, -2*MaxCells
	for move, err := range s.Moves(ctx, p) {
		if err != nil {
			return Value{}, err
		}
		score := 0
		if move.Value.Verdict != Draw {
			move.Value.Plies++
			score = MaxCells + 1 - move.Value.Plies
			if s.game.rules.Winner(move.Value.Verdict) != p.turn {
				score = -score
			}
		}
		if score > bestScore {
			best, bestScore = move.Value, score
		}
	}
	s.known[key] = best
	return best, nil
}

// Moves yields each legal move of a position once, as soon as its value is
// proved. Up to [MaxExhaustiveCells] they come in reading order. If ctx ends,
// the last pair yielded holds the error.
func (s *Solver) Moves(ctx context.Context, p Position) iter.Seq2[Move, error] {
	return func(yield func(Move, error) bool) {
		for cell := range p.Moves().All() {
			next, _ := p.Play(cell)
			value, err := s.Solve(ctx, next)
			if !yield(Move{cell, value}, err) || err != nil {
				return
			}
		}
	}
}

func (s *Solver) sweepTo(ctx context.Context, marks int) (err error) {
	if err = stopped(ctx); err != nil {
		return err
	}
	if s.sweep == nil {
		if s.sweep, err = newSweep(s.game, cmp.Or(s.MemoryLimit, 128<<20)); err != nil {
			return err
		}
	}
	return s.sweep.reach(ctx, marks, s.report)
}
