package proof

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"tictac/app/internal/dev/sample"
	"tictac/app/internal/dice"
	"tictac/app/internal/position"
	"tictac/engine"
)

// A link's step counts moves along the main line, so that line must never change. The sums are of release a96dfbb.
func TestTheMainLineIsTheReleasedOne(t *testing.T) {
	for _, c := range []struct {
		rules engine.Rules
		games int
		want  string
	}{
		{engine.Rules{Rows: 3, Cols: 3, K: 3, First: engine.O}, 2000, "ab7ce542522bbb78"},
		{engine.Rules{Rows: 3, Cols: 3, K: 3, First: engine.X, Misere: true}, 2000, "730e5b631854a188"},
		{engine.Rules{Rows: 3, Cols: 4, K: 3, First: engine.X}, 200, "77e4ac2aebef1af6"},
		{engine.Rules{Rows: 2, Cols: 6, K: 3, First: engine.O, Misere: true}, 200, "bac1d4e5316f1e5b"},
		{engine.Rules{Rows: 4, Cols: 4, K: 4, First: engine.O}, 40, "a8157c58b99efcab"},
		{engine.Rules{Rows: 4, Cols: 4, K: 3, First: engine.O}, 40, "a6598e92f7bddd1d"},
	} {
		solver, rolls, sum := sample.Solver(t, c.rules), rand.NewPCG(1, 2), sha256.New()
		for range c.games {
			for p := solver.Game().Start(); p.Moves() != 0; p = position.After(p, dice.AnyOf(p.Moves(), rolls)) {
				for _, step := range mainLine(t, solver, p) {
					sum.Write([]byte{byte(step.Cell)})
				}
			}
		}
		if got := fmt.Sprintf("%x", sum.Sum(nil)[:8]); got != c.want {
			t.Errorf("%+v: the lines sum to %s, want %s", c.rules, got, c.want)
		}
	}
}

func mainLine(t *testing.T, solver *engine.Solver, p engine.Position) (steps []Step) {
	for _, stage := range prove(t, solver, p, Challenge{}).Stages[1:] {
		steps = append(steps, stage.Step)
	}
	return steps
}
