package engine

import "testing"

func BenchmarkSolveEmptyBoard(b *testing.B) {
	for _, c := range []struct {
		rules Rules
		want  Verdict
	}{
		{normal(3, 3, 3), Draw}, {normal(4, 4, 4), Draw}, {misere(4, 4, 3), Second}, {normal(5, 5, 4), Draw},
		{normal(6, 5, 4), First}, {normal(7, 7, 5), Draw}, {normal(8, 4, 4), Draw}, {normal(9, 4, 4), First},
		{normal(4, 9, 4), First}, {misere(4, 5, 4), Draw},
	} {
		b.Run(nameOf(c.rules), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				g := gameOf(b, c.rules)
				if got := solved(b, NewSolver(g), g.Start()); got.Verdict != c.want {
					b.Fatalf("got %v, want %v", got, c.want)
				}
			}
		})
	}
}

func BenchmarkOpeningMoves(b *testing.B) {
	for _, rules := range []Rules{
		normal(3, 3, 3), normal(4, 4, 4), normal(5, 5, 4), normal(6, 5, 4), normal(6, 6, 4), normal(7, 7, 5),
	} {
		b.Run(nameOf(rules), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				g := gameOf(b, rules)
				moveValues(b, NewSolver(g), g.Start())
			}
		})
	}
}

func BenchmarkList4x4(b *testing.B) {
	g := gameOf(b, normal(4, 4, 4))
	var text []byte
	for b.Loop() {
		for board := range listed(b, g, Scope{}) {
			text = g.AppendCells(text[:0], board, ' ')
		}
	}
}

func BenchmarkSolveAll4x4(b *testing.B) {
	g := gameOf(b, normal(4, 4, 4))
	for b.Loop() {
		solver := NewSolver(g)
		for board := range listed(b, g, Scope{}) {
			solved(b, solver, positionOf(b, g, board))
		}
	}
}
