package search

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// searchSettings choose the search.
type searchSettings struct {
	app.Compo
	*screen.Controller
	Rules    engine.Rules
	Settings search.Settings
}

func (c *searchSettings) Render() app.UI {
	s := c.Settings
	var algorithms []app.UI
	for _, choice := range link.Algorithms {
		choose := c.Sets(link.AlgorithmParam.To(choice.Value))
		chosen := choice.Value == s.Algorithm
		algorithms = append(algorithms, w.Segment("algorithm-"+choice.Name, choice.Label, chosen, choose))
	}
	orders := slices.DeleteFunc(slices.Clone(link.Orders), func(order link.Choice[search.Order]) bool {
		return order.Value.Check(c.Rules) != nil
	})
	return w.Popup("search-settings", "Settings",
		w.Group("div.segments", "Algorithm", algorithms...),
		parts.Switch(c.Controller, link.MemoParam, "Remember positions", s.Memo, true),
		parts.Switch(c.Controller, link.MergeParam, "Merge symmetric moves", s.Merge, true),
		parts.Menu(c.Controller, link.TryParam, "Move order", orders, s.Order),
		parts.Menu(c.Controller, link.DepthParam, "Depth", depths(max(c.Rules.Size(), s.Depth)), s.Depth),
		w.When(s.Depth > 0, parts.Menu(c.Controller, link.EvaluationParam, "Evaluation", link.Evaluations, s.Evaluation)),
	).Class("search-settings")
}

func depths(deepest int) link.Choices[int] {
	choices := link.Choices[int]{{Value: 0, Name: "0", Label: "To the end"}}
	for depth := 1; depth <= deepest; depth++ {
		label := words.Count(depth, "ply")
		choices = append(choices, link.Choice[int]{Value: depth, Name: strconv.Itoa(depth), Label: label})
	}
	return choices
}
