package explain

import (
	"context"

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

// Score is a textbook game value: +1 if the first player (MAX) wins, -1 if the
// second (MIN) does, 0 for a draw. Bounds may also be ±Infinity.
type Score int8

// Infinity is beyond every game value.
const Infinity Score = 2

func (s Score) String() string { return [...]string{"−∞", "−1", "0", "+1", "+∞"}[s+Infinity] }

func scoreOf(rules engine.Rules, verdict engine.Verdict) Score {
	return Score(ProspectOf(rules, rules.First, verdict))
}

// An orderer lists moves for a search.
type orderer struct {
	solver  *engine.Solver
	order   Order
	merge   bool
	weights []int
}

func newOrderer(solver *engine.Solver, order Order, merge bool) orderer {
	return orderer{solver, order, merge, lineCounts(solver.Game())}
}

func (o orderer) branches(ctx context.Context, p engine.Position) ([]branch, error) {
	list := branches(p, o.merge)
	if o.order == ReadingOrder {
		return list, nil
	}
	var priority [engine.MaxExhaustiveCells]int
	copy(priority[:], o.weights)
	if o.order != CentreFirst {
		for move, err := range o.solver.Moves(ctx, p) {
			if err != nil {
				return nil, err
			}
			priority[move.Cell] = merit(p, move)
			if o.order == WorstFirst {
				priority[move.Cell] *= -1
			}
		}
	}
	// An insertion sort: stable, and the quickest for so few moves.
	for i := 1; i < len(list); i++ {
		for j := i; j > 0 && priority[list[j].cell] > priority[list[j-1].cell]; j-- {
			list[j], list[j-1] = list[j-1], list[j]
		}
	}
	return list, nil
}
