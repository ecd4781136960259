package proof

import (
	"context"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
	"tictac/engine"
)

// Step is one move of a line of play, and what there is to say about it.
type Step struct {
	// Board is the board after the move.
	Board    string
	Mark     engine.Mark
	Cell     engine.Cell
	Claim    explain.Claim
	Sentence string
}

// standing is what has been proved about a move. The zero value claims nothing.
type standing struct {
	proved bool
	// before and after are the mover's prospects.
	before, after explain.Prospect
	// keeping is the number of moves that keep the prospect, or 0 if they were not counted.
	keeping int
	// longest is whether the move is proved to put a loss off for as long as any.
	longest bool
}

// exhaustive reports whether every move of a game can be valued, with its length.
func exhaustive(p engine.Position) bool { return p.Game().Rules().Size() <= engine.MaxExhaustiveCells }

func newStep(p engine.Position, cell engine.Cell, s standing) Step {
	board := p.Game().Format(position.After(p, cell).Board())
	step := Step{Board: board, Mark: p.Turn(), Cell: cell, Claim: explain.ClaimFor(p, cell)}
	step.Sentence = sentence(p, step, s)
	return step
}

// standingAmong compares a move with all the moves of its position.
func standingAmong(p engine.Position, moves []engine.Move, cell engine.Cell) standing {
	best := explain.Natural(p, moves)
	chosen := moves[slices.IndexFunc(moves, func(move engine.Move) bool { return move.Cell == cell })]
	s := standing{proved: true, before: explain.ProspectOfMove(p, best), after: explain.ProspectOfMove(p, chosen)}
	s.longest = s.before == explain.Loss && chosen.Value == best.Value
	for _, move := range moves {
		if move.Value.Verdict == best.Value.Verdict {
			s.keeping++
		}
	}
	return s
}

// bestMove returns the move of the main line. Up to 16 cells, links depend on its being the natural one.
func bestMove(ctx context.Context, solver *engine.Solver, p engine.Position) (engine.Cell, standing, error) {
	if exhaustive(p) {
		moves, err := explain.Moves(ctx, solver, p)
		if err != nil {
			return 0, standing{}, err
		}
		cell := explain.Natural(p, moves).Cell
		return cell, standingAmong(p, moves, cell), nil
	}
	move, err := solver.BestMove(ctx, p)
	if err != nil {
		return 0, standing{}, err
	}
	prospect := explain.ProspectOfMove(p, move)
	s := standing{proved: true, before: prospect, after: prospect}
	if urgent := explain.Urgent(p); urgent != 0 && !urgent.Has(move.Cell) {
		return position.FirstCell(urgent), s, nil
	}
	return move.Cell, s, nil
}

// describe words a given move. On a large board it leaves the move unjudged, since that could take a long search.
func describe(ctx context.Context, solver *engine.Solver, p engine.Position, cell engine.Cell) (Step, error) {
	if !exhaustive(p) {
		return newStep(p, cell, standing{}), nil
	}
	moves, err := explain.Moves(ctx, solver, p)
	if err != nil {
		return Step{}, err
	}
	return newStep(p, cell, standingAmong(p, moves, cell)), nil
}
