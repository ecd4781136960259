package mcts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"tictac/app/internal/dice"
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/engine"
)

func record(t testing.TB, board string, k int, misere bool, s search.Settings) *Run {
	t.Helper()
	rows := strings.Split(board, "/")
	game, err := engine.NewGame(engine.Rules{Rows: len(rows), Cols: len(rows[0]), K: k, First: engine.X, Misere: misere})
	if err != nil {
		t.Fatal(err)
	}
	request := search.Request{Rules: game.Rules(), Board: position.MustParse(game, board), Settings: s}
	run, err := Record(t.Context(), engine.NewSolver(game), request)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func usual(rounds int) search.Settings {
	return search.Settings{Rounds: rounds, C: math.Sqrt2, Seed: "1"}
}

const empty = ".../.../..."

func TestEveryRoundShowsTheTalliesOfANaiveSearch(t *testing.T) {
	for i, c := range []struct {
		board  string
		k      int
		misere bool
		c      float64
	}{
		{empty, 3, false, math.Sqrt2}, {"X../.O./..X", 3, false, 0.5}, {"XO./.X./O..", 3, true, math.Sqrt2},
		{"XOX/OO./X..", 3, false, 0}, {"..../.X../....", 3, false, 1}, {"...../...../..X../...../.....", 4, false, 0.2},
	} {
		settings := search.Settings{Rounds: 300, C: c.c, Seed: fmt.Sprint("seed ", i)}
		run, root := record(t, c.board, c.k, c.misere, settings), strings.ReplaceAll(c.board, "/", "")
		oracle := naive{strings.Index(c.board, "/"), c.k, c.misere, c.c, map[string]float64{}, map[string]float64{}}
		for number := 1; number < run.Steps(); number++ {
			s := run.at(number)
			if s.phase == backup {
				oracle.runRound(root, settings.Seed, s.number)
			}
			name, board := "", root
			for depth, row := range s.rows {
				for cell := range s.boards[depth].Moves().All() {
					child, got := name+naivePlay(board, int(cell)), row[cell]
					if float64(got.Visits) != oracle.visits[child] || float64(got.Halves) != 2*oracle.totals[child] {
						t.Fatalf("%s, step %d: %v at depth %d has %+v, want %v in %v",
							c.board, number, cell, depth, got, oracle.totals[child], oracle.visits[child])
					}
				}
				board = naivePlay(board, int(s.way[depth]))
				name += board
			}
		}
		for _, got := range run.Moves(run.Steps()) {
			if child := naivePlay(root, int(got.Cell)); float64(got.Visits) != oracle.visits[child] ||
				float64(got.Halves) != 2*oracle.totals[child] {
				t.Errorf("%s ends with %+v, want %v in %v", c.board, got, oracle.totals[child], oracle.visits[child])
			}
		}
		if oracle.visits[""] != 300 {
			t.Errorf("%s: the steps hold %v rounds", c.board, oracle.visits[""])
		}
	}
}

func TestEachStepTellsWhatTheSearchDid(t *testing.T) {
	run := record(t, "X../.O./..X", 3, false, usual(200))
	winners := map[int]engine.Mark{}
	for number, round := range run.rounds() {
		winners[number] = round.winner
	}
	for number := 1; number < run.Steps(); number++ {
		s, scene := run.at(number), run.Scene(number, nil)
		name := [...]string{"Selection", "Expansion", "Rollout", "Backing up"}[s.phase]
		if !strings.HasPrefix(scene.Sentence, name) || scene.Finished || scene.NextLandmark <= number {
			t.Fatalf("step %d, of %s: %+v", number, name, scene)
		}
		if end, _ := s.replay(); s.phase == rollout && winnerOf(end) != winners[s.number] {
			t.Fatalf("step %d shows another rollout than the one that was counted", number)
		}
		if s.phase != selection {
			continue
		}
		depth, tied := len(s.way)-1, false
		for cell := range s.boards[depth].Moves().All() {
			other, chosen := s.priority(s.rows[depth][cell].Tally), s.priority(s.tally(depth+1))
			if other > chosen || other == chosen && cell < s.way[depth] {
				t.Fatalf("step %d passes over %v", number, cell)
			}
			tied = tied || other == chosen && cell != s.way[depth]
		}
		if tied != strings.Contains(scene.Sentence, "that tie") {
			t.Fatalf("step %d is tied: %v, and says %q", number, tied, scene.Sentence)
		}
	}
}

func TestTheEndSaysThatStepsWereLeftOut(t *testing.T) {
	const note = "every round counts"
	deep := record(t, "...../...../...../...../.....", 5, false, search.Settings{Rounds: MaxRounds, Seed: "1"})
	if end := deep.Scene(search.MaxSteps, nil); !strings.Contains(end.Sentence, note) || end.Count != "100,000 rounds" {
		t.Errorf("after %d steps: %s, %s", deep.Total, end.Count, end.Sentence)
	}
	if end := record(t, empty, 3, false, usual(10)).Scene(search.MaxSteps, nil); strings.Contains(end.Sentence, note) {
		t.Error(end.Sentence)
	}
}

func TestALongerSearchPassesThroughTheShorterOnes(t *testing.T) {
	run := record(t, empty, 3, false, usual(700))
	var rounds []int
	for _, milestone := range run.Milestones {
		rounds = append(rounds, milestone.Rounds)
		end := record(t, empty, 3, false, usual(milestone.Rounds)).Scene(search.MaxSteps, nil)
		chosen, _ := Choose(t.Context(), run.at(1).boards[0], milestone.Rounds, math.Sqrt2, dice.Seed("1"))
		if !end.Finished || *end.Guess != milestone.Cell || chosen != milestone.Cell {
			t.Errorf("the milestone is %+v, but a search of that length chooses %v or %v", milestone, *end.Guess, chosen)
		}
	}
	if want := []int{1, 2, 5, 10, 20, 50, 100, 200, 500, 700}; !reflect.DeepEqual(rounds, want) {
		t.Errorf("the milestones are %v", rounds)
	}
}

func TestMoreRoundsMakeFewerMistakes(t *testing.T) {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.X))
	solver := engine.NewSolver(game)
	for rounds, want := range map[int][2]float64{10: {65, 95}, 100: {9, 15}, 1000: {0, 1.5}} {
		const searches = 10
		wrong, seed := 0, uint64(0)
		for board := range game.Boards(t.Context(), engine.Scope{}) {
			p, _ := game.Position(board)
			for i := 0; i < searches && p.Moves() != 0; i++ {
				seed++
				cell, _ := Choose(t.Context(), p, rounds, math.Sqrt2, seed)
				if truth, _ := search.Verify(t.Context(), solver, p, cell); !truth.Right {
					wrong++
				}
			}
		}
		mean := float64(wrong) / searches
		if t.Logf("%d rounds: %v wrong", rounds, mean); seed != 627*searches || mean < want[0] || mean > want[1] {
			t.Errorf("%d rounds get %d of %d searches wrong, want within %v of 627", rounds, wrong, seed, want)
		}
	}
}

func TestTheLogarithm(t *testing.T) {
	for n := 1; n <= MaxRounds; n++ {
		if want := math.Log(float64(n)); math.Abs(ln(n)-want) > 1e-15*want {
			t.Fatalf("ln(%d) = %v, want %v", n, ln(n), want)
		}
	}
}

// This runs under wasm too. If it fails, links that people have kept show other steps.
func TestASeedGivesTheSameRoundsEverywhere(t *testing.T) {
	run := record(t, empty, 3, false, usual(20_000))
	if got := fmt.Sprintf("%.8x", sha256.Sum256(run.log)); got != "627170afe8bee766" {
		t.Errorf("the log's digest is %s", got)
	}
}

func TestARunTravelsAsText(t *testing.T) {
	run, back := record(t, empty, 3, false, usual(50)), &Run{}
	text, _ := run.MarshalText()
	if err := back.UnmarshalText(text); err != nil || !reflect.DeepEqual(run, back) {
		t.Errorf("%s came back as %+v, %v", text, back, err)
	}
}

func TestAFinishedBoardHasOneStepAndNoMove(t *testing.T) {
	scene := record(t, "XXX/OO./...", 3, false, usual(10)).Scene(1, nil)
	scene.Tree.Layout()
	if !scene.Finished || scene.Last != 1 || scene.Guess != nil || !strings.Contains(scene.Sentence, "a win for X") {
		t.Errorf("the scene is %+v", scene)
	}
}

func TestASearchCanBeStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	root := record(t, empty, 3, false, usual(1)).at(1).boards[0]
	if _, err := Choose(ctx, root, MaxRounds, 1, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkRounds(b *testing.B) {
	for b.Loop() {
		record(b, empty, 3, false, usual(MaxRounds))
	}
}

func BenchmarkLateScene(b *testing.B) {
	run := record(b, empty, 3, false, usual(MaxRounds))
	for back := 1; b.Loop(); back = 3 - back {
		run.Scene(run.Steps()-back, nil)
	}
}
