package engine

import (
	"context"
	"errors"
	"testing"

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
