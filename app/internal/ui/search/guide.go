package search

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/search/mcts"
	"tictac/app/internal/search/numbers"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

var searchExamples = []struct{ name, query string }{
	{"A tree of numbers", "?view=search&tree=" + numbers.Textbook + "&first=O"},
	{"A nearly full board", "?view=search&board=OXO/.X./.O.&first=O"},
	{"A transposition table", "?view=search&board=OXO/.X./.O.&memo=1&first=O"},
	{"A depth limit", "?view=search&merge=1&algorithm=minimax&depth=2&first=X"},
	{"The whole game", "?view=search&first=O"},
	{"Monte Carlo, with too few rounds", link.TooFewRounds},
}

// searchGuide says how to read the tree, and offers other searches.
type searchGuide struct {
	app.Compo
	*screen.Controller
	Link link.Link
}

func (g *searchGuide) Render() app.UI {
	var examples []app.UI
	for _, example := range searchExamples {
		examples = append(examples, w.Link(".chip", example.query, app.Text(example.name)))
	}
	return w.El("div.stack.roomy",
		w.Glossary("Reading the tree", glossary(g.Link)),
		w.El("section.stack",
			w.Text("h2", "Other searches"),
			w.El("div.chips", examples...),
			w.When(g.Link.Numbers == "", parts.Rules(g.Controller, g.Link)),
		),
	)
}

// glossary explains only the signs that the link's search can show.
func glossary(l link.Link) (terms []w.Term) {
	add := func(applies bool, name, meaning string) {
		if applies {
			terms = append(terms, w.Term{Name: name, Meaning: meaning})
		}
	}
	s, first := l.Search(), l.Rules.First
	depthFirst, prunes := algorithms.Named(l.Algorithm).Heeds("depth"), l.Algorithm == search.AlphaBeta
	add(l.Numbers != "", "MAX, MIN", "The two players, who take turns. MAX wants the highest value, and MIN the lowest.")
	add(l.Numbers == "" && depthFirst, "MAX, MIN",
		fmt.Sprintf("%v starts the game and wants the highest value. %v wants the lowest.", first, first.Other()))
	add(l.Numbers == "" && depthFirst && s.Depth == 0, "+1, 0, −1",
		fmt.Sprintf("With best play, %v wins, nobody wins, or %v wins.", first, first.Other()))
	add(s.Depth > 0, "6−5=1", fmt.Sprintf("An estimate at the depth limit: %v’s score minus %v’s. A player "+
		"scores for open lines, which hold none of the other’s marks. A win is worth ∞.", first, first.Other()))
	add(prunes, "α, β", "On the way to this node, MAX has found a way to get at least α, and MIN a way to get at most β.")
	add(prunes, "Cut", "Once α ≥ β, a node’s other moves cannot change the choice at the root, so they are skipped.")
	add(depthFirst, "≤ 0, ≥ 0", "At most 0; at least 0. Such a bound is all that is known while some moves are untried.")
	add(s.Memo, "Hit", "The board has come up before, so its value is read from the transposition table.")
	add(s.Merge, "×4", "By symmetry, this move stands for four.")
	if l.Algorithm == mcts.Name {
		terms = append(terms, monteCarloTerms...)
	}
	add(true, "★", "The move that the search chooses.")
	add(depthFirst, "Click", "A node with a count under it opens, to show what is below. "+
		"Any other finished node goes to the step that found its value.")
	add(true, "Keys", "The arrows, Page Up and Page Down go one step. Home and End go to the first and the last.")
	return terms
}
