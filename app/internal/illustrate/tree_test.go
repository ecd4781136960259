package illustrate

import (
	"cmp"
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

var (
	viewBox = regexp.MustCompile(`viewBox="\S+ \S+ (\d+) (\d+)"`)
	// A value is a whole number, a bound, a mean or a verdict, and not the arithmetic under a node.
	valueText = regexp.MustCompile(`font-size="(\d+)"[^>]*>(?:(?:[≤≥] )?[+−]?(?:\d+|\d\.\d\d|∞)|FIRST|SECOND|DRAW)<`)
)

// onSlide measures, in a saved file, the smallest value once the file is fitted to 1280 by 720 pixels.
func onSlide(svg string) float64 {
	number := func(text string) float64 {
		n, _ := strconv.Atoi(text)
		return float64(n)
	}
	size, smallest := viewBox.FindStringSubmatch(svg), math.Inf(1)
	for _, value := range valueText.FindAllStringSubmatch(svg, -1) {
		smallest = min(smallest, number(value[1]))
	}
	return smallest * min(1280/number(size[1]), 720/number(size[2]))
}

func searchesForSlides() (queries []string) {
	for _, root := range []string{"", "&board=OXO/.X./.O.", "&board=O../.X./..O", "&board=OX./.O./..X"} {
		for _, settings := range []string{
			"", "&memo=1", "&merge=1&try=worst", "&algorithm=minimax&memo=1&merge=1", "&depth=1", "&depth=2",
			"&depth=2&algorithm=minimax", "&depth=2&merge=1", "&depth=3&eval=weighted", "&depth=8&eval=weighted&memo=1",
		} {
			queries = append(queries, root+settings)
		}
	}
	for seed, shape := range []numbers.Shape{
		{Depth: 3, Fewest: 3, Most: 3, Highest: 40}, {Depth: 5, Fewest: 2, Most: 2, Highest: 99},
		{Depth: 8, Fewest: 2, Most: 2, Highest: 9999}, {Depth: 2, Fewest: 16, Most: 16, Highest: 9999},
		{Depth: 1, Fewest: 20, Most: 20, Highest: 9999}, {Depth: 12, Fewest: 1, Most: 2, Highest: 9, Ragged: true},
	} {
		queries = append(queries, "&tree="+numbers.Generate(shape, rand.NewPCG(uint64(seed), 1)).String())
	}
	return append(queries, "&tree="+numbers.Textbook,
		"&algorithm=mcts", "&algorithm=mcts&rounds=5000", "&algorithm=mcts&size=4x4", "&algorithm=mcts&size=8x8&k=5",
		"&size=3x4&memo=1", "&size=4x4&depth=2", "&size=4x4&memo=1&merge=1&k=3",
		"&size=5x5&depth=2&eval=weighted", "&size=6x6&depth=2", "&size=8x8&depth=1", "&size=8x8&depth=2&eval=weighted")
}

func TestASearchCanBeReadOnASlide(t *testing.T) {
	const samples = 25
	least := math.Inf(1)
	for _, query := range searchesForSlides() {
		l, problems := link.Decode("?view=search" + query)
		recorded, err := algorithms.Record(t.Context(), engine.NewSolver(l.Game()), l.SearchRequest())
		if problems != nil || err != nil {
			t.Fatal(query, problems, err)
		}
		for sample := range samples + 1 {
			scene := recorded.Scene(recorded.Steps()*sample/samples, nil)
			svg := scene.Tree.Slide("", "").SVG()
			pixels := onSlide(svg)
			if least = min(least, pixels); pixels < 14 {
				t.Errorf("%.60s, step %d: values of %.1f pixels", query, scene.Number, pixels)
			}
			if sample == samples {
				wantEveryMove(t, l, scene, svg)
			}
		}
	}
	t.Logf("the smallest value has %.1f pixels", least)
}

// wantEveryMove looks in a file for the root's value and those of all its moves.
func wantEveryMove(t *testing.T, l link.Link, scene search.Scene, svg string) {
	t.Helper()
	root := scene.Tree.Root
	moves, wanted := l.Rules.Size()-l.Board.Marks(), map[string]int{cmp.Or(root.Value, root.Detail): 1}
	for _, child := range root.Children {
		wanted[child.Value]++
	}
	if l.Numbers == "" && !l.Merge && len(root.Children) != moves {
		t.Errorf("%s ends with %d of its %d moves", l.Encode(), len(root.Children), moves)
	}
	for value, count := range wanted {
		if value == "" || strings.Count(svg, ">"+value+"<") < count {
			t.Errorf("%s ends with fewer than %d of the value %q", l.Encode(), count, value)
		}
	}
}

func TestAGameTreeCanBeReadOnASlide(t *testing.T) {
	for _, query := range []string{"?show=tree", "?show=tree&board=OX./.../...", "?show=tree&size=3x4"} {
		picture, err := Link(query)
		if pixels := onSlide(picture.SVG()); err != nil || pixels < 14 || math.IsInf(pixels, 1) {
			t.Errorf("%s: values of %.1f pixels, %v", query, pixels, err)
		}
	}
}

func TestAFilesNameHasItsSettings(t *testing.T) {
	for query, want := range map[string]string{
		"&pseudocode=1&walk=3":                   "alphabeta-___-___-___-step-3",
		"&depth=2&walk=end&first=X":              "alphabeta-___-___-___-depth-2-first-X-step-71",
		"&algorithm=minimax&memo=1&merge=1":      "minimax-___-___-___-merge-1-memo-1-step-1",
		"&depth=1&eval=weighted&try=centre":      "alphabeta-___-___-___-try-centre-depth-1-eval-weighted-step-1",
		"&size=3x4&k=3&misere=1&depth=1&embed=1": "alphabeta-____-____-____-misere-1-depth-1-step-1",
		"&tree=((3,-12),5)&algorithm=minimax":    "minimax-tree-3--12-5-step-1",
	} {
		if picture, err := Link("?view=search" + query); err != nil || picture.Name != "tictac-"+want {
			t.Errorf("%s is saved as %s, %v", query, picture.Name, err)
		}
	}
}
