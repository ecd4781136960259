package state

import (
	"testing"

	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
)

func trained(t *testing.T, query string) *learn.Report {
	return open(t, query).work().Learner().Result
}

func TestTheExamplesShowWhatTheyPromise(t *testing.T) {
	if r := trained(t, link.EmptyFirstBox); r.EmptiedAt == nil {
		t.Error("the first box does not run empty")
	}
	if r := trained(t, link.FullerFirstBox); r.EmptiedAt != nil || r.Chances[learn.Perfect].Draw < 0.8 {
		t.Errorf("with more beads its chances are %v", r.Chances)
	}
	if c := trained(t, link.BeatsOnlyRandom).Chances; c[learn.Random].Win < 0.95 || c[learn.Perfect].Loss < 0.4 {
		t.Errorf("trained on a random player, its chances are %v", c)
	}
	if c := trained(t, link.TrainedOnPerfect).Chances; c[learn.Perfect].Loss != 0 {
		t.Errorf("trained on a perfect player, its chances are %v", c)
	}
	h := open(t, link.TooFewRounds)
	for _, right := range []bool{false, true} {
		if truth := h.work().Truth(); !truth.Has || truth.Result.Right != right {
			t.Errorf("after %d rounds: %+v", h.Link.Rounds, truth.Result)
		}
		h.do(Set{link.RoundsParam.To(1000)})
	}
}

func TestTrainingStopsAtItsLimitAndStartsTheNextGameFromItsFirstStep(t *testing.T) {
	h := open(t, "?view=learn&games=999950&at=5").do(TrainMore{100})
	if h.Link.Course().Games != learn.MaxGames || h.Link.At != 1 || len(h.Problems) != 1 {
		t.Errorf("the link is %s, with the problems %q", h.Link.Encode(), h.Problems)
	}
}

func TestTheTaughtOpponentsPlayAWholeGameOnEitherSide(t *testing.T) {
	for _, query := range []string{
		"opponent=mcts", "opponent=mcts&size=4x4&misere=1&rounds=20&side=X", "opponent=menace&games=100",
		"opponent=menace&games=100&side=X", "opponent=td&games=100", "opponent=td&games=100&side=X",
	} {
		h := open(t, "?mode=play&"+query).work()
		for p, _ := h.Position(); p.Moves() != 0; p, _ = h.Position() {
			if h.ComputersTurn() || h.Problems != nil {
				t.Fatalf("%s: the computer does not move, %q", query, h.Problems)
			}
			h.do(Click{position.FirstCell(p.Moves())}).work()
		}
	}
}
