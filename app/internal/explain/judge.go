// Package explain says what can be said of one board: its verdict and the sentence for it, its threats, and what
// each move does. It finds facts first and words them last. Its results are plain data, so that they can
// cross from a worker to the page. Lines of play are in package proof.
package explain

import (
	"context"
	"errors"
	"fmt"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Judgement is a board's value and the sentence that goes with it.
type Judgement struct {
	Value  engine.Value
	Reason string
}

// Judge returns the value of any board, legal or not, with its reason.
func Judge(ctx context.Context, solver *engine.Solver, board engine.Board) (Judgement, error) {
	value, err := Value(ctx, solver, board)
	if err != nil {
		return Judgement{}, err
	}
	return Judgement{value, reason(solver.Game(), board, value)}, nil
}

// Value returns the value of any board, legal or not.
func Value(ctx context.Context, solver *engine.Solver, board engine.Board) (engine.Value, error) {
	position, err := solver.Game().Position(board)
	if err == nil {
		return solver.Solve(ctx, position)
	}
	if _, illegal := errors.AsType[*engine.IllegalError](err); illegal {
		return engine.Value{Verdict: engine.Invalid, Plies: engine.NoPlies}, nil
	}
	return engine.Value{}, err
}

// Illegality returns why no game reaches a board, or nil if one does.
func Illegality(game *engine.Game, board engine.Board) *engine.IllegalError {
	_, err := game.Position(board)
	illegal, _ := errors.AsType[*engine.IllegalError](err)
	return illegal
}

// LegalIfOtherStarts reports whether a board is legal with the other first player.
func LegalIfOtherStarts(game *engine.Game, board engine.Board) bool {
	return Illegality(game, position.Swapped(board)) == nil
}

// MovesIn turns plies into the moves of the player who ends the game.
func MovesIn(plies int) int { return (plies + 1) / 2 }

// Length words the plies of a win in the one unit that every screen uses, as in "3 moves".
func Length(plies int) string { return words.Count(MovesIn(plies), "move") }

func reason(game *engine.Game, board engine.Board, value engine.Value) string {
	rules := game.Rules()
	switch value.Verdict {
	case engine.Invalid:
		if LegalIfOtherStarts(game, board) {
			return fmt.Sprintf("%s It is legal if %v moves first.", invalidReason(game, board), rules.First.Other())
		}
		return invalidReason(game, board)
	case engine.Draw:
		if board.Marks() == rules.Size() {
			return "The board is full and nobody has a line."
		}
		return "With best play from both sides, nobody wins."
	}
	return WinReason(rules, value.Verdict, engine.Bound{Plies: value.Plies, Exact: true})
}

// WinReason says who wins and how soon. The bound's plies may be [engine.NoPlies].
func WinReason(rules engine.Rules, verdict engine.Verdict, bound engine.Bound) string {
	winner := rules.Winner(verdict)
	player := fmt.Sprintf("%v, the first player,", winner)
	if verdict == engine.Second {
		player = fmt.Sprintf("%v, the second player,", winner)
	}
	switch {
	case bound.Plies == engine.NoPlies:
		return player + " can force a win."
	case bound.Plies == 0 && rules.Misere:
		return fmt.Sprintf("%v has already won: %v completed a line.", winner, winner.Other())
	case bound.Plies == 0:
		return fmt.Sprintf("%v has already won.", winner)
	}
	length := fmt.Sprintf("%s (%s)", Length(bound.Plies), words.Count(bound.Plies, "ply"))
	switch {
	case rules.Misere && bound.Exact:
		return fmt.Sprintf("%s wins: %v must complete a line within %s.", player, winner.Other(), length)
	case rules.Misere:
		return fmt.Sprintf("%s wins: %v must complete a line in at most %s.", player, winner.Other(), length)
	case bound.Exact:
		return fmt.Sprintf("%s wins in %s.", player, length)
	}
	return fmt.Sprintf("%s wins in at most %s.", player, length)
}

func invalidReason(game *engine.Game, board engine.Board) string {
	illegal := Illegality(game, board)
	mark, other := illegal.Mark, illegal.Mark.Other()
	switch illegal.Fault {
	case engine.TooManyMarks:
		rule := fmt.Sprintf("%v moves second", mark)
		if board.Cells(mark).Len() > board.Cells(other).Len()+1 {
			rule = "players take turns"
		}
		return fmt.Sprintf("%v has %s and %v has %d, but %s.",
			mark, words.Count(board.Cells(mark).Len(), "mark"), other, board.Cells(other).Len(), rule)
	case engine.BothHaveLines:
		return "Both players have a line, but the game ends at the first one."
	case engine.MoveAfterEnd:
		marks := "more marks"
		if board.Cells(other).Len() == board.Cells(mark).Len() {
			marks = "as many marks"
		}
		return fmt.Sprintf("%v's line ended the game, but %[2]v has %s, so %[2]v moved last.", mark, other, marks)
	}
	return fmt.Sprintf("No cell is on all of %v's lines, so the game had ended before the last was made.", mark)
}
