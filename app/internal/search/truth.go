package search

import (
	"context"
	"fmt"

	"tictac/app/internal/explain"
	"tictac/app/internal/position"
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
	place := position.Place(rules, cell)
	say := func(right bool, format string, values ...any) (Truth, error) {
		return Truth{right, fmt.Sprintf(format, values...)}, nil
	}
	if had == explain.Loss {
		return say(true, "No move is better than a loss here: %v loses to best play, whatever it does.", p.Turn())
	}
	slow := had == explain.Win && before.Plies > 0 && reached.Plies >= before.Plies
	if has == had && !slow {
		return say(true, "Truly right: %s keeps the %v for %v.", place, had, p.Turn())
	}
	best, err := solver.BestMove(ctx, p)
	if err != nil {
		return Truth{}, err
	}
	better := position.Place(rules, best.Cell)
	if has == had {
		return say(true, "Truly right: %s keeps the win for %v, though %s wins sooner.", place, p.Turn(), better)
	}
	return say(false, "Wrong: %s turns a %v for %v into a %v. A right move is %s.", place, had, p.Turn(), has, better)
}
