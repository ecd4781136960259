package search

import (
	"context"
	"fmt"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Truth is the solver's opinion of a move that a search chose.
type Truth struct {
	// Right is whether the move keeps the verdict.
	Right    bool
	Sentence string
}

// Verify solves the game before and after a legal move.
func Verify(ctx context.Context, solver *engine.Solver, p engine.Position, cell engine.Cell) (Truth, error) {
	next, err := p.Play(cell)
	if err != nil {
		return Truth{}, err
	}
	before, err := solver.Solve(ctx, p)
	if err != nil {
		return Truth{}, err
	}
	reached, err := solver.Solve(ctx, next)
	if err != nil {
		return Truth{}, err
	}
	rules := p.Game().Rules()
	had := explain.ProspectOf(rules, p.Turn(), before.Verdict)
	has := explain.ProspectOf(rules, p.Turn(), reached.Verdict)
	place := explain.Place(rules, cell)
	if had == explain.Loss {
		return Truth{true, fmt.Sprintf("No move is better than a loss here: %v loses to best play, whatever it does.", p.Turn())}, nil
	}
	slow := had == explain.Win && before.Plies > 0 && reached.Plies >= before.Plies
	if has == had && !slow {
		return Truth{true, fmt.Sprintf("Truly right: %s keeps the %v for %v.", place, had, p.Turn())}, nil
	}
	best, err := solver.BestMove(ctx, p)
	if err != nil {
		return Truth{}, err
	}
	better := explain.Place(rules, best.Cell)
	if has == had {
		return Truth{true, fmt.Sprintf("Truly right: %s keeps the win for %v, though %s wins sooner.", place, p.Turn(), better)}, nil
	}
	return Truth{false, fmt.Sprintf("Wrong: %s turns a %v for %v into a %v. A right move is %s.", place, had, p.Turn(), has, better)}, nil
}
