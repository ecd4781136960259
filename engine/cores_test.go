package engine

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"

	"tictac/engine/internal/prove"
)

// askOnCores asks with the least budget that is shared among cores, until there is an answer.
func askOnCores(t *testing.T, s *Solver, cores int, q prove.Question) (answer prove.Answer) {
	s.Cores = cores
	for answer.Result == prove.Open {
		var err error
		if answer, err = s.ask(t.Context(), q, teamBudget); err != nil {
			t.Fatal(err)
		}
	}
	return answer
}

func TestCoresAgreeWithTheNaiveSolver(t *testing.T) {
	forLatePositions(t, trimmed(4, 2), []bool{false}, func(t *testing.T, p Position) {
		g := p.game
		winner := naiveOf(g.rules).solve(textOf(g, p.board), letterOf(p.turn), nil).winner
		for _, attacker := range []Mark{O, X} {
			answer := askOnCores(t, bareProver(g, minProverBytes), 3, p.question(attacker))
			if (answer.Result == prove.Wins) != (winner == letterOf(attacker)) {
				t.Errorf("%s: got %+v for %v, but the winner is %q", g.Format(p.board), answer, attacker, winner)
			}
		}
	})
}

// Late positions end before the cores part ways, so this holds openings against one core, which the naive
// solver checks. A zone is checked by giving the attacker every cell outside it.
func TestCoresAgreeWithOneCoreOnOpenings(t *testing.T) {
	for _, rules := range []Rules{normal(5, 5, 4), normal(6, 5, 4), normal(6, 4, 4), normal(7, 4, 4)} {
		g, random := gameOf(t, rules), seeded(rules)
		for i := range trimmed(24, 2) {
			p := tensePosition(g, rules.Size()-1-i%4, random)
			for _, attacker := range []Mark{O, X} {
				q, alone := p.question(attacker), bareProver(g, roomyBytes)
				got := askOnCores(t, bareProver(g, 1<<20), 4, q)
				if want := askOnCores(t, alone, 1, q); got.Result != want.Result {
					t.Fatalf("%s: got %+v for %v, want %+v", g.Format(p.board), got, attacker, want)
				}
				if got.Result == prove.Wins {
					continue
				}
				b := p.board
				for cell := range (p.Moves() &^ Cells(got.Zone)).All() {
					b = b.With(cell, attacker)
				}
				given := Position{game: g, board: b, turn: p.turn}
				if g.hasLine(b.Cells(attacker)) || askOnCores(t, alone, 1, given.question(attacker)).Result != prove.Fails {
					t.Fatalf("%s: %v wins when given all but the zone, as in %s", g.Format(p.board), attacker, g.Format(b))
				}
			}
		}
	}
}

// These take long enough for the cores to meet in the table.
func TestOpeningsOnSeveralCores(t *testing.T) {
	for rules, want := range map[Rules]prove.Result{
		normal(5, 5, 4): prove.Fails, normal(7, 4, 4): prove.Fails, normal(7, 7, 5): prove.Fails,
		normal(5, 10, 5): prove.Fails, normal(6, 5, 4): prove.Wins, normal(6, 6, 4): prove.Wins,
	} {
		g := gameOf(t, rules)
		for cores, bytes := range map[int]int{2: roomyBytes, 100: 1 << 20} {
			if got := askOnCores(t, bareProver(g, bytes), cores, g.Start().question(rules.First)); got.Result != want {
				t.Errorf("%s on %d cores: got %v, want %v", nameOf(rules), cores, got.Result, want)
			}
		}
	}
}

func TestStoppingSeveralCores(t *testing.T) {
	g := gameOf(t, normal(7, 8, 5))
	s, q := bareProver(g, roomyBytes), g.Start().question(g.rules.First)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s.Cores, s.Progress = 2, func(uint64) { cancel() }
	if answer, err := s.ask(ctx, q, teamBudget); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped search gave %+v, %v", answer, err)
	}
	if got := askOnCores(t, s, 2, q); got.Result != prove.Fails {
		t.Errorf("going on gave %+v", got)
	}
}

func TestAPanicInProgressLeavesNoCoreAtWork(t *testing.T) {
	g := gameOf(t, normal(8, 8, 5))
	s := bareProver(g, roomyBytes)
	s.Cores, s.Progress = 3, func(uint64) { panic("from Progress") }
	before := runtime.NumGoroutine()
	defer func() {
		if got := recover(); got != "from Progress" {
			t.Errorf("recovered %v", got)
		}
		// A helper that is done may not have exited yet. One at work needs half a minute.
		for tries := 0; tries < 500 && runtime.NumGoroutine() > before; tries++ {
			time.Sleep(10 * time.Millisecond)
		}
		if left := runtime.NumGoroutine() - before; left > 0 {
			t.Errorf("%d helpers are still at work", left)
		}
	}()
	_, _ = s.ask(t.Context(), g.Start().question(X), teamBudget)
}
