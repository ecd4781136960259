package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"tictac/engine/internal/prove"
)

// naiveValues returns the values of a position and of those up to depth moves on.
func naiveValues(start Position, depth int) map[Board]Value {
	values := map[Board]Value{}
	naiveWalk(start, func(b Board, value Value) {
		if b.Marks() <= start.board.Marks()+depth {
			values[b] = value
		}
	})
	return values
}

// forNearby checks a position and those one move on, where the game is not over.
func forNearby(start Position, check func(Position)) {
	check(start)
	for cell := range start.Moves().All() {
		if next := start.after(cell); next.Moves() != 0 {
			check(next)
		}
	}
}

func bestMove(t *testing.T, s *Solver, p Position) Move {
	t.Helper()
	move, err := s.BestMove(t.Context(), p)
	if err != nil || !p.Moves().Has(move.Cell) {
		t.Fatalf("%s: got %v, %v", p.game.Format(p.board), move, err)
	}
	return move
}

// boundsOf checks that each bound is tighter than the one before, and the last exact.
func boundsOf(t *testing.T, s *Solver, p Position) (bounds []Bound) {
	t.Helper()
	last := Bound{Plies: MaxCells + 1}
	for bound, err := range s.Bounds(t.Context(), p) {
		if err != nil || last.Exact || bound.Plies > last.Plies || bound == last {
			t.Fatalf("%s: got %v, %v after %v", p.game.Format(p.board), bound, err, bounds)
		}
		bounds, last = append(bounds, bound), bound
	}
	if len(bounds) > 0 && !last.Exact {
		t.Fatalf("%s: the bounds end at %v", p.game.Format(p.board), last)
	}
	return bounds
}

func checkBestMove(t *testing.T, s *Solver, p Position, values map[Board]Value) {
	move := bestMove(t, s, p)
	next, want := p.after(move.Cell), values[p.board]
	checkProved(t, next, move.Value, values[next.board])
	if move.Value.Verdict != want.Verdict {
		t.Fatalf("%s: %v does not keep %v", p.game.Format(p.board), move, want)
	}
}

func TestBestMovesAndBoundsOfLatePositions(t *testing.T) {
	forLatePositions(t, trimmed(6, 2), []bool{false, true}, func(t *testing.T, start Position) {
		solver, values := NewSolver(start.game), naiveValues(start, 2)
		forNearby(start, func(p Position) {
			want := values[p.board]
			checkBestMove(t, solver, p, values)
			if bounds := boundsOf(t, solver, p); want.Verdict == Draw != (len(bounds) == 0) ||
				len(bounds) > 0 && bounds[len(bounds)-1].Plies != want.Plies {
				t.Fatalf("%s: got %v, want %v", p.game.Format(p.board), bounds, want)
			}
			if got := values[p.after(bestMove(t, solver, p).Cell).board]; got != want.afterBestMove() {
				t.Fatalf("%s: once the plies of %v are known, the best move gives %v", p.game.Format(p.board), want, got)
			}
		})
	})
}

func TestBestMovesAndGuessesOfSmallBoards(t *testing.T) {
	for _, rules := range []Rules{normal(3, 3, 3), misere(3, 3, 3), normal(2, 4, 2), misere(2, 4, 2)} {
		g := gameOf(t, rules)
		solver, unswept, values := NewSolver(g), NewSolver(g), naiveValues(g.Start(), rules.Size())
		for b, want := range values {
			p := positionOf(t, g, b)
			if p.Moves() == 0 {
				checkError(t, second(solver.BestMove(t.Context(), p)), "over")
				checkError(t, second(solver.Guess(p)), "over")
				continue
			}
			move := bestMove(t, solver, p)
			if move.Value != want.afterBestMove() || move.Value != values[p.after(move.Cell).board] {
				t.Fatalf("%s: got %v for %v", g.Format(b), move, want)
			}
			for _, s := range []*Solver{solver, unswept} {
				if cell, err := s.Guess(p); err != nil || values[p.after(cell).board].Verdict != want.Verdict {
					t.Fatalf("%s: the guess %d, %v does not keep %v", g.Format(b), cell, err, want)
				}
			}
		}
	}
}

func second[T any](_ T, err error) error { return err }

func TestGuessesAtTheObvious(t *testing.T) {
	const rest = "/......../......../......../......../......../........"
	for _, c := range []struct {
		rules Rules
		board string
		want  Cells
	}{
		{normal(8, 8, 5), "XXXX..../OOOO...." + rest, CellsOf(4)},
		{normal(8, 8, 5), "XXX....X/OOOO...." + rest, CellsOf(12)},
		{normal(8, 8, 5), "X.X..X.X/.OOOO..." + rest, CellsOf(8, 13)},
		{normal(8, 8, 5), "X..X...X/..OOO..." + rest, CellsOf(8, 9, 13, 14)},
		{misere(8, 8, 3), "XX....../OO......" + rest, ^CellsOf(2)},
	} {
		g := gameOf(t, c.rules)
		if got, err := NewSolver(g).Guess(positionOf(t, g, parsed(t, g, c.board))); err != nil || !c.want.Has(got) {
			t.Errorf("%s: got %d, %v", c.board, got, err)
		}
	}
}

func TestGuessUsesWhatIsProved(t *testing.T) {
	for _, rules := range []Rules{normal(6, 5, 4), normal(5, 5, 4), misere(3, 6, 3), misere(4, 5, 4)} {
		g, random := gameOf(t, rules), seeded(rules)
		solver := NewSolver(g)
		for p := g.Start(); p.Moves() != 0; p = p.after(anyMove(p, random)) {
			want := solved(t, solver, p).Verdict
			bestMove(t, solver, p)
			if cell, err := solver.Guess(p); err != nil || solved(t, solver, p.after(cell)).Verdict != want {
				t.Errorf("%s: the guess %d, %v does not keep %v", g.Format(p.board), cell, err, want)
			}
		}
	}
}

func anyMove(p Position, random *rand.Rand) Cell {
	return slices.Collect(p.Moves().All())[random.IntN(p.Moves().Len())]
}

func TestBoundOutlivesTheTable(t *testing.T) {
	g := gameOf(t, normal(8, 8, 4))
	solver, p := NewSolver(g), g.Start()
	bounds := boundsOf(t, solver, p)
	left := bounds[len(bounds)-1].Plies
	if bounds[0].Plies == left {
		t.Fatal("the first proof is already the shortest, so this shows nothing")
	}
	for range 3 {
		solver.prover = nil
		for bound, err := range solver.Bounds(t.Context(), p) {
			if err != nil || bound.Plies > left {
				t.Fatalf("%s: got %v, %v with %d plies left", g.Format(p.board), bound, err, left)
			}
			break
		}
		p, left = p.after(bestMove(t, solver, p).Cell), left-1
	}
}

func TestWinnerKeepsToTheFirstBound(t *testing.T) {
	for _, rules := range []Rules{normal(6, 6, 4), normal(7, 7, 4), normal(8, 8, 4), misere(3, 6, 3)} {
		t.Run(nameOf(rules), func(t *testing.T) {
			t.Parallel()
			g, random := gameOf(t, rules), seeded(rules)
			loser := NewSolver(g)
			for game := range trimmed(6, 2) {
				solver := NewSolver(g)
				solver.MemoryLimit = minProverBytes
				checkWinnerMakesProgress(t, solver, func(p Position) Cell {
					if game%2 == 0 || random.IntN(3) > 0 {
						return bestMove(t, loser, p).Cell
					}
					return anyMove(p, random)
				})
			}
		})
	}
}

func checkWinnerMakesProgress(t *testing.T, solver *Solver, reply func(Position) Cell) {
	g := solver.game
	p, left := g.Start(), MaxCells
	want := solved(t, solver, p).Verdict
	for p.Moves() != 0 {
		for bound, err := range solver.Bounds(t.Context(), p) {
			if err != nil || bound.Plies > left {
				t.Fatalf("%s: got %v, %v with %d plies left", g.Format(p.board), bound, err, left)
			}
			left = bound.Plies - 1
			break
		}
		if p.turn == g.rules.Winner(want) {
			p = p.after(bestMove(t, solver, p).Cell)
		} else {
			p = p.after(reply(p))
		}
	}
	if got, _ := p.Outcome(); got != want || left < 0 {
		t.Errorf("%s: got %v with %d plies left, want %v", g.Format(p.board), got, left, want)
	}
}

func TestPliesOfEmptyBoards(t *testing.T) {
	for _, rules := range []Rules{normal(6, 5, 4), normal(5, 6, 4), normal(6, 6, 4)} {
		g := gameOf(t, rules)
		if got := solved(t, NewSolver(g), g.Start()); got != (Value{First, 11}) {
			t.Errorf("%s: got %v", nameOf(rules), got)
		}
	}
}

func TestStoppedCallsAddUpToAMoveAndALength(t *testing.T) {
	for _, rules := range []Rules{normal(7, 7, 4), misere(3, 6, 3)} {
		g := gameOf(t, rules)
		want := boundsOf(t, NewSolver(g), g.Start())
		solver := NewSolver(g)
		var last Bound
		stops := inSlices(t, solver, func(ctx context.Context) error {
			if _, err := solver.BestMove(ctx, g.Start()); err != nil {
				return err
			}
			for bound, err := range solver.Bounds(ctx, g.Start()) {
				if err != nil {
					return err
				}
				last = bound
			}
			return nil
		})
		if last != want[len(want)-1] || stops == 0 {
			t.Errorf("%s: got %v after %d stops, want the last of %v", nameOf(rules), last, stops, want)
		}
	}
}

// inSlices stops a call at every report and makes it again, until it ends.
func inSlices(t *testing.T, s *Solver, call func(context.Context) error) (stops int) {
	t.Helper()
	for ; stops < 1e4; stops++ {
		ctx, cancel := context.WithCancel(t.Context())
		s.Progress = func(uint64) { cancel() }
		err := call(ctx)
		cancel()
		if err == nil {
			return stops
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	t.Fatal("resuming the search gets nowhere")
	return stops
}

func TestEveryCallReportsProgress(t *testing.T) {
	for _, rules := range []Rules{normal(7, 7, 4), misere(3, 6, 3)} {
		g := gameOf(t, rules)
		solver, last := NewSolver(g), uint64(0)
		solver.Progress = func(visited uint64) { last = visited }
		for _, call := range []func(){
			func() { solver.Guess(g.Start()) },
			func() { bestMove(t, solver, g.Start()) },
			func() { boundsOf(t, solver, g.Start()) },
		} {
			if call(); last == 0 || solver.meter.Visited-last >= prove.Slice {
				t.Errorf("%s: %d nodes are reported of %d", nameOf(rules), last, solver.meter.Visited)
			}
		}
	}
}
