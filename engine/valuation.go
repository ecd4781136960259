package engine

import (
	"context"
	"slices"

	"tictac/engine/internal/geometry"
	"tictac/engine/internal/prove"
	normalSearch "tictac/engine/internal/prove/normal"
)

// firstBudget is the nodes that each question gets in the first round. Budgets
// double from round to round, so no hard question holds up an easy one for long.
const firstBudget = 500

// noBudget lets a question take as many nodes as it needs.
const noBudget = prove.NoBudget

// teamBudget is the least budget of a round that is shared among cores. The rounds before
// it take about half a second, and find most wins, which more cores would only slow down.
const teamBudget = 256 * firstBudget

// valuation is the search for one position's value. It asks of each player
// whether they can force a win; if neither can, the position is a draw.
type valuation struct {
	position Position
	// attackers are the players not yet shown to have no win.
	attackers []Mark
	// cells are the moves that lead to the position or to an image of it.
	cells Cells
}

func newValuation(p Position) valuation {
	// If the second player had a winning strategy in normal play, the first could
	// move anywhere and then steal it.
	if p.board == (Board{}) && !p.game.rules.Misere {
		return valuation{position: p, attackers: []Mark{p.turn}}
	}
	return valuation{position: p, attackers: []Mark{p.turn, p.turn.Other()}}
}

// advance spends a budget on each open question. Until the value is proved, it
// returns the zero value.
func (s *Solver) advance(ctx context.Context, q *valuation, budget uint64) (Value, error) {
	if value, over := q.position.finalValue(); over {
		return value, nil
	}
	var open []Mark
	for _, attacker := range q.attackers {
		switch answer, err := s.ask(ctx, q.position.question(attacker), budget); {
		case err != nil:
			return Value{}, err
		case answer.Result == prove.Open:
			open = append(open, attacker)
		case answer.Result == prove.Wins:
			return Value{s.game.rules.winFor(attacker), s.cheapPlies(q.position, attacker, answer.Plies)}, nil
		}
	}
	if q.attackers = open; len(open) == 0 {
		return Value{Draw, NoPlies}, nil
	}
	return Value{}, nil
}

func (s *Solver) proveValue(ctx context.Context, position Position) (Value, error) {
	q := newValuation(position)
	for budget := uint64(firstBudget); ; budget *= 2 {
		if value, err := s.advance(ctx, &q, budget); err != nil || value != (Value{}) {
			return value, err
		}
	}
}

// proveMoves works on all of a position's moves by turns, and yields each as it is
// proved.
func (s *Solver) proveMoves(ctx context.Context, position Position, yield func(Move, error) bool) {
	pending := moveValuations(position)
	for budget := uint64(firstBudget); len(pending) > 0; budget *= 2 {
		var open []valuation
		for _, q := range pending {
			value, err := s.advance(ctx, &q, budget)
			if err != nil {
				yield(Move{}, err)
				return
			}
			if value == (Value{}) {
				open = append(open, q)
				continue
			}
			for cell := range q.cells.All() {
				if !yield(Move{cell, value}, nil) {
					return
				}
			}
		}
		pending = open
	}
}

// moveValuations returns a valuation for each class of symmetric moves.
func moveValuations(p Position) (valuations []valuation) {
	var classes []Board
	for cell := range p.Moves().All() {
		next := p.after(cell)
		class, _ := p.game.Canonical(next.board)
		i := slices.Index(classes, class)
		if i < 0 {
			i = len(classes)
			classes, valuations = append(classes, class), append(valuations, newValuation(next))
		}
		valuations[i].cells |= CellsOf(cell)
	}
	return valuations
}

// question asks whether attacker can force a win from an unfinished position.
func (p Position) question(attacker Mark) prove.Question {
	return prove.Question{
		Mover:     geometry.Cells(p.board.Cells(p.turn)),
		Waiter:    geometry.Cells(p.board.Cells(p.turn.Other())),
		Attacking: attacker == p.turn,
		Plies:     prove.Unlimited,
	}
}

// ask spends about budget nodes on a question.
func (s *Solver) ask(ctx context.Context, q prove.Question, budget uint64) (prove.Answer, error) {
	if err := stopped(ctx); err != nil {
		return prove.Answer{}, err
	}
	s.allow(ctx, budget)
	if team, ok := s.prover.(*normalSearch.Search); ok && s.Cores > 1 && teamBudget <= budget && budget < noBudget {
		answer := team.AskTogether(q, min(s.Cores, mostCores))
		return answer, s.meter.Err
	}
	answer := s.prover.Ask(q)
	return answer, s.meter.Err
}

func (s *Solver) allow(ctx context.Context, budget uint64) {
	s.meter.Report = func(visited int) error { return s.report(ctx, visited) }
	s.meter.Allow(budget)
}
