package solvers

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// Task says which answers are due. The zero value is all cases, of the kind that a file has.
type Task struct {
	// Listed are the boards due. If it is nil they are those of Sample.
	Listed []engine.Board
	Sample cases.Choice
	// Kind, if set, is the only kind of answer accepted.
	Kind cases.Kind
}

// Marker marks files of answers for one task. It is not safe for concurrent use.
type Marker struct {
	solver *engine.Solver
	task   Task
	keys   map[cases.Kind]*key
}

// NewMarker returns a marker, or an error if the game is too large.
func NewMarker(solver *engine.Solver, task Task) (*Marker, error) {
	if err := cases.Check(solver.Game().Rules()); err != nil {
		return nil, err
	}
	return &Marker{solver, task, map[cases.Kind]*key{}}, nil
}

// Mark marks one file. Its error is for a file that cannot be marked at all, or the context's.
func (m *Marker) Mark(ctx context.Context, name string, data []byte) (Report, error) {
	s, err := m.read(ctx, data)
	if err != nil {
		return Report{}, err
	}
	r, err := s.report(name)
	if r.How += ", beside their boards"; s.alone {
		r.How = s.style.String() + ", in the order of the cases"
	}
	if r.Caution == "" && !r.Correct {
		m.caution(&r, s, data)
	}
	return r, cmp.Or(ctx.Err(), err)
}

func (m *Marker) read(ctx context.Context, data []byte) (*sheet, error) {
	game := m.solver.Game()
	head, err := surveyFile(data, game.Rules())
	if err != nil {
		return nil, err
	}
	s := &sheet{alone: head.alone, listed: m.task.Listed}
	if s.form, err = head.settleForm(m.task.Kind, game); err != nil {
		return nil, err
	}
	if s.entries, err = head.entries(data, game.Rules()); err != nil {
		return nil, err
	}
	k, err := m.key(ctx, s.form.kind())
	if err != nil {
		return nil, err
	}
	s.marking = k.newMarking(ctx)
	return s, s.fill()
}

func (m *Marker) key(ctx context.Context, kind cases.Kind) (k *key, err error) {
	if k = m.keys[kind]; k != nil {
		return k, nil
	}
	game, boards := m.solver.Game(), slices.Compact(slices.SortedFunc(slices.Values(m.task.Listed), engine.Board.Compare))
	if i := slices.IndexFunc(boards, func(b engine.Board) bool { return !kind.Includes(game, b) }); i >= 0 {
		return nil, fmt.Errorf("these answers are moves, but the cases are for verdicts: %s has no move",
			game.Format(boards[i]))
	}
	if boards == nil && m.task.Sample.N > 0 {
		if boards, err = cases.Sample(ctx, m.solver, kind, m.task.Sample); err != nil {
			return nil, err
		}
	}
	if boards == nil {
		k, err = keyToAll(ctx, m.solver, kind)
	} else {
		k, err = newKey(ctx, m.solver, kind, boards)
	}
	m.keys[kind] = k
	return k, err
}
