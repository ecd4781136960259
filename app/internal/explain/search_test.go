package explain

import (
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

func TestEffortsFromTheEmptyBoard(t *testing.T) {
	solver := classic(t, false)
	var plain [4]int
	for order := range Order(4) {
		efforts := must(Efforts(t.Context(), solver, solver.Game().Start(), order))
		if got := [3]int{efforts[0].Minimax, efforts[1].Minimax, efforts[2].Minimax}; got != [3]int{549946, 5478, 765} {
			t.Errorf("order %d: minimax visits %v", order, got)
		}
		if efforts[1].AlphaBeta >= efforts[0].AlphaBeta || efforts[2].AlphaBeta >= efforts[1].AlphaBeta {
			t.Errorf("order %d: memory does not help: %v", order, efforts)
		}
		plain[order] = efforts[0].AlphaBeta
		if walk := must(WalkTo(t.Context(), solver, solver.Game().Start(), order, false, MaxWalkSteps)); walk.Visited != plain[order] || !walk.Finished {
			t.Errorf("order %d: the walk visits %d nodes and the count %d", order, walk.Visited, plain[order])
		}
	}
	if plain[ReadingOrder] != 18297 || plain[BestFirst] >= plain[ReadingOrder] || plain[WorstFirst] <= plain[ReadingOrder] {
		t.Errorf("alpha-beta visits %v", plain)
	}
}

func TestEverySearchFindsTheNaiveValue(t *testing.T) {
	for _, misere := range []bool{false, true} {
		solver := classic(t, misere)
		everyLegalBoard(t, solver, func(b naive, p engine.Position) {
			want, order := Score(sign(b.score(misere))), Order(p.Board().Cells(engine.X)%4)
			for memory := range Memory(3) {
				search := countedSearch{moves: newOrderer(solver, order, false), prune: true, memory: memory, known: map[engine.Board]bounds{}}
				if got := must(search.value(t.Context(), p, -Infinity, Infinity)); got != want {
					t.Fatalf("%s, memory %d: value %v, want %v", b, memory, got, want)
				}
			}
			if b.turn() == 'X' {
				want = -want
			}
			if walk := must(WalkTo(t.Context(), solver, p, order, misere, MaxWalkSteps)); walk.Root.Search.Value != want.String() {
				t.Fatalf("%s: the walk ends with %q, want %v", b, walk.Root.Search.Value, want)
			}
		})
	}
}

func TestEveryStepOfAWalkIsTrue(t *testing.T) {
	solver := classic(t, false)
	p := positionOf(t, solver, "O../.X./..O")
	var check func(node Node) (pruned int)
	check = func(node Node) (pruned int) {
		b := naiveOf(node.Board)
		exact := Score(sign(b.score(false)))
		if b.turn() == 'X' {
			exact = -exact
		}
		allowed := []string{"", exact.String()}
		for bound := Score(-1); bound <= 1; bound++ {
			if exact <= bound {
				allowed = append(allowed, "≤ "+bound.String())
			}
			if exact >= bound {
				allowed = append(allowed, "≥ "+bound.String())
			}
		}
		if !slices.Contains(allowed, node.Search.Value) {
			t.Fatalf("%s is worth %v, not %s", b, exact, node.Search.Value)
		}
		if node.Search.Stage == Pruned {
			pruned++
		}
		for _, child := range node.Children {
			pruned += check(child)
		}
		return pruned
	}
	cuts, nextCut := 0, -1
	for step := 1; ; step++ {
		walk := must(WalkTo(t.Context(), solver, p, ReadingOrder, false, step))
		if pruned := check(walk.Root); walk.Step != step || walk.Cut != (pruned > 0) || walk.Cut != strings.Contains(walk.Sentence, "Cut:") || walk.Cut != (step == nextCut) {
			t.Fatalf("step %d, with a cut due at %d: %+v", step, nextCut, walk)
		}
		if nextCut = walk.NextCut; walk.Cut {
			cuts++
		}
		if walk.Finished {
			if cuts == 0 || cuts != walk.Cuts || !strings.HasSuffix(walk.Sentence, "the verdict is DRAW.") {
				t.Errorf("%d cuts seen; the end is %+v", cuts, walk)
			}
			return
		}
	}
}

func TestTreeOpensOnDemandAndMerges(t *testing.T) {
	solver := classic(t, false)
	root := must(Tree(t.Context(), solver, solver.Game().Start(), []Path{"0", "5-1"}, false))
	if len(root.Children) != 9 || len(root.Children[0].Children) != 8 || root.Children[5].Children != nil {
		t.Fatalf("%+v", root)
	}
	for _, reply := range root.Children[0].Children {
		if draws := reply.Path == "0-4"; reply.Best != draws || (reply.Value.Verdict == engine.Draw) != draws {
			t.Errorf("%+v", reply)
		}
	}
	var twins []int
	for _, child := range must(Tree(t.Context(), solver, solver.Game().Start(), nil, true)).Children {
		twins = append(twins, child.Twins)
	}
	if !slices.Equal(twins, []int{4, 4, 1}) {
		t.Errorf("merged first moves stand for %v", twins)
	}
}

func TestALargeSearchIsCutShort(t *testing.T) {
	solver := solverFor(t, engine.Standard(3, 4, engine.O))
	if efforts := must(Efforts(t.Context(), solver, solver.Game().Start(), CentreFirst)); efforts[0].Minimax <= NodeLimit || efforts[1].Minimax != 111973 || efforts[2].Minimax != 28275 {
		t.Errorf("%v", efforts)
	}
}
