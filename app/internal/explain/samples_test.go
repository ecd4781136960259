package explain

import (
	"fmt"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/engine"
)

// sample is one position, for the code under test and for the oracle.
type sample struct {
	solver *engine.Solver
	p      engine.Position
	b      oracle.Board
}

// rareDraws are 5x5 boards, for normal and misère play, with a kind of reason that random games seldom give.
var rareDraws = map[bool]string{false: "O.OX./XXXO./O.X../OO.XO/.XOXO", true: "OXXOO/OXOXX/XXOXX/XO..O/OOOX."}

// everySample visits all of 3x3, and late positions of larger games up to 64 cells, in normal and misère play.
func everySample(t *testing.T, visit func(*testing.T, sample)) {
	for _, misere := range []bool{false, true} {
		for _, c := range []struct{ rows, cols, k, count, empty int }{
			{3, 3, 3, 0, 0}, {1, 6, 2, 0, 0}, {3, 4, 3, 60, 8}, {4, 4, 4, 60, 8}, {3, 6, 3, 30, 8},
			{5, 5, 4, 40, 8}, {4, 9, 4, 20, 8}, {6, 6, 5, 20, 8}, {8, 8, 5, 10, 7},
		} {
			t.Run(fmt.Sprintf("%dx%d k=%d misère=%v", c.rows, c.cols, c.k, misere), func(t *testing.T) {
				game := oracle.NewGame(c.rows, c.cols, c.k, misere)
				solver := solverFor(t, engine.Rules{Rows: c.rows, Cols: c.cols, K: c.k, First: engine.O, Misere: misere})
				boards := game.Late(c.count, c.empty)
				if c.count == 0 {
					boards = game.Every()
				}
				if c.rows == 5 {
					boards = append(boards, game.Parse(rareDraws[misere]))
				}
				for _, b := range boards {
					visit(t, sample{solver, positionOf(t, solver, b.String()), b})
				}
			})
		}
	}
}

func letter(mark engine.Mark) byte { return mark.String()[0] }

func cellsOf(list []int) (cells engine.Cells) {
	for _, cell := range list {
		cells |= 1 << cell
	}
	return cells
}

func why(t *testing.T, solver *engine.Solver, p engine.Position) Reasons {
	return must(Why(t.Context(), solver, p, func(Reasons) {}))
}

func prove(t *testing.T, solver *engine.Solver, p engine.Position, challenge Challenge) Proof {
	return must(Prove(t.Context(), solver, p, challenge, func(Proof) {}))
}
