// Package play holds the computer's side of a game, and the review that follows it, at every size.
package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"tictac/app/internal/dice"
	"tictac/app/internal/explain"
	"tictac/app/internal/learn"
	"tictac/app/internal/search/mcts"
	"tictac/engine"
)

// ThinkingTime is how long an opponent searches. The rest of three seconds is for waking the worker and drawing.
const ThinkingTime = 2200 * time.Millisecond

// Opponent is a way to choose moves.
type Opponent struct {
	// Fallible makes it play like a hasty person: it takes a win that it can see, but two moves in five are random.
	Fallible bool
	// Rounds, unless it is 0, makes it a Monte Carlo tree search, with the exploration constant C.
	Rounds int
	C      float64
	// Course, unless it is the zero value, makes it a learner with that training.
	Course learn.Settings
	// Seed decides between equally good moves, and when to be hasty.
	Seed uint64
}

// Solves reports whether the opponent uses the solver, and so needs a deadline. The others have a fixed amount of work.
func (o Opponent) Solves() bool { return o.Rounds == 0 && o.Course == learn.Settings{} }

// Reply is an opponent's move.
type Reply struct {
	Cell engine.Cell
	// Guess is whether time ran out before any move was proved to keep the verdict, or MENACE's box was empty.
	Guess bool
}

// Reply chooses a move. When the deadline of ctx passes it guesses; if ctx is cancelled it returns the error.
func (o Opponent) Reply(ctx context.Context, solver *engine.Solver, p engine.Position) (Reply, error) {
	if p.Moves() == 0 {
		return Reply{}, errors.New("the game is over")
	}
	rolls := rand.NewPCG(o.Seed, uint64(p.Moves()))
	switch {
	case o.Rounds > 0:
		cell, err := mcts.Choose(ctx, p, o.Rounds, o.C, o.Seed)
		return Reply{Cell: cell}, err
	case !o.Solves():
		cell, resigned, err := learn.Choose(ctx, p, o.Course, rolls)
		return Reply{Cell: cell, Guess: resigned}, err
	case o.Fallible && !winsNow(p) && dice.Below(5, rolls) < 2:
		return Reply{Cell: dice.AnyOf(p.Moves(), rolls)}, nil
	}
	best, err := bestMoves(ctx, solver, p)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		cell, err := solver.Guess(p)
		return Reply{Cell: cell, Guess: true}, err
	case err != nil:
		return Reply{}, err
	}
	return Reply{Cell: dice.AnyOf(best, rolls)}, nil
}

func winsNow(p engine.Position) bool {
	return !p.Game().Rules().Misere && explain.ThreatsOf(p.Game(), p.Board(), p.Turn()).Cells != 0
}

// bestMoves returns some moves that are proved to keep the verdict. Up to 16 cells they are all those that win
// soonest or lose latest.
func bestMoves(ctx context.Context, solver *engine.Solver, p engine.Position) (engine.Cells, error) {
	if urgent := explain.Urgent(p); urgent != 0 {
		return urgent, nil
	}
	if p.Moves().Len() == 1 {
		return p.Moves(), nil
	}
	if p.Game().Rules().Size() > engine.MaxExhaustiveCells {
		move, err := solver.BestMove(ctx, p)
		return engine.CellsOf(move.Cell), err
	}
	moves, err := explain.Moves(ctx, solver, p)
	return explain.Best(p, moves), err
}
