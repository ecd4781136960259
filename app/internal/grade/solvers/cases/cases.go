// Package cases makes the boards on which a student's solver is tried: all of
// them, or a sample that is balanced and has the tricky ones.
package cases

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"math/bits"
	"strconv"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// Kind is what a solver answers.
type Kind string

// Every filling of the board is a case for verdicts, and every position that
// has a move is one for moves.
const (
	Verdicts Kind = "verdicts"
	Moves    Kind = "moves"
)

// DefaultSeed is the seed of a sample for which none is given.
const DefaultSeed = "1"

// Choice is which cases to take: a sample of N, or all if N is 0.
type Choice struct {
	N    int
	Seed string
}

// Check returns an error if a game has too many boards to give cases.
func Check(rules engine.Rules) error {
	if rules.Size() > engine.MaxExhaustiveCells {
		return fmt.Errorf("a %dx%d board is too large to mark a solver on: the most is %d cells",
			rules.Rows, rules.Cols, engine.MaxExhaustiveCells)
	}
	return nil
}

// Fillings is the number of ways to fill a board, legal or not.
func Fillings(rules engine.Rules) int {
	count := 1
	for range rules.Size() {
		count *= 3
	}
	return count
}

// Includes reports whether a board is one of all the cases of a kind.
func (k Kind) Includes(game *engine.Game, board engine.Board) bool {
	if k == Verdicts {
		return true
	}
	position, illegal := game.Position(board)
	return illegal == nil && position.Moves() != 0
}

// All yields every case of a kind, in the order of [engine.Board.Compare]. The
// rules must pass [Check]. If ctx ends, the last pair holds the error.
func (k Kind) All(ctx context.Context, game *engine.Game) iter.Seq2[engine.Board, error] {
	if k == Verdicts {
		return fillings(ctx, game.Rules())
	}
	return func(yield func(engine.Board, error) bool) {
		for board, err := range game.Boards(ctx, engine.Scope{AllImages: true}) {
			if (err != nil || k.Includes(game, board)) && !yield(board, err) {
				return
			}
		}
	}
}

// fillings counts in base 3, with the last cell as the lowest digit.
func fillings(ctx context.Context, rules engine.Rules) iter.Seq2[engine.Board, error] {
	return func(yield func(engine.Board, error) bool) {
		var o, x engine.Cells
		for n := range Fillings(rules) {
			if n%(1<<16) == 0 && ctx.Err() != nil {
				yield(engine.Board{}, ctx.Err())
				return
			}
			if !yield(engine.NewBoard(o, x), nil) {
				return
			}
			digit := engine.Cells(1) << (rules.Size() - 1)
			for ; x&digit != 0; digit >>= 1 {
				x &^= digit
			}
			x |= o & digit
			o ^= digit
		}
	}
}

// Write writes the chosen cases, a board to a line, and with answers a comma and
// the right verdict or a best move.
func Write(ctx context.Context, w io.Writer, solver *engine.Solver, kind Kind, choice Choice, answers bool) error {
	game := solver.Game()
	if err := Check(game.Rules()); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 1<<18)
	for board, err := range choice.boards(ctx, solver, kind) {
		if err != nil {
			return err
		}
		line := append(out.AvailableBuffer(), game.Format(board)...)
		if answers {
			answer, err := kind.answer(ctx, solver, board)
			if err != nil {
				return err
			}
			line = append(append(line, ','), answer...)
		}
		if _, err := out.Write(append(line, '\n')); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (c Choice) boards(ctx context.Context, solver *engine.Solver, kind Kind) iter.Seq2[engine.Board, error] {
	if c.N == 0 {
		return kind.All(ctx, solver.Game())
	}
	return func(yield func(engine.Board, error) bool) {
		boards, err := Sample(ctx, solver, kind, c)
		if err != nil {
			yield(engine.Board{}, err)
		}
		for _, board := range boards {
			if !yield(board, nil) {
				return
			}
		}
	}
}

func (k Kind) answer(ctx context.Context, solver *engine.Solver, board engine.Board) (string, error) {
	if k == Verdicts {
		value, err := explain.Value(ctx, solver, board)
		return value.Verdict.String(), err
	}
	position, err := solver.Game().Position(board)
	if err != nil {
		return "", err
	}
	moves, err := explain.Moves(ctx, solver, position)
	return strconv.Itoa(bits.TrailingZeros64(uint64(explain.Best(position, moves)))), err
}
