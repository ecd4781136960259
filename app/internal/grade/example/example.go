// Package example has programs with a common bug each, whose output shows what a report is like.
package example

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/position"
	"tictac/engine"
)

// List is the output of a program that goes on playing after a win.
func List(ctx context.Context, game *engine.Game) (out []byte, err error) {
	asAssigned := strings.NewReplacer("/", "", ".", " ")
	for board, err := range game.Boards(ctx, engine.Scope{PastWins: true}) {
		if err != nil {
			return nil, err
		}
		out = fmt.Appendln(out, asAssigned.Replace(game.Format(board)))
	}
	return out, nil
}

// Answers is the output of a faulty solver on every case of a kind.
func Answers(ctx context.Context, solver *engine.Solver, kind cases.Kind) (out []byte, err error) {
	answer := hastyVerdict
	if kind == cases.Moves {
		answer = shortSightedMove
	}
	for board, err := range kind.All(ctx, solver.Game()) {
		if err != nil {
			return nil, err
		}
		said, err := answer(ctx, solver, board)
		if err != nil {
			return nil, err
		}
		out = append(out, solver.Game().Format(board)+","+said+"\n"...)
	}
	return out, nil
}

// hastyVerdict does not check that the player with a line moved last.
func hastyVerdict(ctx context.Context, solver *engine.Solver, board engine.Board) (string, error) {
	game := solver.Game()
	if illegal := explain.Illegality(game, board); illegal == nil || illegal.Fault != engine.MoveAfterEnd {
		value, err := explain.Value(ctx, solver, board)
		return value.Verdict.String(), err
	}
	if line := position.Completed(game, board)[0]; board.Cells(game.Rules().First)&line == line {
		return engine.First.String(), nil
	}
	return engine.Second.String(), nil
}

// shortSightedMove wins at once if it can, and otherwise takes the first cell that does not lose at once.
func shortSightedMove(ctx context.Context, solver *engine.Solver, board engine.Board) (string, error) {
	position, err := solver.Game().Position(board)
	if err != nil {
		return "", err
	}
	moves, err := explain.Moves(ctx, solver, position)
	if err != nil {
		return "", err
	}
	worth := func(move engine.Move) int {
		if move.Value.Verdict == engine.Draw || move.Value.Plies > 1 {
			return 0
		}
		return 1 - 2*move.Value.Plies
	}
	chosen := slices.MaxFunc(moves, func(a, b engine.Move) int { return worth(a) - worth(b) })
	return fmt.Sprint(int(chosen.Cell)), nil
}
