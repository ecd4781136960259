package engine

import (
	"context"
	"slices"
)

// firstBudget is the nodes that each question gets in the first round. Budgets
// double from round to round, so no hard question holds up an easy one for long.
const firstBudget = 500

// inquiry is the search for one position's value. It asks of each player
// whether they can force a win; if neither can, the position is a draw.
type inquiry struct {
	position Position
	// attackers are the players not yet shown to have no win.
	attackers []Mark
	// cells are the moves that lead to the position or to an image of it.
	cells Cells
}

func newInquiry(p Position) inquiry {
	// If the second player had a winning strategy in normal play, the first could
	// move anywhere and then steal it.
	if p.board == (Board{}) && !p.game.rules.Misere {
		return inquiry{position: p, attackers: []Mark{p.turn}}
	}
	return inquiry{position: p, attackers: []Mark{p.turn, p.turn.Other()}}
}

// advance spends a budget on each open question. Until the value is proved, it
// returns the zero value.
func (p *prover) advance(ctx context.Context, q *inquiry, budget uint64) (Value, error) {
	if value, over := q.position.finalValue(); over {
		return value, nil
	}
	if err := stopped(ctx); err != nil {
		return Value{}, err
	}
	var open []Mark
	for _, attacker := range q.attackers {
		switch wins, settled, err := p.canWin(ctx, q.position, attacker, budget); {
		case err != nil:
			return Value{}, err
		case !settled:
			open = append(open, attacker)
		case wins:
			return Value{p.game.rules.winFor(attacker), p.shortestWin(q.position, attacker, pliesBudget)}, nil
		}
	}
	if q.attackers = open; len(open) == 0 {
		return Value{Draw, NoPlies}, nil
	}
	return Value{}, nil
}

func (p *prover) solve(ctx context.Context, position Position) (Value, error) {
	q := newInquiry(position)
	for budget := uint64(firstBudget); ; budget *= 2 {
		if value, err := p.advance(ctx, &q, budget); err != nil || value != (Value{}) {
			return value, err
		}
	}
}

// moves works on all of a position's moves by turns, and yields each as it is
// proved.
func (p *prover) moves(ctx context.Context, position Position, yield func(Move, error) bool) {
	pending := moveInquiries(position)
	for budget := uint64(firstBudget); len(pending) > 0; budget *= 2 {
		var open []inquiry
		for _, q := range pending {
			value, err := p.advance(ctx, &q, budget)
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

// moveInquiries returns an inquiry for each class of symmetric moves.
func moveInquiries(p Position) (inquiries []inquiry) {
	var classes []Board
	for cell := range p.Moves().All() {
		next := p.after(cell)
		class, _ := p.game.Canonical(next.board)
		i := slices.Index(classes, class)
		if i < 0 {
			i = len(classes)
			classes, inquiries = append(classes, class), append(inquiries, newInquiry(next))
		}
		inquiries[i].cells |= CellsOf(cell)
	}
	return inquiries
}
