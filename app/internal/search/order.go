package search

import (
	"context"
	"fmt"

	"tictac/app/internal/position"
	"tictac/engine"
)

// Order is the order in which a search tries moves. Ties go by reading order.
type Order uint8

// The orders that can be compared.
const (
	ReadingOrder Order = iota
	CentreFirst        // cells on the most lines first
	BestFirst          // as if the answer were known
	WorstFirst
)

func (o Order) String() string {
	return [...]string{"reading order", "centre first", "best first", "worst first"}[o]
}

// NeedsSolver reports whether the order ranks moves by their true values.
func (o Order) NeedsSolver() bool { return o >= BestFirst }

// Check returns an error if moves cannot be put in this order under some rules.
func (o Order) Check(rules engine.Rules) error {
	if o.NeedsSolver() && rules.Size() > engine.MaxExhaustiveCells {
		return fmt.Errorf("%v needs the true value of every move, which is known on boards of up to %d cells",
			o, engine.MaxExhaustiveCells)
	}
	return nil
}

// priorities hold a number for each cell. The highest is tried first.
type priorities [engine.MaxCells]int

// sort is an insertion sort: stable, and the quickest for so few moves.
func (p *priorities) sort(list []position.Branch) {
	for i := 1; i < len(list); i++ {
		for j := i; j > 0 && p[list[j].Cell] > p[list[j-1].Cell]; j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
}

// fixedPriorities are those of an order that does not depend on the position.
func fixedPriorities(game *engine.Game, order Order) (p priorities) {
	if order == CentreFirst {
		return position.LineCounts(game)
	}
	return p
}

// An orderer lists moves for a search.
type orderer struct {
	solver     *engine.Solver
	order      Order
	merge      bool
	priorities priorities
}

func newOrderer(solver *engine.Solver, s Settings) orderer {
	return orderer{solver, s.Order, s.Merge, fixedPriorities(solver.Game(), s.Order)}
}

// branches lists a position's moves in order, in the space of buffer.
func (o *orderer) branches(
	ctx context.Context, p engine.Position, buffer []position.Branch,
) ([]position.Branch, error) {
	list := position.AppendBranches(buffer[:0], p, o.merge)
	if o.order.NeedsSolver() {
		if err := o.rank(ctx, p); err != nil {
			return nil, err
		}
	}
	if o.order != ReadingOrder {
		o.priorities.sort(list)
	}
	return list, nil
}

func (o *orderer) rank(ctx context.Context, p engine.Position) error {
	for move, err := range o.solver.Moves(ctx, p) {
		if err != nil {
			return err
		}
		o.priorities[move.Cell] = merit(p, move.Value)
		if o.order == WorstFirst {
			o.priorities[move.Cell] *= -1
		}
	}
	return nil
}

// merit ranks values for the player to move: sooner wins first, then draws, then later losses.
func merit(p engine.Position, value engine.Value) int {
	score := int(Settings{}.scoreOf(value.Verdict))
	if !maximises(p) {
		score = -score
	}
	return score * (engine.MaxCells + 1 - value.Plies)
}
