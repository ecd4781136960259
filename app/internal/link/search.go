package link

import (
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/search/numbers"
	"tictac/app/internal/words"
	"tictac/engine"
)

// SearchPart is the search view's part of a link, with [TreePart].
type SearchPart struct {
	Algorithm search.Algorithm
	// Numbers is the tree of numbers to search in place of the board, if there is one.
	Numbers    string
	Pseudocode bool
	Memo       bool
	Try        search.Order
	Depth      int
	Evaluation search.Evaluation
	// Walk is the step, from 1 to [LastStep].
	Walk int
}

// LastStep stands for the end of any search.
const LastStep = search.MaxSteps

// The choices of the search view.
var (
	Algorithms = algorithmChoices()
	Orders     = Choices[search.Order]{
		{search.ReadingOrder, "reading", "Reading order"},
		{search.CentreFirst, "centre", "Centre first"},
		{search.BestFirst, "best", "Best first"},
		{search.WorstFirst, "worst", "Worst first"},
	}
	Evaluations = Choices[search.Evaluation]{
		{search.OpenLines, "lines", "Open lines"},
		{search.Weighted, "weighted", "Weighted lines"},
	}
)

// The search view's parameters.
var (
	AlgorithmParam = &Param[search.Algorithm]{
		Name: "algorithm", On: inSearch, Values: Algorithms,
		Default: func(*Link) search.Algorithm { return search.AlphaBeta },
		Field:   func(l *Link) *search.Algorithm { return &l.Algorithm },
	}
	NumbersParam = &Param[string]{
		Name: "tree", On: heeds("tree"), Values: checkedText[string](parseNumbers), Stale: positionChanged,
		Field: func(l *Link) *string { return &l.Numbers },
	}
	PseudocodeParam = &Param[bool]{
		Name: "pseudocode", On: inSearch, Values: oneIsTrue, Minor: true,
		Field: func(l *Link) *bool { return &l.Pseudocode },
	}
	MemoParam = &Param[bool]{
		Name: "memo", On: heeds("memo"), Values: oneIsTrue,
		Field: func(l *Link) *bool { return &l.Memo },
	}
	TryParam = &Param[search.Order]{
		Name: "try", On: heeds("try"), Values: feasibleOrders{Orders},
		Stale: func(_, after *Link) bool { return after.Try.Check(after.Rules) != nil },
		Field: func(l *Link) *search.Order { return &l.Try },
	}
	DepthParam = &Param[int]{
		Name: "depth", On: heeds("depth"), Values: upTo(engine.MaxCells),
		Field: func(l *Link) *int { return &l.Depth },
	}
	EvaluationParam = &Param[search.Evaluation]{
		Name: "eval", On: heeds("eval"), Values: Evaluations,
		Field: func(l *Link) *search.Evaluation { return &l.Evaluation },
	}
	WalkParam = &Param[int]{
		Name: "walk", On: inSearch, Values: steps{}, Stale: stepLost, Minor: true,
		Default: func(*Link) int { return 1 },
		Field:   func(l *Link) *int { return &l.Walk },
	}

	searchParameters = []parameter{
		AlgorithmParam, NumbersParam, MemoParam, TryParam, DepthParam, EvaluationParam, PseudocodeParam, WalkParam,
	}
)

func inSearch(l *Link) bool { return l.View == SearchView }

// heeds says where a setting means something: with an algorithm that takes it, and but for the tree itself, on a board.
func heeds(name string) func(*Link) bool {
	return func(l *Link) bool {
		return inSearch(l) && algorithms.Named(l.Algorithm).Heeds(name) && (l.Numbers == "" || name == "tree")
	}
}

func algorithmChoices() (choices Choices[search.Algorithm]) {
	for _, row := range algorithms.Table {
		choices = append(choices, Choice[search.Algorithm]{row.Name, string(row.Name), row.Label})
	}
	return choices
}

func parseNumbers(_ *Link, text string) (string, error) {
	tree, err := numbers.Parse(text)
	if err != nil {
		return "", err
	}
	return tree.String(), nil
}

// ToSearchOfTree returns the link that searches a tree of numbers, given as [numbers.Tree.String] writes it.
func ToSearchOfTree(tree string) Link { return Start(SearchView).With(NumbersParam.To(tree)) }

func searchRootChanged(before, after *Link) bool {
	return positionChanged(before, after) || before.Numbers != after.Numbers
}

// stepLost keeps the end of a search through a change of settings, so that results can be compared.
func stepLost(before, after *Link) bool {
	return searchRootChanged(before, after) || before.Search() != after.Search() && after.Walk != LastStep
}

// Search returns the settings of the link's search.
func (l Link) Search() search.Settings {
	if heeds("rounds")(&l) {
		return search.Settings{Algorithm: l.Algorithm, Rounds: l.Rounds, C: l.C, Seed: l.Seed}
	}
	return search.Settings{
		Algorithm: l.Algorithm, Memo: l.Memo, Order: l.Try, Depth: l.Depth, Evaluation: l.Evaluation,
		// The game tree shares this parameter, so the link keeps it even where it is not heeded.
		Merge: l.Merge && heeds("merge")(&l),
	}
}

// SearchRequest names the link's search.
func (l Link) SearchRequest() search.Request {
	return search.Request{Rules: l.Rules, Board: l.Board, Tree: l.Numbers, Settings: l.Search()}
}

// feasibleOrders are the orders that moves can be put in under a link's rules.
type feasibleOrders struct{ Choices[search.Order] }

func (f feasibleOrders) parse(l *Link, text string) (search.Order, error) {
	order, err := f.Choices.parse(l, text)
	if err != nil {
		return order, err
	}
	return order, order.Check(l.Rules)
}

// steps are the numbers from 1, and "end".
type steps struct{}

func (steps) format(step int) string {
	if step == LastStep {
		return "end"
	}
	return strconv.Itoa(step)
}

func (steps) parse(_ *Link, text string) (int, error) {
	if strings.EqualFold(text, "end") {
		return LastStep, nil
	}
	step, err := strconv.Atoi(text)
	if err != nil || step < 1 || step > LastStep {
		return 0, fmt.Errorf("it must be end or a whole number from 1 to %s", words.Number(LastStep))
	}
	return step, nil
}
