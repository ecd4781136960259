package search

import (
	"testing"

	"tictac/engine"
)

// BenchmarkUnpacking is the page's own share of a large search, so run it under wasm too.
func BenchmarkUnpacking(b *testing.B) {
	solver := classic(engine.X)
	text := must(must(Run(b.Context(), solver, solver.Game().Start(), Settings{Algorithm: Minimax})).MarshalText())
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if err := new(Trace).UnmarshalText(text); err != nil {
			b.Fatal(err)
		}
	}
}
