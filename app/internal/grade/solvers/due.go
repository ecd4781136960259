package solvers

import (
	"context"
	"fmt"
	"iter"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/notation"
	"tictac/engine"
)

// due is the boards that must be answered.
type due struct {
	game *engine.Game
	kind cases.Kind
	// listed has the boards in order, and times how often each is there. Both are nil for all cases.
	listed []engine.Board
	times  map[packed]int
	// lines counts the cases with repeats, and distinct without.
	lines, distinct int
}

// ReadCases reads a file of cases, with or without answers beside them.
func ReadCases(data []byte, rules engine.Rules) (boards []engine.Board, err error) {
	_, err = notation.ReadAnswers(data, options(rules),
		func(e notation.Entry) error {
			boards = append(boards, e.Board)
			return nil
		},
		func(damage *notation.Error) error { return damage })
	return boards, err
}

func (m *Marker) dueFor(ctx context.Context, kind cases.Kind) (*due, error) {
	if known := m.due[kind]; known != nil {
		return known, nil
	}
	d := &due{game: m.solver.Game(), kind: kind, listed: m.task.Listed}
	var err error
	if d.listed == nil && m.task.Sample.N > 0 {
		d.listed, err = cases.Sample(ctx, m.solver, kind, m.task.Sample)
	}
	if err == nil {
		err = d.count(ctx)
	}
	if err != nil {
		return nil, err
	}
	m.due[kind] = d
	return d, nil
}

func (d *due) count(ctx context.Context) error {
	switch {
	case d.listed != nil:
		d.times = map[packed]int{}
		for _, board := range d.listed {
			if !d.kind.Includes(d.game, board) {
				return fmt.Errorf("these answers are moves, but the cases are for verdicts: %s has no move",
					d.game.Format(board))
			}
			d.times[pack(board)]++
		}
		d.lines, d.distinct = len(d.listed), len(d.times)
		return nil
	case d.kind == cases.Verdicts:
		d.lines = cases.Fillings(d.game.Rules())
	default:
		for _, err := range d.boards(ctx) {
			if err != nil {
				return err
			}
			d.lines++
		}
	}
	d.distinct = d.lines
	return nil
}

// wanted returns how many answers a board should have.
func (d *due) wanted(board packed) int {
	switch {
	case d.listed != nil:
		return d.times[board]
	case d.kind.Includes(d.game, board.unpack()):
		return 1
	}
	return 0
}

func (d *due) boards(ctx context.Context) iter.Seq2[engine.Board, error] {
	if d.listed == nil {
		return d.kind.All(ctx, d.game)
	}
	return func(yield func(engine.Board, error) bool) {
		for _, board := range d.listed {
			if !yield(board, nil) {
				return
			}
		}
	}
}
