package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
)

const (
	// The garbage collector lets a heap grow to twice what is in use.
	defaultMemoryLimit = 96 << 20
	// With less than this, a proving search would forget faster than it learns.
	minProverBytes = 64 << 10

	// On boards of more than quickSweepCells the sweep takes long enough that
	// a solver first spends up to shortcutBudget nodes on proving searches.
	quickSweepCells = 12
	shortcutBudget  = 2000
)

// Solver finds the values of one game's positions, and remembers what it has
// found, even from a search that was stopped. It is not safe for concurrent use.
type Solver struct {
	// MemoryLimit caps the solver's tables, in bytes; 0 means a default that
	// keeps a whole program under 256 MB. Set it before the first search. A limit
	// too small to work with makes the search return an error.
	MemoryLimit int
	// Progress, if set, is called many times a second during a search, on the
	// searching goroutine, with the number of positions the solver has visited
	// so far. It may cancel the search's context, but must not use the solver.
	Progress func(visited uint64)

	game    *Game
	sweep   *sweep
	prover  *prover
	visited uint64
}

// NewSolver returns a solver for a game.
func NewSolver(g *Game) *Solver { return &Solver{game: g} }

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
	if !s.owns(p) {
		return Value{}, errOtherGame
	}
	if value, over := p.finalValue(); over {
		return value, nil
	}
	if s.game.rules.Size() > MaxExhaustiveCells {
		if err := s.needProver(); err != nil {
			return Value{}, err
		}
		return s.prover.solve(ctx, p)
	}
	marks := p.board.Marks()
	if s.sweep == nil || s.sweep.marks >= marks {
		if value, ok, err := s.shortcut(ctx, p); ok || err != nil {
			return value, err
		}
		if err := s.sweepTo(ctx, marks); err != nil {
			return Value{}, err
		}
	}
	return s.sweep.value(p, marks), nil
}

// Moves yields each legal move of a position once, as soon as its value is
// proved. Up to [MaxExhaustiveCells] they come in reading order. If ctx ends,
// the last pair yielded holds the error.
func (s *Solver) Moves(ctx context.Context, p Position) iter.Seq2[Move, error] {
	return func(yield func(Move, error) bool) {
		switch {
		case !s.owns(p):
			yield(Move{}, errOtherGame)
		case s.game.rules.Size() <= MaxExhaustiveCells:
			for cell := range p.Moves().All() {
				value, err := s.Solve(ctx, p.after(cell))
				if !yield(Move{cell, value}, err) || err != nil {
					return
				}
			}
		default:
			if err := s.needProver(); err != nil {
				yield(Move{}, err)
				return
			}
			s.prover.moves(ctx, p, yield)
		}
	}
}

var errOtherGame = errors.New("the position belongs to another game")

func (s *Solver) owns(p Position) bool {
	return p.game == s.game || p.game != nil && p.game.rules == s.game.rules
}

// shortcut tries to spare a small game its sweep, and reports whether it found
// the value, plies and all.
func (s *Solver) shortcut(ctx context.Context, p Position) (value Value, ok bool, err error) {
	if s.sweep != nil || s.game.rules.Size() <= quickSweepCells {
		return Value{}, false, nil
	}
	if err := s.needProver(); err != nil {
		return Value{}, false, err
	}
	if s.prover.visited >= shortcutBudget {
		return Value{}, false, nil
	}
	q := newInquiry(p)
	value, err = s.prover.advance(ctx, &q, shortcutBudget)
	return value, value.Verdict == Draw || value.Plies > 0, err
}

func (s *Solver) needProver() error {
	if s.prover != nil {
		return nil
	}
	if err := s.afford(minProverBytes); err != nil {
		return err
	}
	s.prover = newProver(s.game, s.memoryLimit()/pageBytes, s.report)
	return nil
}

func (s *Solver) sweepTo(ctx context.Context, marks int) error {
	if err := stopped(ctx); err != nil {
		return err
	}
	if s.sweep == nil {
		if err := s.afford(indexBytes(s.game)); err != nil {
			return err
		}
		x := newIndex(s.game)
		if err := s.afford(indexBytes(s.game) + x.size); err != nil {
			return err
		}
		s.sweep, s.prover = newSweep(x), nil
	}
	return s.sweep.reach(ctx, marks, s.report)
}

func (s *Solver) memoryLimit() int { return cmp.Or(s.MemoryLimit, defaultMemoryLimit) }

func (s *Solver) afford(bytes int) error {
	if limit := s.memoryLimit(); bytes > limit {
		return fmt.Errorf("a memory limit of %d bytes is too small: this search needs at least %d", limit, bytes)
	}
	return nil
}
