package search

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/search/numbers"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// choices is the row above the step: the algorithm, and what it searches.
type choices struct {
	app.Compo
	*screen.Controller
	Link link.Link
	// Detail follows the algorithm in the title.
	Detail string
	// lastTree is the tree of numbers to come back to from a board.
	lastTree string
}

func (c *choices) Render() app.UI {
	l := c.Link
	c.lastTree = cmp.Or(l.Numbers, c.lastTree, numbers.Textbook)
	var buttons []app.UI
	for _, choice := range link.Algorithms {
		choose := c.Sets(link.AlgorithmParam.To(choice.Value))
		buttons = append(buttons, w.Segment("algorithm-"+choice.Name, choice.Label, choice.Value == l.Algorithm, choose))
	}
	return w.El("div.search-choices",
		w.Group("div.segments", "Algorithm", buttons...),
		w.When(!l.Embed, c.subject()),
		c.title(),
		parts.Switch(c.Controller, link.PseudocodeParam, "Pseudocode", l.Pseudocode, true),
	)
}

// title is seen only if it says more than the pressed button does.
func (c *choices) title() app.UI {
	heading := w.Heading(link.Algorithms.Label(c.Link.Algorithm) + w.Pick(c.Detail == "", "", ", "+c.Detail))
	if c.Detail == "" {
		heading.Class("unseen")
	}
	return w.El("div.search-title", heading, w.When(c.Link.Numbers == "", parts.UnusualRules(c.Link)))
}

// subject chooses what to search. A frame leaves that to the page that it is in.
func (c *choices) subject() app.UI {
	l := c.Link
	onBoard := l.Numbers == ""
	toBoard := w.Pick(onBoard, c.Sets(link.NumbersParam.To("")), c.Sends(state.SearchBoard{}))
	kinds := w.Group("div.segments", "What to search",
		w.Segment("search-numbers", "Numbers", !onBoard, c.Sets(link.NumbersParam.To(c.lastTree))),
		w.Segment("search-board", "Board", onBoard, toBoard),
	)
	var editor app.UI = &treeEditor{Controller: c.Controller, Tree: l.Numbers}
	if onBoard {
		editor = changeBoard(l)
	}
	return w.El("div.search-subject", w.When(algorithms.Named(l.Algorithm).Heeds("tree"), kinds), editor)
}
