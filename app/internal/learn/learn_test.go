package learn

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/explain"
	"tictac/engine"
)

func course(learner Learner, against Opponent, games int) Settings {
	s := Usual
	s.Learner, s.Against, s.Games = learner, against, games
	return s
}

func train(t testing.TB, s Settings) *Report { return must(Train(t.Context(), engine.X, s)) }

func near(got, want Chances, within float64) bool {
	return max(math.Abs(got.Win-want.Win), math.Abs(got.Draw-want.Draw), math.Abs(got.Loss-want.Loss)) <= within
}

func cellsOf(board engine.Board) string {
	return string(graphs[engine.X]().root.Game().AppendCells(nil, board, '.'))
}

func TestTheKnownFractions(t *testing.T) {
	for _, first := range []engine.Mark{engine.X, engine.O} {
		g := graphs[first]()
		if got := g.chances(first, anyMove, anyMove); !near(got, Chances{737.0 / 1260, 8.0 / 63, 121.0 / 420}, 1e-14) {
			t.Errorf("random against random has %v", got)
		}
		for side, want := range map[engine.Mark]float64{first: 191.0 / 192, first.Other(): 887.0 / 945} {
			if got := g.bestChances(side, anyMove).Win; math.Abs(got-want) > 1e-14 {
				t.Errorf("%v can win %v, want %v", side, got, want)
			}
			if got := g.bestChances(side, anyRightMove); got != (Chances{Draw: 1}) {
				t.Errorf("against a perfect player, %v can have %v", side, got)
			}
		}
	}
}

func TestMenaceBeforeItsFirstGame(t *testing.T) {
	r, boxes := train(t, Usual), map[int]int{}
	if got := r.Chances[Random]; !near(got, Chances{0.607, 0.126, 0.267}, 0.0005) {
		t.Errorf("its chances are %v", got)
	}
	for _, box := range r.Boxes {
		boxes[box.Board.Marks()]++
		if want := fmt.Sprint(4 - box.Board.Marks()/2); slices.Max(box.Labels) != want || slices.Min(box.Labels) != want {
			t.Errorf("%s has the beads %v", cellsOf(box.Board), box.Labels)
		}
	}
	if !reflect.DeepEqual(boxes, map[int]int{0: 1, 2: 12, 4: 108, 6: 183}) {
		t.Errorf("by marks, its boxes are %v", boxes)
	}
	second := Usual
	if second.Second = true; len(train(t, second).Boxes) != 289 {
		t.Error("as second player it does not have 289 boxes")
	}
}

func variedCourses() (courses []Settings) {
	for i := range 8 {
		s := course(Learner(i%2), Opponent(i/2%2), 400)
		if s.Seed, s.Second = fmt.Sprint("seed ", i), i >= 4; s.Second {
			s.Beads, s.OnWin, s.OnDraw, s.OnLoss, s.Alpha, s.Epsilon, s.DrawValue = 7, 2, 2, 3, 0.3, 0.25, 0.2
		}
		courses = append(courses, s)
	}
	return courses
}

func TestAReportAgreesWithANaiveLearner(t *testing.T) {
	for _, s := range variedCourses() {
		r, oracle := train(t, s), newNaive(s)
		for _, box := range r.Boxes {
			board := cellsOf(box.Board)
			for i, cell := range slices.Collect(box.Cells.All()) {
				child := board[:cell] + string(oracle.side) + board[cell+1:]
				_, beads := oracle.beadsFor(board, child)
				want := [...]string{fmt.Sprint(beads), fmt.Sprintf("%.2f", oracle.value(child))}[s.Learner]
				if strings.ReplaceAll(box.Labels[i], ",", "") != want {
					t.Fatalf("%+v: %s holds %s, want %s", s, child, box.Labels[i], want)
				}
			}
		}
		for against, got := range r.Chances {
			exact := func(winner byte) float64 {
				chance, _ := oracle.chance(".........", Opponent(against), winner, map[string]*big.Rat{}).Float64()
				return chance
			}
			if win, draw := exact(oracle.side), exact('='); !near(got, Chances{win, draw, 1 - win - draw}, 1e-13) {
				t.Errorf("%+v: its chances against %v are %v, want %v and %v", s, Opponent(against), got, win, draw)
			}
		}
		want, got := map[string]float64{}, map[string]float64{}
		oracle.findMistakes(".........", want, map[string]bool{})
		for _, mistake := range r.Mistakes {
			if got[cellsOf(mistake.Board)] = mistake.Chance; mistake.Has >= mistake.Had || want[cellsOf(mistake.Board)] == 0 {
				t.Errorf("%+v: %+v is no mistake", s, mistake)
			}
		}
		for board, chance := range want {
			if got[board] != chance || r.Choices != len(want) {
				t.Fatalf("%+v: %s, of %d, is wrong %v of the time; want %v, of %d",
					s, board, r.Choices, got[board], chance, len(want))
			}
		}
	}
}

func TestTheExactChancesAgreeWithSampling(t *testing.T) {
	const games = 40_000
	for _, s := range variedCourses() {
		trainer := newTrainer(engine.X, s)
		_ = trainer.train(t.Context(), s.Games, func(int) {})
		if values, explores := trainer.machine.(*table); explores {
			values.epsilon = 0
		}
		seen := map[explain.Prospect]float64{}
		for range games {
			seen[trainer.play().result] += 1.0 / games
		}
		sampled, exact := Chances{seen[explain.Win], seen[explain.Draw], seen[explain.Loss]}, train(t, s).Chances[s.Against]
		if fourDeviations := 2 / math.Sqrt(games); !near(sampled, exact, fourDeviations) {
			t.Errorf("%+v: sampling gives %v, and the graph %v", s, sampled, exact)
		}
	}
}

func TestHowWellTheyLearn(t *testing.T) {
	for s, want := range map[Settings][2]float64{
		course(Menace, Random, 1000): {0.74, 0.87}, course(Menace, Random, 10_000): {0.84, 0.93},
		course(TD, Random, 1000): {0.95, 191.0 / 192}, course(TD, Random, 10_000): {0.98, 191.0/192 + 1e-14},
	} {
		var wins []float64
		for seed := range 20 {
			s.Seed = fmt.Sprint(seed + 1)
			wins = append(wins, train(t, s).Chances[Random].Win)
		}
		slices.Sort(wins)
		if t.Logf("%s: %.3f", s.Training(), wins); wins[10] < want[0] || wins[10] > want[1] {
			t.Errorf("the median for %s is %v, want within %v", s.Training(), wins[10], want)
		}
	}
}

func TestAPerfectPlayerOftenEmptiesTheFirstBox(t *testing.T) {
	emptied := map[int]int{}
	for run := range 200 {
		s := course(Menace, Perfect, 500)
		s.Seed, s.Beads = fmt.Sprint(run/2+1), []int{4, 16}[run%2]
		r := train(t, s)
		if resigns := r.Chances[Random].Loss == 1; resigns != (r.EmptiedAt != nil) {
			t.Errorf("seed %s: emptied at %d, with the chances %v", s.Seed, r.EmptiedAt, r.Chances)
		} else if resigns {
			emptied[s.Beads]++
		}
	}
	t.Log("of 100 runs, by beads:", emptied)
	if emptied[4] < 40 || emptied[4] > 72 || emptied[16] >= emptied[4] {
		t.Error("that is not about 56, and fewer with more beads")
	}
}

func TestMovingSecondEachOfThreeFirstBoxesCanRunEmpty(t *testing.T) {
	s := course(Menace, Perfect, 500)
	s.Second = true
	if r := train(t, s); len(r.EmptiedAt) != 3 || !slices.IsSorted(r.EmptiedAt) || r.Chances[Perfect].Loss < 0.999999 {
		t.Errorf("emptied at %v, with the chances %v", r.EmptiedAt, r.Chances)
	}
	if s.Beads, s.OnDraw = 100, 10; train(t, s).EmptiedAt != nil {
		t.Error("more beads and a larger reward for a draw do not help")
	}
}

func TestTheNextGameAndTheCurveAreThoseOfLongerTraining(t *testing.T) {
	for _, s := range variedCourses() {
		r := train(t, s)
		for _, point := range []Point{r.Curve[0], r.Curve[len(r.Curve)/2], r.Curve[len(r.Curve)-1]} {
			shorter := s
			if shorter.Games = point.Games; train(t, shorter).Chances[s.Against] != point.Chances {
				t.Errorf("%+v: the curve has %v", s, point)
			}
		}
		longer := newTrainer(engine.X, s)
		_ = longer.train(t.Context(), s.Games+1, func(int) {})
		last := r.NextGame[len(r.NextGame)-1]
		if want := longer.box(longer.nodes[last.Board]); last.Cells != 0 && !reflect.DeepEqual(last.Box, want) {
			t.Errorf("%+v: the next game ends with %+v, want %+v", s, last, want)
		}
	}
}

// This runs under wasm too. If it fails, links that people have kept show other games.
func TestASeedGivesTheSameGamesEverywhere(t *testing.T) {
	for learner, want := range [...]string{Menace: "57e060198a0af4dd", TD: "5dbf90edc86d06f0"} {
		r := train(t, course(Learner(learner), Random, 20_000))
		if got := fmt.Sprintf("%.8x", sha256.Sum256(must(json.Marshal([]any{r.Curve, r.Boxes})))); got != want {
			t.Errorf("the digest of %s is %s", r.Settings.Training(), got)
		}
	}
}

func TestAnOpponentMovesOnEitherSideAndWhenItsBoxIsEmpty(t *testing.T) {
	g, source := graphs[engine.X](), rand.NewPCG(1, 1)
	for _, n := range g.classes {
		for _, learner := range []Learner{Menace, TD} {
			if n.Moves() == 0 {
				continue
			}
			if cell, resigned, err := Choose(t.Context(), n.Position, course(learner, Random, 0), source); err != nil ||
				resigned || !n.Moves().Has(cell) {
				t.Fatalf("on %s it plays %v: %v, %v", cellsOf(n.Board()), cell, resigned, err)
			}
		}
	}
	ruined := course(Menace, Perfect, 500)
	ruined.OnDraw = 0
	if _, resigned, _ := Choose(t.Context(), g.root.Position, ruined, source); !resigned {
		t.Error("it found a bead in an empty box")
	}
}

func TestTrainingCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Train(ctx, engine.X, course(TD, Random, MaxGames)); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestAPercentageIsNeverRoundedToCertainty(t *testing.T) {
	for chance, want := range map[float64]string{
		0: "0%", 1e-9: "under 0.1%", 0.6071: "60.7%", 0.99996: "over 99.9%", 1: "100%",
	} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is written %s", chance, got)
		}
	}
}

func BenchmarkTraining(b *testing.B) {
	for _, learner := range []Learner{Menace, TD} {
		b.Run(learner.Name(), func(b *testing.B) {
			for b.Loop() {
				train(b, course(learner, Random, 100_000))
			}
		})
	}
}
