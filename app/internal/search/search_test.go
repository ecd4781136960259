package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/position"
	"tictac/engine"
)

const empty = ".../.../..."

func randomSettings(r *rand.Rand, orders int) Settings {
	return Settings{
		Algorithm: []Algorithm{AlphaBeta, Minimax}[r.IntN(2)], Memo: r.IntN(2) == 0, Merge: r.IntN(2) == 0,
		Order: Order(r.IntN(orders)), Depth: r.IntN(2) * r.IntN(7), Evaluation: Evaluation(r.IntN(2)),
	}
}

func TestEveryBoardAgainstTheNaiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []engine.Rules{
		{Rows: 3, Cols: 3, K: 3, First: engine.X}, {Rows: 3, Cols: 3, K: 3, First: engine.O, Misere: true},
	} {
		solver := solverFor(rules)
		for _, board := range naiveFor(rules, Settings{}).boards() {
			s := randomSettings(r, 2)
			n := naiveFor(rules, s)
			value, move := n.value(board, 0, -inf, inf)
			end := run(t, solver, board, s).at(MaxSteps, nil, false)
			cell, chosen := end.Choice()
			if !end.Finished || end.Root.Value.Relation != Exactly || asFloat(end.Root.Value.Score) != value {
				t.Fatalf("%s %+v: the value is %v, want %v", board, s, end.Root.Value, value)
			}
			want := (Work{n.nodes, n.hits, n.cuts})
			if end.Work != want || chosen != (move >= 0) || chosen && int(cell) != move {
				t.Fatalf("%s %+v: %+v and move %d, want %+v and move %d", board, s, end.Work, cell, want, move)
			}
		}
	}
}

func TestTheOrderNeverChangesTheValue(t *testing.T) {
	r, solver := rand.New(rand.NewPCG(3, 4)), classic(engine.X)
	for _, board := range naiveFor(solver.Game().Rules(), Settings{}).boards()[10:] {
		s := randomSettings(r, 4)
		plain := Settings{Depth: s.Depth, Evaluation: s.Evaluation}
		got, want := run(t, solver, board, s).nodes[0].score, run(t, solver, board, plain).nodes[0].score
		if got != want {
			t.Fatalf("%s %+v: the value is %v, want %v", board, s, got, want)
		}
	}
}

func TestTheTextbooksFigures(t *testing.T) {
	solver := classic(engine.X)
	for _, c := range []struct {
		settings Settings
		value    Score
		nodes    int
	}{
		{Settings{}, 0, 18297},
		{Settings{Algorithm: Minimax}, 0, 549946},
		{Settings{Algorithm: Minimax, Memo: true}, 0, 5478},
		{Settings{Algorithm: Minimax, Memo: true, Merge: true}, 0, 765},
		{Settings{Algorithm: Minimax, Depth: 3}, 3, 586},
		{Settings{Algorithm: Minimax, Depth: 2, Merge: true}, 1, 1 + 3 + 12},
		{Settings{Depth: 1}, 4, 10},
		{Settings{Depth: 2}, 1, 36},
		{Settings{Depth: 3}, 3, 163},
		{Settings{Depth: 2, Evaluation: Weighted}, 1, 36},
		{Settings{Depth: 3, Evaluation: Weighted}, 5, 167},
	} {
		end := run(t, solver, empty, c.settings).At(MaxSteps, nil)
		if end.Root.Value.Score != c.value || end.Work.Nodes != c.nodes {
			t.Errorf("%+v: value %v from %d nodes", c.settings, end.Root.Value, end.Work.Nodes)
		}
	}
	var got []string
	textbook := Settings{Algorithm: Minimax, Depth: 2, Merge: true}
	each(run(t, solver, empty, textbook).At(MaxSteps, nil).Root, func(n *Node) {
		if n.Arithmetic == nil {
			got = append(got, n.Value.String())
		} else {
			got = append(got, n.Arithmetic.Short())
		}
	})
	want := "+1 −1 6−5=1 5−5=0 4−5=−1 6−5=1 5−5=0 −2 5−6=−1 6−6=0 4−6=−2 5−6=−1 6−6=0 +1 5−4=1 6−4=2"
	if strings.Join(got, " ") != want {
		t.Errorf("the figure is %s", strings.Join(got, " "))
	}
}

func TestWeightedArithmetic(t *testing.T) {
	solver := classic(engine.X)
	got := newEvaluator(solver.Game(), Weighted).arithmetic(positionOf(solver, "XO./.X./...").Board())
	if got.String() != "(3×1 + 3) − 0 = +6" {
		t.Errorf("got %v", got)
	}
	if Weighted.weight(4) != 27 {
		t.Errorf("four marks weigh %v", Weighted.weight(4))
	}
}

// checkStep compares all that a step shows with the naive search's values.
func checkStep(t *testing.T, step Step, exact func(*Node) float64) (seen Work) {
	t.Helper()
	each(step.Root, func(n *Node) {
		if n.Value != nil {
			want, got := exact(n), asFloat(n.Value.Score)
			if !map[Relation]bool{Exactly: want == got, AtMost: want <= got, AtLeast: want >= got}[n.Value.Relation] {
				t.Fatalf("step %d: %s is worth %v, not %v", step.Number, n.Path, want, n.Value)
			}
		}
		switch n.State {
		case Open, Closed:
			seen.Nodes++
		case Hit:
			seen.Hits++
		}
		if slices.ContainsFunc(n.Children, func(child *Node) bool { return child.State == Pruned }) {
			seen.Cuts++
		}
		if n.Folded != nil {
			seen = Work{seen.Nodes + n.Folded.Nodes, seen.Hits + n.Folded.Hits, seen.Cuts + n.Folded.Cuts}
		}
	})
	return seen
}

func TestEveryStepIsTrueAndKeepsEverything(t *testing.T) {
	r, solver := rand.New(rand.NewPCG(5, 6)), classic(engine.O)
	rules := solver.Game().Rules()
	boards := naiveFor(rules, Settings{}).boards()
	for range 60 {
		board, s := boards[82+r.IntN(2000)], randomSettings(r, 4)
		known := map[string]float64{}
		exact := func(n *Node) float64 {
			text := textOf(n.Position)
			if _, ok := known[text]; !ok {
				ply := strings.Count(board, ".") - strings.Count(text, ".")
				unpruned := naiveFor(rules, Settings{Depth: s.Depth, Evaluation: s.Evaluation})
				known[text], _ = unpruned.value(text, ply, -inf, inf)
			}
			return known[text]
		}
		trace, nextCut := run(t, solver, board, s), -1
		for number := 1; number <= trace.Steps(); number++ {
			step := trace.At(number, nil)
			_, chosen := step.Choice()
			switch seen := checkStep(t, step, exact); {
			case seen != step.Work:
				t.Fatalf("%s %+v step %d: the tree holds %+v of %+v", board, s, number, seen, step.Work)
			case step.Cut != (number == nextCut) || step.Cut != strings.Contains(step.Sentence, "Cut:"):
				t.Fatalf("%s %+v step %d, with a cut due at %d: %s", board, s, number, nextCut, step.Sentence)
			case !step.Finished && (chosen || step.Root.State != Open || strings.Contains(step.Sentence, "is over")):
				t.Fatalf("%s %+v step %d gives the result away", board, s, number)
			}
			nextCut = step.NextCut
		}
	}
}

func TestASmallTreeIsWholeAndStandsStill(t *testing.T) {
	trace := run(t, classic(engine.O), "OXO/.X./.O.", Settings{})
	states := map[State]int{}
	end := trace.At(MaxSteps, nil)
	each(end.Root, func(n *Node) { states[n.State]++ })
	if states[Closed] != 29 || states[Pruned] < 5 || len(states) != 2 || end.Work.Cuts != 5 {
		t.Errorf("%v, %+v", states, end.Work)
	}
	first, last := trace.At(1, nil).Figure().Layout(), end.Figure().Layout()
	// At the end, what matters most is the chosen move: the leftmost.
	want := first.Focus
	want.X = last.Focus.X
	if last.Focus != want || last.Focus.X >= first.Focus.X || first.Nodes.Width != last.Nodes.Width {
		t.Errorf("the root moves from %+v to %+v", first.Focus, last.Focus)
	}
}

func TestALargeTreeFoldsAndUnfolds(t *testing.T) {
	trace := run(t, classic(engine.X), empty, Settings{})
	for number := 1; number <= trace.Steps(); number += 97 {
		drawn := 0
		each(trace.At(number, nil).Root, func(*Node) { drawn++ })
		if drawn > 80 {
			t.Fatalf("step %d draws %d nodes", number, drawn)
		}
	}
	folded := trace.At(MaxSteps, nil).Root.Children[4]
	unfolded := trace.At(MaxSteps, []position.Path{folded.Path}).Root.Children[4]
	// Its first reply cuts the other seven, which one node stands for.
	if folded.Folded == nil || folded.Children != nil || !unfolded.Unfolded ||
		len(unfolded.Children) != 2 || unfolded.Children[1].State != Pruned || unfolded.Children[1].More != 6 {
		t.Errorf("%+v unfolds to %+v", folded, unfolded)
	}
}

func TestATraceSurvivesPacking(t *testing.T) {
	r, solver := rand.New(rand.NewPCG(7, 8)), classic(engine.X)
	for range 40 {
		trace := run(t, solver, "X../.O./...", randomSettings(r, 4))
		var copied Trace
		if err := copied.UnmarshalText(must(trace.MarshalText())); err != nil {
			t.Fatal(err)
		}
		step := 1 + r.IntN(trace.Steps())
		drawn := copied.At(step, nil).Figure().Slide("", "").SVG()
		for i := range copied.nodes {
			copied.node(i)
		}
		if !reflect.DeepEqual(copied.nodes, trace.nodes) ||
			!slices.Equal(copied.cutSteps, trace.cutSteps) || !slices.Equal(copied.hitSteps, trace.hitSteps) ||
			drawn != trace.At(step, nil).Figure().Slide("", "").SVG() {
			t.Fatalf("%+v has changed", trace.Settings)
		}
	}
}

func TestASearchBeyondTheLimitClaimsNoResult(t *testing.T) {
	solver := solverFor(engine.Standard(5, 5, engine.X))
	trace := must(Run(t.Context(), solver, solver.Game().Start(), Settings{}))
	end := trace.At(MaxSteps+5, nil)
	_, chosen := trace.Choice()
	if end.Number != MaxSteps || end.Finished || chosen || end.Root.Value != nil ||
		!strings.Contains(end.Sentence, "cannot be followed") {
		t.Errorf("%+v", end)
	}
	if moves := end.Root.Children; len(moves) != 1+fewUntried || moves[fewUntried].More != 25-len(moves) {
		t.Errorf("%d first moves are drawn", len(moves))
	}
}

func TestRefusals(t *testing.T) {
	solver := solverFor(engine.Standard(5, 5, engine.X))
	start := solver.Game().Start()
	_, err := Run(t.Context(), solver, start, Settings{Order: BestFirst})
	if err == nil || !strings.Contains(err.Error(), "16 cells") {
		t.Errorf("best first on 5x5: %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Run(stopped, solver, start, Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped search: %v", err)
	}
}
