// Package sample gives tests the same positions twice: for the code under test, and for the naive solver.
package sample

import (
	"fmt"
	"testing"

	"tictac/app/internal/dev/naive"
	"tictac/engine"
)

// Sample is one position in both forms.
type Sample struct {
	Solver   *engine.Solver
	Position engine.Position
	Board    naive.Board
}

// Of returns the sample of a legal board.
func Of(t *testing.T, solver *engine.Solver, b naive.Board) Sample {
	t.Helper()
	return Sample{solver, Position(t, solver, b.String()), b}
}

// rareDraws are 5x5 boards, for normal and misère play, with a kind of reason that random games seldom give.
var rareDraws = map[bool]string{false: "O.OX./XXXO./O.X../OO.XO/.XOXO", true: "OXXOO/OXOXX/XXOXX/XO..O/OOOX."}

// Each visits all of 3x3, and late positions of larger games up to 64 cells, in normal and misère play.
func Each(t *testing.T, visit func(*testing.T, Sample)) {
	for _, misere := range []bool{false, true} {
		for _, c := range []struct{ rows, cols, k, count, empty int }{
			{3, 3, 3, 0, 0}, {1, 6, 2, 0, 0}, {3, 4, 3, 60, 8}, {4, 4, 4, 60, 8}, {3, 6, 3, 30, 8},
			{5, 5, 4, 40, 8}, {4, 9, 4, 20, 8}, {6, 6, 5, 20, 8}, {8, 8, 5, 10, 7},
		} {
			t.Run(fmt.Sprintf("%dx%d k=%d misère=%v", c.rows, c.cols, c.k, misere), func(t *testing.T) {
				game := naive.NewGame(c.rows, c.cols, c.k, misere)
				solver := Solver(t, engine.Rules{Rows: c.rows, Cols: c.cols, K: c.k, First: engine.O, Misere: misere})
				boards := game.Late(c.count, c.empty)
				if c.count == 0 {
					boards = game.Every()
				}
				if c.rows == 5 {
					boards = append(boards, game.Parse(rareDraws[misere]))
				}
				for _, b := range boards {
					visit(t, Of(t, solver, b))
				}
			})
		}
	}
}

// Solver returns a new solver for some rules.
func Solver(t *testing.T, rules engine.Rules) *engine.Solver {
	t.Helper()
	game, err := engine.NewGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSolver(game)
}

// Classic returns a new solver for 3x3 with O first.
func Classic(t *testing.T, misere bool) *engine.Solver {
	t.Helper()
	return Solver(t, engine.Rules{Rows: 3, Cols: 3, K: 3, First: engine.O, Misere: misere})
}

// Position reads a legal board of a solver's game.
func Position(t *testing.T, solver *engine.Solver, text string) engine.Position {
	t.Helper()
	board, err := solver.Game().Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	position, err := solver.Game().Position(board)
	if err != nil {
		t.Fatal(err)
	}
	return position
}

// Cells turns the naive solver's list of cells into a set.
func Cells(list []int) (cells engine.Cells) {
	for _, cell := range list {
		cells |= 1 << cell
	}
	return cells
}
