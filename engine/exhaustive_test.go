package engine

import (
	"slices"
	"testing"
)

// smallRules returns every shape and line length up to a number of cells.
func smallRules(cells int) (all []Rules) {
	for rows := 1; rows <= cells; rows++ {
		for cols := 1; rows*cols <= cells; cols++ {
			for k := 2; k <= max(rows, cols); k++ {
				all = append(all, Rules{Rows: rows, Cols: cols, K: k, First: []Mark{O, X}[(rows+k)%2]})
			}
		}
	}
	return all
}

// trim reports whether -short leaves out a game: the longer strips, which are
// many and much alike.
func trim(r Rules) bool {
	return testing.Short() && r.Size() > 9 && (min(r.Rows, r.Cols) == 1 || r.K > 4)
}

func TestEveryPositionOfSmallBoards(t *testing.T) {
	for _, rules := range slices.DeleteFunc(smallRules(12), trim) {
		for _, rules.Misere = range []bool{false, true} {
			g := gameOf(t, rules)
			t.Run(nameOf(rules), func(t *testing.T) {
				t.Parallel()
				checkAllFrom(t, NewSolver(g), g.Start())
			})
		}
	}
}

// checkAllFrom checks the solver, and the proving search, on every position that
// play reaches from start.
func checkAllFrom(t *testing.T, solver *Solver, start Position) {
	g := solver.Game()
	prover := bareProver(g, roomyBytes)
	naiveWalk(start, func(b Board, want Value) {
		p := positionOf(t, g, b)
		if got := solved(t, solver, p); got != want {
			t.Fatalf("%s: got %v, want %v", g.Format(b), got, want)
		}
		checkLength(t, prover, p, want)
		checkProved(t, p, proved(t, prover, p), want)
	})
}

func TestSampleOfBoardsUpTo16Cells(t *testing.T) {
	for _, rules := range []Rules{
		normal(4, 4, 4), normal(4, 4, 3), normal(4, 4, 2), normal(3, 5, 3), normal(5, 3, 4),
		normal(2, 8, 3), normal(7, 2, 2), normal(1, 16, 3), normal(13, 1, 2),
	} {
		for _, rules.Misere = range []bool{false, true} {
			g := gameOf(t, rules)
			t.Run(nameOf(rules), func(t *testing.T) {
				t.Parallel()
				solver, random := NewSolver(g), seeded(rules)
				for range trimmed(3, 1) {
					checkAllFrom(t, solver, tensePosition(g, trimmed(12, 11), random))
				}
			})
		}
	}
}

// The openings are too deep for the samples, so the two ways of solving check
// each other there, and the naive solver checks the standard game.
func TestOpeningsOf4x4(t *testing.T) {
	for _, rules := range []Rules{normal(4, 4, 4), misere(4, 4, 4), normal(4, 4, 3), misere(4, 4, 3)} {
		t.Run(nameOf(rules), func(t *testing.T) {
			t.Parallel()
			g := gameOf(t, rules)
			solver, prover := NewSolver(g), bareProver(g, roomyBytes)
			if err := solver.sweepTo(t.Context(), 0); err != nil {
				t.Fatal(err)
			}
			for b := range listed(t, g, Scope{}) {
				if b.Marks() <= trimmed(4, 2) {
					p := positionOf(t, g, b)
					want := solved(t, solver, p)
					checkLength(t, prover, p, want)
					checkProved(t, p, proved(t, prover, p), want)
					if b.Marks() <= 1 && solved(t, NewSolver(g), p) != want {
						t.Errorf("%s: a fresh solver does not give %v", g.Format(b), want)
					}
				}
			}
			if rules.K == 4 && !testing.Short() {
				naiveWalk(g.Start(), func(b Board, want Value) {
					if got := solved(t, solver, positionOf(t, g, b)); got != want {
						t.Fatalf("%s: got %v, want %v", g.Format(b), got, want)
					}
				})
			}
		})
	}
}

func TestLegalityAndListsOfSmallBoards(t *testing.T) {
	for _, rules := range slices.DeleteFunc(smallRules(12), trim) {
		if rules.Size() > 10 && rules.K > 4 {
			continue // two lines hardly fit, so these add only time
		}
		t.Run(nameOf(rules), func(t *testing.T) {
			t.Parallel()
			checkLegalityAndLists(t, gameOf(t, rules))
		})
	}
}

func checkLegalityAndLists(t *testing.T, g *Game) {
	reached := map[Board]bool{}
	naiveWalk(g.Start(), func(b Board, _ Value) { reached[b] = true })
	var want [2][2][]Board // by AllImages, then PastWins
	for b := range everyFilling(g) {
		lead := b.Cells(g.rules.First).Len() - b.Cells(g.rules.First.Other()).Len()
		countsFit := lead == 0 || lead == 1
		legal := countsFit && reached[b]
		if _, err := g.Position(b); (err == nil) != legal {
			t.Fatalf("%s: play reaches it is %v, but the error is %v", g.Format(b), legal, err)
		}
		if !countsFit {
			continue
		}
		least := boardOf([]byte(naiveOf(g.rules).canonical(textOf(g, b))))
		if got, _ := g.Canonical(b); got != least {
			t.Fatalf("%s: canonical %s, want %s", g.Format(b), g.Format(got), g.Format(least))
		}
		for i, imageFits := range []bool{b == least, true} {
			for j, linesFit := range []bool{legal, true} {
				if imageFits && linesFit {
					want[i][j] = append(want[i][j], b)
				}
			}
		}
	}
	for i := range want {
		for j, boards := range want[i] {
			scope := Scope{AllImages: i == 1, PastWins: j == 1}
			if got := slices.Collect(listed(t, g, scope)); !slices.Equal(got, boards) {
				t.Errorf("%+v: the %d boards listed are not the %d expected", scope, len(got), len(boards))
			}
		}
	}
}
