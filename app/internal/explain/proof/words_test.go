package proof

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	oracle "tictac/app/internal/dev/naive"
	"tictac/app/internal/dev/sample"
)

func TestTheStatementsFirstExample(t *testing.T) {
	solver := sample.Classic(t, false)
	var got []string
	for _, step := range why(t, solver, sample.Position(t, solver, "OX./.../...")).Steps {
		got = append(got, step.Sentence)
	}
	want := []string{
		"O plays the centre and threatens to win at the bottom right.",
		"X must block at the bottom right.",
		"O plays the bottom left and makes a fork: 2 ways to get 3 in a row, at the top right or the left edge.",
		"X cannot stop both threats. Blocking at the top right leaves the left edge.",
		"O plays the left edge and wins.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestEveryLineIsBestPlayAndItsWordsAreTrue(t *testing.T) {
	sample.Each(t, func(t *testing.T, s sample.Sample) {
		b, reasons := s.Board, why(t, s.Solver, s.Position)
		if reasons.Summary == "" || (reasons.Steps == nil) != (b.Moves() == nil || b.Score() == 0) {
			t.Fatalf("%v: %+v", b, reasons)
		}
		line := mainLine(t, s.Solver, s.Position)
		if b.Moves() != nil {
			checkWords(t, b, int(append(reasons.Steps, line...)[0].Cell), reasons.Summary)
		}
		checkLine(t, b, line, exhaustive(s.Position))
		if reasons.Steps != nil {
			checkLine(t, b, reasons.Steps, reasons.Shortest)
		}
	})
}

func checkLine(t *testing.T, b oracle.Board, steps []Step, shortest bool) {
	for _, step := range steps {
		score := b.ScoreOf(int(step.Cell))
		if oracle.Sign(score) != oracle.Sign(b.Score()) || shortest && score != b.Score() {
			t.Fatalf("%v: %+v is not best play", b, step)
		}
		checkWords(t, b, int(step.Cell), step.Sentence)
		b = b.Play(int(step.Cell))
		if b.String() != step.Board {
			t.Fatalf("%+v does not show %v", step, b)
		}
	}
	if b.Moves() != nil {
		t.Fatalf("the line stops at %v", b)
	}
}

// checkWords holds each phrase of a text about a move to what it means.
func checkWords(t *testing.T, b oracle.Board, cell int, text string) {
	me, best, score, choices := b.Turn(), b.Score(), b.ScoreOf(cell), len(b.Moves())
	keeping, othersLoseAtOnce := 0, true
	for _, other := range b.Moves() {
		if oracle.Sign(b.ScoreOf(other)) == oracle.Sign(best) {
			keeping++
		}
		othersLoseAtOnce = othersLoseAtOnce && (other == cell || b.ScoreOf(other) == -98)
	}
	faced := func() int { return len(b.Completions(oracle.Rival(me))) }
	made := func() int { return len(b.Play(cell).Completions(me)) }
	is := func(fact bool) func() bool { return func() bool { return fact } }
	for _, c := range []struct {
		phrase string
		holds  func() bool
	}{
		{"wins now", is(score == 99)},
		{"and wins.", is(score == 99)},
		{"and loses.", is(score == -99)},
		{"must block", func() bool { return !b.Misere && othersLoseAtOnce && faced() == 1 }},
		{"fork", func() bool { return score == 97 && made() > 1 }},
		{"cannot stop both", func() bool { return score == -98 && faced() == 2 }},
		{"cannot stop all 3", func() bool { return score == -98 && faced() == 3 }},
		{"free to complete", is(score == -98)},
		{"threatens to win", func() bool { return !b.Misere && made() > 0 }},
		{"still loses", is(best < 0)},
		{"obody can force a win", is(best == 0)},
		{"goes on to win", is(score > 0)},
		{"wins by playing", is(score > 0)},
		{"out of safe moves", is(b.Misere && score > 0)},
		{"plays, " + string(rune(oracle.Rival(me))) + " can force a win", is(best < 0)},
		{"longest defence", is(best < 0 && score == best)},
		{"holds out longer", is(best < 0 && score == best)},
		{"only one move", is(keeping == 1)},
		{"the only move", is(keeping == 1)},
		{"one of ", is(strings.Contains(text, fmt.Sprintf("one of %d moves", keeping)))},
		{"but only ", is(strings.Contains(text, fmt.Sprintf("only %d of %c's %d moves", keeping, me, choices)))},
		{"any move would", is(keeping == choices)},
		{"plays, best play ends", is(keeping == choices)},
		{"keep the draw", is(best == 0 && score == 0)},
		{"keeps the draw", is(best == 0 && score == 0)},
		{"keep the win", is(score > 0)},
		{"keeps the win", is(score > 0)},
		{"gives up the draw", is(best == 0 && score < 0)},
		{"gives up the win", is(best > 0 && score <= 0)},
		{"last empty cell", is(choices == 1)},
		{"no safe move", is(b.Misere && best == -99)},
		{"Every move left", is(b.Misere && best == -99)},
	} {
		if strings.Contains(text, c.phrase) && !c.holds() {
			t.Fatalf("%v: %q is false", b, text)
		}
	}
}
