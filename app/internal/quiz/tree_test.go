package quiz

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/dev/naive"
	"tictac/app/internal/search"
	"tictac/engine"
)

// A naiveNode is a node of a tree, and what the textbook's search does with it.
type naiveNode struct {
	value        int
	children     []*naiveNode
	visited, cut bool
}

func naiveNumbers(list any) *naiveNode {
	if leaf, isLeaf := list.(float64); isLeaf {
		return &naiveNode{value: int(leaf)}
	}
	node := &naiveNode{}
	for _, item := range list.([]any) {
		node.children = append(node.children, naiveNumbers(item))
	}
	return node
}

func naiveGame(board naive.Board) *naiveNode {
	node := &naiveNode{value: board.Result('O')}
	for _, cell := range board.Moves() {
		node.children = append(node.children, naiveGame(board.Play(cell)))
	}
	return node
}

func (n *naiveNode) search(isMax, prune bool, alpha, beta int) int {
	n.visited = true
	for i, child := range n.children {
		if child.cut = prune && alpha >= beta; child.cut {
			continue
		}
		value := child.search(!isMax, prune, alpha, beta)
		if i == 0 || isMax && value > n.value || !isMax && value < n.value {
			n.value = value
		}
		if isMax {
			alpha = max(alpha, value)
		} else {
			beta = min(beta, value)
		}
	}
	return n.value
}

// answer writes the working as it is stored.
func (n *naiveNode) answer() Answer {
	var texts []string
	move := 0
	var write func(node *naiveNode, depth int)
	write = func(node *naiveNode, depth int) {
		if depth == 1 && move == 0 && node.value == n.value {
			move = len(texts)
		}
		switch {
		case node.cut:
			texts = append(texts, "x")
		case node.visited && node.children != nil:
			texts = append(texts, fmt.Sprint(node.value))
		default:
			texts = append(texts, "")
		}
		for _, child := range node.children {
			write(child, depth+1)
		}
	}
	write(n, 0)
	return Answer(fmt.Sprint(strings.Join(texts, ","), "/", move))
}

func naiveKey(question Question, rules engine.Rules, prune bool) Answer {
	root, isMax := (*naiveNode)(nil), true
	if text := question.Tree.Numbers; text != "" {
		var list any
		must(0, json.Unmarshal([]byte(strings.NewReplacer("(", "[", ")", "]").Replace(text)), &list))
		root = naiveNumbers(list)
	} else {
		game := naive.NewGame(rules.Rows, rules.Cols, rules.K, rules.Misere)
		board := game.Parse(solverFor(rules).Game().Format(question.Board))
		root, isMax = naiveGame(board), board.Turn() == 'O'
	}
	root.search(isMax, prune, -1000, 1000)
	return root.answer()
}

var treeTopics = map[string][SetSize]treeRecipe{"minimax": minimaxRecipes, "pruning": pruningRecipes}

func TestEveryTreeFitsItsRecipeAndItsKeyAgreesWithANaiveSearch(t *testing.T) {
	for _, rules := range []engine.Rules{usual, {Rows: 3, Cols: 4, K: 3, First: engine.O, Misere: true}} {
		for topic, recipes := range treeTopics {
			for seed := range 40 {
				for i, question := range drawn(t, topic, rules, seed) {
					tree := question.Tree
					if want := naiveKey(question, rules, topic == "pruning"); question.Key() != want || !question.Accepts(want) {
						t.Fatalf("%s %d, question %d: the key is %s, want %s", topic, seed, i+1, question.Key(), want)
					}
					if !recipes[i].fits(tree) || tree.Leaves(0) > 10 ||
						rules == usual && recipes[i].board != (tree.Numbers == "") {
						t.Fatalf("%s %d, question %d does not fit its recipe: %+v", topic, seed, i+1, tree)
					}
				}
			}
		}
	}
}

// A search that hands each node only its parent's own bound makes every cut but the deep ones.
func shallowCuts(t *Tree, index int, bound search.Score, bounded bool) (value search.Score, cuts int) {
	node := t.Nodes[index]
	for i, child := range node.Children {
		if i > 0 && bounded && (node.Max && value >= bound || !node.Max && value <= bound) {
			return value, cuts + 1
		}
		below, more := shallowCuts(t, child, value, i > 0)
		if cuts += more; i == 0 || node.Max == (below > value) {
			value = below
		}
	}
	if node.Children == nil {
		return node.Value, 0
	}
	return value, cuts
}

func TestTheFirstQuestionsHaveOnlyShallowCutsAndTheLastHaveDeepOnes(t *testing.T) {
	for seed := range 40 {
		for i, question := range drawn(t, "pruning", usual, seed) {
			tree := question.Tree
			_, shallow := shallowCuts(tree, 0, 0, false)
			if deep := slices.ContainsFunc(tree.cuts(), isDeep); deep != (i >= 9) || !deep && shallow != len(tree.cuts()) {
				t.Errorf("seed %d, question %d: %s has %d shallow cuts of %d",
					seed, i+1, tree.Numbers, shallow, len(tree.cuts()))
			}
		}
	}
}

func TestAnyOneMistakeIsFoundWhereItIs(t *testing.T) {
	for topic := range treeTopics {
		for _, question := range drawn(t, topic, usual, 7) {
			tree := question.Tree
			for index, right := range tree.Key().Entries {
				wrong := tree.Key()
				if wrong.Entries[index].Value++; right.Filled && tree.FirstSlip(wrong).Node != index {
					t.Errorf("%s: a wrong value at %d gives %+v", wrong.Answer(), index, tree.FirstSlip(wrong))
				}
				wrong = tree.Key()
				matters := index > 0 && (right.Cut || !tree.Nodes[index].Cut())
				if wrong.Entries[index].Cut = !right.Cut; matters != (tree.FirstSlip(wrong) != nil) ||
					matters && tree.FirstSlip(wrong).Node != index {
					t.Errorf("%s: a wrong cut at %d gives %+v", wrong.Answer(), index, tree.FirstSlip(wrong))
				}
			}
		}
	}
}

func TestTheFirstWrongStepIsExplainedWithItsBounds(t *testing.T) {
	d := &dealer{source: rand.NewPCG(1, 1)}
	fits := func(*Tree) bool { return true }
	textbook := d.numberTree(search.AlphaBeta, treeRecipe{shape: "((3,12,8),(2,4,6),(14,5,2))", fits: fits})
	deep := d.numberTree(search.AlphaBeta, treeRecipe{shape: "(5,(((3,9),7),8))", fits: fits})
	tie := d.numberTree(search.AlphaBeta, treeRecipe{shape: "((3,4),(3,1))", fits: fits})
	for _, c := range []struct {
		tree   *Tree
		answer Answer
		step   int
		why    string
	}{
		{textbook, "3,3,,,,2,,,,9,,,/5", 12, "You did not cut C's middle branch. Once C has seen 2, " +
			"α = 3 (set at A) and β = 2 (set at C). Since α ≥ β, all of its remaining branches are cut."},
		{textbook, "3,3,,,,2,,x,x,5,,,x/1", 19, "You cut D's right branch. When D comes to it, " +
			"α = 3 (set at A) and β = 5 (set at D). Since α < β, the branch must be searched."},
		{textbook, "12,12,,,,2,,x,x,2,,,/1", 8, "You wrote 12 at B. It is a MIN node, so it takes the smallest of " +
			"3, 12 and 8, which is 3. It ends with α = −∞ and β = 3 (set at B)."},
		{deep, "7,,7,7,3,,,,/2", 8, "You did not cut D's right branch. Once D has seen 3, " +
			"α = 5 (set at A) and β = 3 (set at D). Since α ≥ β, all of its remaining branches are cut."},
		{tie, "3,3,,,3,,x/4", 11, "Your values are right, but the move is A's left branch: it is the first to give A " +
			"its value, 3. The search ends with α = 3 (set at A) and β = +∞. " +
			"A later branch with the same value is no better and, if it was cut short, may be worse."},
	} {
		if slip := c.tree.FirstSlip(c.tree.Read(c.answer)); slip == nil || slip.Step != c.step || slip.Why != c.why {
			t.Errorf("%s on %s gives %+v", c.answer, c.tree.Numbers, slip)
		}
	}
}

func wantPinned(t *testing.T, topic, got string) {
	t.Helper()
	if want, _ := os.ReadFile("testdata/" + topic + ".txt"); got != string(want) {
		t.Errorf("seed 1 of %s now gives:\n%s", topic, got)
	}
}

// Links to exercises are kept by classes, so these questions must never change.
func TestASeedAlwaysGivesTheSameTrees(t *testing.T) {
	for topic := range treeTopics {
		got := ""
		for _, question := range drawn(t, topic, usual, 1) {
			got += fmt.Sprintln(cmp.Or(question.Tree.Numbers, solverFor(usual).Game().Format(question.Board)), question.Key())
		}
		wantPinned(t, topic, got)
	}
}

func TestQuestionsSurviveTheTripFromTheWorker(t *testing.T) {
	for _, about := range Topics {
		var again []Question
		questions := drawn(t, about.Name, usual, 1)
		err := json.Unmarshal(must(json.Marshal(questions)), &again)
		if err != nil || !reflect.DeepEqual(again, questions) {
			t.Errorf("%s: %v", about.Name, err)
		}
	}
}

func BenchmarkDrawingASet(b *testing.B) {
	for topic, about := range Topics {
		b.Run(about.Name, func(b *testing.B) {
			solver := solverFor(usual)
			for number := 0; b.Loop(); number++ {
				must(Set{Topic: Topic(topic), Number: number}.Questions(b.Context(), solver))
			}
		})
	}
}
