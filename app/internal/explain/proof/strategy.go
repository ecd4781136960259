package proof

import (
	"cmp"
	"context"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/position"
	"tictac/engine"
)

// A strategy plays the holder's side of a proof.
type strategy struct {
	goal
	solver *engine.Solver
}

// answer returns a move that meets the goal, and by choice one that ends the argument. pairs is the pairing that
// held before the challenger's move, and partner the cell that it gives for that move.
func (s strategy) answer(
	ctx context.Context, p engine.Position, partner engine.Cells, pairs pairing.Pairs,
) (engine.Cell, standing, error) {
	if !exhaustive(p) {
		if cell, found := s.closingMove(p, cmp.Or(explain.Urgent(p), p.Moves()), partner, pairs); found {
			return cell, standing{}, nil
		}
		return bestMove(ctx, s.solver, p)
	}
	moves, err := explain.Moves(ctx, s.solver, p)
	if err != nil {
		return 0, standing{}, err
	}
	cell, found := s.closingMove(p, explain.Sensible(p, moves), partner, pairs)
	if !found {
		cell = explain.Natural(p, moves).Cell
	}
	return cell, standingAmong(p, moves, cell), nil
}

// closingMove looks for a move that reaches a leaf: the partner, or else one that keeps the pairs, or else one
// that makes a new pairing.
func (g goal) closingMove(
	p engine.Position, candidates, partner engine.Cells, pairs pairing.Pairs,
) (engine.Cell, bool) {
	if g.win {
		return 0, false
	}
	ordered := append(slices.Collect((candidates & partner).All()), g.byUrgency(p, candidates&^partner)...)
	for _, find := range [...]finder{never, briefly} {
		for _, cell := range ordered {
			if g.leafAt(position.After(p, cell), pairs, find) != nil {
				return cell, true
			}
		}
	}
	return 0, false
}

// byUrgency orders the holder's moves by how much danger they remove, or in misère play how little they add.
func (g goal) byUrgency(p engine.Position, moves engine.Cells) []engine.Cell {
	rules := p.Game().Rules()
	var weights [engine.MaxCells]float64
	for _, line := range g.dangers(p) {
		for cell := range line.All() {
			weights[cell] += 1 / float64(line.Len()*line.Len())
		}
	}
	cells := slices.Collect(moves.All())
	slices.SortFunc(cells, func(a, b engine.Cell) int {
		heavierFirst := cmp.Compare(weights[b], weights[a])
		if rules.Misere {
			heavierFirst = -heavierFirst
		}
		return cmp.Or(heavierFirst, cmp.Compare(a, b))
	})
	return cells
}
