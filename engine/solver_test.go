package engine

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"tictac/engine/internal/prove"
	"tictac/engine/internal/sweep"
)

// overdue is a context whose deadline has passed though its timer has not fired,
// as in a busy loop under WebAssembly.
type overdue struct {
	context.Context
	deadline time.Time
}

func (c *overdue) Deadline() (time.Time, bool) { return c.deadline, true }

func TestEndedContextGivesNoVerdict(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, want := range map[context.Context]error{
		cancelled: context.Canceled, &overdue{Context: t.Context()}: context.DeadlineExceeded,
	} {
		for _, rules := range []Rules{normal(3, 3, 3), normal(4, 4, 4), misere(4, 4, 3), normal(6, 6, 5)} {
			g := gameOf(t, rules)
			if value, err := NewSolver(g).Solve(ctx, g.Start()); value != (Value{}) || !errors.Is(err, want) {
				t.Errorf("%s: got %v, %v, want only %v", nameOf(rules), value, err, want)
			}
			if err := lastError(NewSolver(g).Moves(ctx, g.Start())); !errors.Is(err, want) {
				t.Errorf("%s: the moves end with %v, want %v", nameOf(rules), err, want)
			}
		}
		if err := lastError(gameOf(t, normal(3, 3, 3)).Boards(ctx, Scope{})); !errors.Is(err, want) {
			t.Errorf("the list ends with %v, want %v", err, want)
		}
	}
}

func TestDeadlineStopsASearchUnderWay(t *testing.T) {
	for _, rules := range []Rules{misere(4, 4, 3), normal(8, 8, 5), misere(8, 8, 5)} {
		g := gameOf(t, rules)
		solver, reports := NewSolver(g), 0
		ctx := &overdue{t.Context(), time.Now().Add(time.Hour)}
		solver.Progress = func(uint64) {
			if reports++; reports == 20 {
				ctx.deadline = time.Time{}
			}
		}
		value, err := solver.Solve(ctx, g.Start())
		if value != (Value{}) || !errors.Is(err, context.DeadlineExceeded) || reports != 20 {
			t.Errorf("%s: got %v, %v after %d reports", nameOf(rules), value, err, reports)
		}
	}
}

func TestStoppedSearchesAddUpToAnAnswer(t *testing.T) {
	for rules, want := range map[Rules]Verdict{
		misere(4, 4, 3): Second, normal(5, 5, 4): Draw, normal(4, 7, 4): Draw,
		misere(4, 5, 4): Draw, misere(3, 6, 3): Second,
	} {
		g := gameOf(t, rules)
		if got, stops := solveInSlices(t, NewSolver(g), g.Start()); got.Verdict != want || stops == 0 {
			t.Errorf("%s: got %v after %d stops, want %v after some", nameOf(rules), got, stops, want)
		}
	}
}

func TestProgressComesInSmallSteps(t *testing.T) {
	for rules, longest := range map[Rules]uint64{misere(2, 8, 2): 2 * sweep.Slice, normal(5, 5, 4): prove.Slice} {
		g := gameOf(t, rules)
		solver, last := NewSolver(g), uint64(0)
		solver.Progress = func(visited uint64) {
			if visited < last || visited > last+longest {
				t.Errorf("%s: progress went from %d to %d", nameOf(rules), last, visited)
			}
			last = visited
		}
		if solved(t, solver, g.Start()); last == 0 {
			t.Errorf("%s: no progress was reported", nameOf(rules))
		}
	}
}

func TestMemoryLimit(t *testing.T) {
	for _, c := range []struct {
		rules             Rules
		tooLittle, enough int
		want              Verdict
	}{
		{normal(3, 3, 3), 1, 100 << 10, Draw},
		{misere(4, 4, 3), 2 << 20, 3 << 20, Second},
		{normal(5, 5, 4), -1, minProverBytes, Draw},
		{normal(6, 5, 4), minProverBytes - 1, minProverBytes, First},
		{normal(7, 4, 4), 1000, 300 << 10, Draw},
	} {
		g := gameOf(t, c.rules)
		solver := NewSolver(g)
		solver.MemoryLimit = c.tooLittle
		_, err := solver.Solve(t.Context(), g.Start())
		checkError(t, err, "memory limit")
		checkError(t, lastError(solver.Moves(t.Context(), g.Start())), "memory limit")

		solver = NewSolver(g)
		solver.MemoryLimit = c.enough
		if got := solved(t, solver, g.Start()); got.Verdict != c.want {
			t.Errorf("%s: got %v, want %v", nameOf(c.rules), got, c.want)
		}
	}
}

func TestSmallBoardsGiveMovesInReadingOrder(t *testing.T) {
	g := gameOf(t, normal(4, 4, 4))
	p := g.Start().after(5)
	var cells []Cell
	for move := range NewSolver(g).Moves(t.Context(), p) {
		cells = append(cells, move.Cell)
	}
	if !slices.Equal(cells, slices.Collect(p.Moves().All())) {
		t.Errorf("got %v", cells)
	}
}

func TestHardMovesDoNotHoldUpEasyOnes(t *testing.T) {
	// Only the first empty cell stops O's line, and what follows it is out of reach.
	g := gameOf(t, normal(8, 8, 5))
	p := positionOf(t, g, parsed(t, g, ".OOOOX../......../......../......../......../......../......../X.....XX"))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	solver, lost := NewSolver(g), Cells(0)
	solver.Progress = func(visited uint64) {
		if visited > 10*firstBudget {
			cancel()
		}
	}
	for move, err := range solver.Moves(ctx, p) {
		if err == nil && move.Value == (Value{Second, 1}) {
			lost |= CellsOf(move.Cell)
		}
	}
	if want := p.Moves() &^ CellsOf(0); lost != want {
		t.Errorf("%d moves were shown to lose, want %d", lost.Len(), want.Len())
	}
}

func TestLoopsCanStopEarly(t *testing.T) {
	// A sequence that yields again after a break makes the loop panic.
	for _, rules := range []Rules{normal(3, 3, 3), normal(6, 6, 5)} {
		g := gameOf(t, rules)
		for _, err := range NewSolver(g).Moves(t.Context(), g.Start()) {
			if err != nil {
				t.Error(err)
			}
			break
		}
	}
	for b := range listed(t, gameOf(t, normal(4, 4, 4)), Scope{}) {
		if b != (Board{}) {
			t.Errorf("the list starts with %v", b)
		}
		break
	}
}

func TestLookingUpAValueAllocatesNothing(t *testing.T) {
	g := gameOf(t, normal(3, 4, 3))
	solver, b := NewSolver(g), parsed(t, g, "X.../.O../....")
	if allocations := testing.AllocsPerRun(10, func() { solved(t, solver, positionOf(t, g, b)) }); allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
