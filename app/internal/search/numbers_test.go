package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

func runText(text string, algorithm Algorithm) *Trace {
	return RunTree(must(numbers.Parse(text)), algorithm)
}

func TestTheTextbooksTreeOfNumbers(t *testing.T) {
	for algorithm, want := range map[Algorithm]Work{Minimax: {Nodes: 13}, AlphaBeta: {Nodes: 11, Cuts: 1}} {
		end := runText(numbers.Textbook, algorithm).At(MaxSteps, nil)
		if end.Work != want || !strings.HasSuffix(end.Sentence, "the value is 3. MAX chooses B.") {
			t.Errorf("%v: %+v. %s", algorithm, end.Work, end.Sentence)
		}
	}
	cut := runText(numbers.Textbook, AlphaBeta).At(12, nil)
	var skipped []string
	each(cut.Root, func(n *Node) {
		if n.State == Pruned {
			skipped = append(skipped, n.card(0).Value)
		}
	})
	const says = "For MIN at C, that leaf is worth 2, so β falls to 2. Cut: α = 3 ≥ β = 2."
	if !slices.Equal(skipped, []string{"4", "6"}) || !strings.HasPrefix(cut.Sentence, says) {
		t.Errorf("it cuts %v: %s", skipped, cut.Sentence)
	}
}

// negamax is fail-hard and has one player, so it shares nothing with the searcher. It lists the nodes that it visits.
func negamax(node *numbers.Tree, sign int, alpha, beta int, prune bool, visited *[]*numbers.Tree) int {
	*visited = append(*visited, node)
	if node.IsLeaf() {
		return sign * node.Value
	}
	for _, child := range node.Children {
		childBeta := math.MaxInt32
		if prune {
			childBeta = -alpha
		}
		alpha = max(alpha, -negamax(child, -sign, -beta, childBeta, prune, visited))
		if prune && alpha >= beta {
			break
		}
	}
	return alpha
}

func TestTreesOfNumbersAgainstNegamax(t *testing.T) {
	const far = math.MaxInt32
	for seed := range uint64(300) {
		// Few values give many ties, where a cut on equality shows.
		shape := numbers.Shape{Depth: 1 + int(seed%4), Fewest: 1, Most: 3, Highest: 3, Ragged: seed%3 == 0}
		tree, algorithm := numbers.Generate(shape, rand.NewPCG(seed, 1)), []Algorithm{AlphaBeta, Minimax}[seed/4%2]
		var want, got []*numbers.Tree
		value, trace := negamax(tree, 1, -far, far, algorithm == AlphaBeta, &want), RunTree(tree, algorithm)
		exact := func(n *Node) float64 {
			here, sign := n.place.(numberPlace), map[bool]int{true: 1, false: -1}[n.place.maximises()]
			return float64(sign * negamax(here.Tree, sign, -far, far, false, new([]*numbers.Tree)))
		}
		for number := 1; number <= trace.Steps(); number++ {
			step := trace.Unfolded(number)
			checkStep(t, step, exact)
			if step.Current.Entered == number {
				got = append(got, step.Current.place.(numberPlace).Tree)
			}
		}
		end := trace.At(MaxSteps, nil)
		cell, _ := end.Choice()
		choosesBest := exact(end.Root.Children[cell]) == float64(value)
		if !slices.Equal(got, want) || int(end.Root.Value.Score) != value || !choosesBest {
			t.Fatalf("%v of %v visits %v for %v, want %v for %d", algorithm, tree, got, end.Root.Value, want, value)
		}
	}
}

func TestPseudocodeLightsWhatTheStepDoes(t *testing.T) {
	trace := runText(numbers.Textbook, AlphaBeta)
	for number, want := range map[int]string{
		1: "v = −∞", 2: "v = +∞", 3: "if node is a leaf", 4: "β = min(β, v)", 6: "v = min(v, value(child, α, β))",
		8: "return v", 9: "α = max(α, v)", 12: "if α ≥ β", 21: "return v",
	} {
		scene := trace.Scene(number, nil)
		if got := strings.TrimSpace(scene.Pseudocode[scene.Lit]); !strings.HasPrefix(got, want) {
			t.Errorf("step %d lights %q: %s", number, got, scene.Sentence)
		}
	}
	code := strings.Join(runText(numbers.Textbook, Minimax).Scene(1, nil).Pseudocode, "\n")
	if strings.Contains(code, "α") {
		t.Errorf("minimax is\n%s", code)
	}
	remembering := run(t, classic(engine.O), "OXO/.X./.O.", Settings{Memo: true})
	scene := remembering.Scene(int(remembering.hitSteps[0]), nil)
	if !strings.Contains(scene.Pseudocode[scene.Lit], "table") {
		t.Errorf("a hit lights %q", scene.Pseudocode[scene.Lit])
	}
}
