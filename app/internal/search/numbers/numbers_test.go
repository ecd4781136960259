package numbers

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestTreesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		Textbook:                              Textbook,
		" [[3, 12, 8], [2, 4, 6], [14,5,2]] ": Textbook,
		"((3 12 8) (2 4 6)(14 5 2))":          Textbook,
		"\ufeff{{1;2},\r\n\t{3,4,},}\n":       "((1,2),(3,4))",
		"(−3,–4,+5,-0,(((9999))))":            "(-3,-4,5,0,(((9999))))",
	} {
		if tree, err := Parse(text); err != nil || tree.String() != want {
			t.Errorf("%q gives %v, %v", text, tree, err)
		}
	}
}

func row(item string, count int) string { return "(" + strings.Repeat(item+",", count) + ")" }

func nested(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }

func TestAFaultHasItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                    "a tree is numbers in brackets",
		"((1,2),(3,4)":        "at character 1, the bracket ( is never closed",
		"(1,2))":              "at character 6, the bracket ) closes nothing",
		")":                   "at character 1, the bracket ) closes nothing",
		"(1,[2,3))":           "at character 8, the bracket ) does not match the [",
		"(1,(),2)":            "at character 4, the brackets are empty",
		"(1,,2)":              "at character 4, a number is missing",
		"(−1,2.5)":            "at character 5, “2.5” is not a whole number",
		"(1,\n (2,x))":        "at line 2, character 5, “x” is not",
		"3,12,8":              "at character 1, a bracket is missing",
		"(1,2),(3,4)":         "at character 6, the tree has ended",
		"(10000)":             "at character 2, 10000 is out of range",
		nested(MaxDepth + 1):  "at character 13, the tree is too deep",
		row("1", MaxMoves+1):  "at character 42, a node has too many moves",
		row(row("1", 16), 17): "at most 256 leaves",
		nested(1 << 20):       "20,000 characters",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
	for _, text := range []string{nested(MaxDepth), row("1", MaxMoves), row(row("1", 16), 16)} {
		if _, err := Parse(text); err != nil {
			t.Errorf("%.40q, at a limit, gives %v", text, err)
		}
	}
}

func TestNodesAreLetteredRowByRow(t *testing.T) {
	tree, _ := Parse(row(row("(1)", 2), 10))
	last := tree.Children[9]
	if got := tree.Name + last.Name + last.Children[1].Name + last.Children[1].Children[0].Name; got != "AKAE" {
		t.Errorf("the names are %s", got)
	}
}

func TestAGeneratedTreeHasItsShape(t *testing.T) {
	for seed := range uint64(200) {
		shape := Shape{Depth: 3, Fewest: 2, Most: 3, Highest: 26, Ragged: seed%2 == 0}
		seen, deepest := map[int]bool{}, 0
		var visit func(node *Tree, depth int)
		visit = func(node *Tree, depth int) {
			deepest = max(deepest, depth)
			fits := len(node.Children) >= shape.Fewest && len(node.Children) <= shape.Most
			if node.IsLeaf() {
				fits = !seen[node.Value] && node.Value <= shape.Highest && (shape.Ragged || depth == shape.Depth)
				seen[node.Value] = true
			}
			if !fits {
				t.Fatalf("seed %d has %v at depth %d", seed, node, depth)
			}
			for _, child := range node.Children {
				visit(child, depth+1)
			}
		}
		if visit(Generate(shape, rand.NewPCG(seed, 0)), 0); deepest != shape.Depth {
			t.Fatalf("seed %d is %d deep", seed, deepest)
		}
	}
}

func TestASeedKeepsItsTree(t *testing.T) {
	shape := Shape{Depth: 3, Fewest: 2, Most: 3, Highest: 9, Ragged: true}
	if got := Generate(shape, rand.NewPCG(1, 2)).String(); got != "(((3,5),(2,4)),((8,1),(7,9,6)))" {
		t.Errorf("the tree is %s", got)
	}
}
