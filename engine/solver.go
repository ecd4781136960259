package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
	misereSearch "tictac/engine/internal/prove/misere"
	normalSearch "tictac/engine/internal/prove/normal"
	"tictac/engine/internal/sweep"
)

const (
	// The garbage collector lets a heap grow to twice what is in use.
	defaultMemoryLimit = 96 << 20
	// With less than this, a proving search would forget faster than it learns.
	minProverBytes = 64 << 10
	// Cores take turns at one table, so more than these would mostly wait.
	mostCores = 8

	// On boards of more than quickSweepCells the sweep takes long enough that
	// a solver first spends up to shortcutBudget nodes on proving searches.
	quickSweepCells = 12
	shortcutBudget  = 2000
)

// Solver finds the values of one game's positions, and remembers what it has
// found, even from a search that was stopped. It is not safe for concurrent use.
// Solvers come from [NewSolver]: the zero value returns errors.
type Solver struct {
	// MemoryLimit caps the solver's tables, in bytes; 0 means a default that
	// keeps a whole program under 256 MB. Set it before the first search. A limit
	// too small to work with makes the search return an error.
	MemoryLimit int
	// Progress, if set, is called many times a second during a search, on the
	// caller's goroutine, with the number of positions the solver has visited
	// so far. It may cancel the search's context, but must not use the solver.
	Progress func(visited uint64)
	// Cores is how many cores a long proof in normal play may use, up to 8; 0
	// means one. They share the tables, but each extra core takes a thirty-second
	// of the memory limit on top. No verdict depends on it.
	Cores int

	game     *Game
	sweep    *sweep.Sweep
	prover   prove.Prover
	meter    prove.Meter
	visited  uint64
	promises map[promise]int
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
	if err := s.check(p); err != nil {
		return Value{}, err
	}
	if value, over := p.finalValue(); over {
		return value, nil
	}
	if s.game.rules.Size() > MaxExhaustiveCells {
		if err := s.needProver(); err != nil {
			return Value{}, err
		}
		return s.proveValue(ctx, p)
	}
	marks := p.board.Marks()
	if s.sweep == nil || !s.sweep.Reached(marks) {
		if value, ok, err := s.shortcut(ctx, p); ok || err != nil {
			return value, err
		}
		if err := s.sweepTo(ctx, marks); err != nil {
			return Value{}, err
		}
	}
	return s.sweptValue(p), nil
}

// Moves yields each legal move of a position once, as soon as its value is
// proved. Up to [MaxExhaustiveCells] they come in reading order. If ctx ends,
// the last pair yielded holds the error.
func (s *Solver) Moves(ctx context.Context, p Position) iter.Seq2[Move, error] {
	return func(yield func(Move, error) bool) {
		switch err := s.check(p); {
		case err != nil:
			yield(Move{}, err)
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
			s.proveMoves(ctx, p, yield)
		}
	}
}

// check refuses a position that the solver cannot be asked about.
func (s *Solver) check(p Position) error {
	switch {
	case s.game == nil:
		return errors.New("the solver has no game: make it with NewSolver")
	case p.game != s.game && (p.game == nil || p.game.rules != s.game.rules):
		return errors.New("the position belongs to another game")
	}
	return s.game.check()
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
	if s.meter.Visited >= shortcutBudget {
		return Value{}, false, nil
	}
	q := newValuation(p)
	value, err = s.advance(ctx, &q, shortcutBudget)
	return value, value.Verdict == Draw || value.Plies > 0, err
}

func (s *Solver) needProver() error {
	if s.prover != nil {
		return nil
	}
	if err := s.afford(minProverBytes); err != nil {
		return err
	}
	s.startProver(s.memoryLimit())
	return nil
}

func (s *Solver) startProver(bytes int) {
	if s.game.rules.Misere {
		s.prover = misereSearch.New(&s.game.grid, bytes, &s.meter)
	} else {
		s.prover = normalSearch.New(&s.game.grid, bytes, &s.meter)
	}
}

func (s *Solver) sweepTo(ctx context.Context, marks int) error {
	if err := stopped(ctx); err != nil {
		return err
	}
	if s.sweep == nil {
		fresh, err := sweep.New(&s.game.grid, s.game.rules.Misere, s.afford)
		if err != nil {
			return err
		}
		s.sweep, s.prover = fresh, nil
	}
	return s.sweep.Reach(marks, func(visited int) error { return s.report(ctx, visited) })
}

// sweptValue needs a position that the sweep has reached.
func (s *Solver) sweptValue(p Position) Value {
	rules := &s.game.rules
	first, second := p.board.Cells(rules.First), p.board.Cells(rules.First.Other())
	switch outcome, plies := s.sweep.Value(geometry.Cells(first), geometry.Cells(second)); {
	case outcome > 0:
		return Value{rules.winFor(p.turn), plies}
	case outcome < 0:
		return Value{rules.winFor(p.turn.Other()), plies}
	}
	return Value{Draw, NoPlies}
}

func (s *Solver) memoryLimit() int { return cmp.Or(s.MemoryLimit, defaultMemoryLimit) }

func (s *Solver) afford(bytes int) error {
	if limit := s.memoryLimit(); bytes > limit {
		return fmt.Errorf("a memory limit of %d bytes is too small: this search needs at least %d", limit, bytes)
	}
	return nil
}
