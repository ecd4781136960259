package proof

import (
	"testing"

	"tictac/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func letter(mark engine.Mark) byte { return mark.String()[0] }

func why(t *testing.T, solver *engine.Solver, p engine.Position) Reasons {
	return must(Why(t.Context(), solver, p, func(Reasons) {}))
}

func prove(t *testing.T, solver *engine.Solver, p engine.Position, challenge Challenge) Proof {
	return must(Prove(t.Context(), solver, p, challenge, func(Proof) {}))
}
