package engine

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tictac/engine/internal/geometry"
)

func checkProperty(t *testing.T, property func(*rapid.T)) {
	for name, value := range map[string]string{"rapid.seed": "765", "rapid.checks": "300", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

func drawGame(t *rapid.T, maxCells int) *Game {
	rows := rapid.IntRange(1, min(8, maxCells/2)).Draw(t, "rows")
	cols := rapid.IntRange(2, maxCells/rows).Draw(t, "cols")
	if rows > 1 && rows*rows <= maxCells && rapid.Bool().Draw(t, "square") {
		cols = rows
	}
	return gameOf(t, Rules{
		Rows: rows, Cols: cols, K: rapid.IntRange(2, max(rows, cols)).Draw(t, "k"),
		First: rapid.SampledFrom([]Mark{O, X}).Draw(t, "first"), Misere: rapid.Bool().Draw(t, "misere"),
	})
}

func drawText(t *rapid.T, g *Game) string {
	size := g.rules.Size()
	return string(rapid.SliceOfN(rapid.SampledFrom([]byte(".OX")), size, size).Draw(t, "cells"))
}

func drawMove(t *rapid.T, p Position) Cell {
	return rapid.SampledFrom(slices.Collect(p.Moves().All())).Draw(t, "move")
}

func TestTextSurvivesAndSortsAsBoardsDo(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		g := drawGame(t, MaxCells)
		text, otherText := drawText(t, g), drawText(t, g)
		b, blank := boardOf([]byte(text)), rapid.Byte().Draw(t, "blank")
		want := "#" + strings.ReplaceAll(text, ".", string([]byte{blank}))
		if got := g.AppendCells([]byte("#"), b, blank); string(got) != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		if parsed(t, g, g.Format(b)) != b {
			t.Fatalf("%s does not read back", g.Format(b))
		}
		if got := b.Compare(boardOf([]byte(otherText))); got != strings.Compare(text, otherText) || b.Compare(b) != 0 {
			t.Fatalf("%s against %s gives %d", text, otherText, got)
		}
	})
}

func TestImagesShareTheirCanonicalBoard(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		g := drawGame(t, MaxCells)
		text := drawText(t, g)
		want := naiveOf(g.rules).canonical(text)
		for _, s := range g.Symmetries() {
			image := g.Image(boardOf([]byte(text)), s)
			if least, by := g.Canonical(image); textOf(g, least) != want || g.Image(image, by) != least {
				t.Fatalf("%v of %s: got %s by %v, want %s", s, text, textOf(g, least), by, want)
			}
			if back := g.Image(image, Symmetry(geometry.Symmetry(s).Inverse())); textOf(g, back) != text {
				t.Fatalf("%v of %s is not undone by its inverse", s, text)
			}
		}
	})
}

func TestPlayStaysLegalAndEndsOnALine(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		g := drawGame(t, MaxCells)
		for p := g.Start(); p.Moves() != 0; {
			cell := drawMove(t, p)
			next, err := p.Play(cell)
			if err != nil || next != positionOf(t, g, next.Board()) || next.Board().At(cell) != p.Turn() {
				t.Fatalf("%s, then %d: got %v, %v", g.Format(p.Board()), cell, next, err)
			}
			result, _ := next.Outcome()
			lined := naiveOf(g.rules).inLine([]byte(textOf(g, next.Board())), int(cell))
			if lined != (g.rules.Winner(result) != Empty) || lined != (len(g.Completed(next.Board(), p.Turn())) > 0) {
				t.Fatalf("%s: the outcome is %v", g.Format(next.Board()), result)
			}
			p = next
		}
	})
}

func TestValuesIgnoreSymmetryAndWhichMarkStarts(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		g := drawGame(t, 30)
		p := g.Start()
		for empty := rapid.IntRange(0, 12).Draw(t, "empty"); p.Moves().Len() > empty; {
			p = p.after(drawMove(t, p))
		}
		swapped := g.Rules()
		swapped.First = swapped.First.Other()
		other := gameOf(t, swapped)
		image := g.Image(p.Board(), rapid.SampledFrom(g.Symmetries()).Draw(t, "symmetry"))
		got := solved(t, NewSolver(other), positionOf(t, other, NewBoard(image.Cells(X), image.Cells(O))))
		want := solved(t, NewSolver(g), p)
		if got.Verdict != want.Verdict || got != want && min(got.Plies, want.Plies) != NoPlies {
			t.Fatalf("%s: got %v, want %v", g.Format(p.Board()), got, want)
		}
	})
}
