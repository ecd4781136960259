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

// depthFirstSettings are those of minimax and alpha-beta on a board.
func depthFirstSettings(pg *screen.Page) app.UI {
	return &searchSettings{Controller: pg.Controller, Rules: pg.Link.Rules, Settings: pg.Link.Search()}
}

type searchSettings struct {
	app.Compo
	*screen.Controller
	Rules    engine.Rules
	Settings search.Settings
}

func (c *searchSettings) Render() app.UI {
	s := c.Settings
	orders := slices.DeleteFunc(slices.Clone(link.Orders), func(order link.Choice[search.Order]) bool {
		return order.Value.Check(c.Rules) != nil
	})
	return w.El("div.stack",
		parts.Switch(c.Controller, link.MemoParam, "Transposition table", s.Memo, true),
		w.Text("p.aside", "Stores each board’s value, to use when it comes up again."),
		parts.Switch(c.Controller, link.MergeParam, "Symmetry", s.Merge, true),
		w.Text("p.aside", "Counts a turned or mirrored board as the same board."),
		parts.Menu(c.Controller, link.TryParam, "Move order", orders, s.Order),
		parts.Menu(c.Controller, link.DepthParam, "Depth limit", depths(max(c.Rules.Size(), s.Depth)), s.Depth),
		w.When(s.Depth > 0, parts.Menu(c.Controller, link.EvaluationParam, "Evaluation", link.Evaluations, s.Evaluation)),
	)
}

func depths(deepest int) link.Choices[int] {
	choices := link.Choices[int]{{Value: 0, Name: "0", Label: "None"}}
	for depth := 1; depth <= deepest; depth++ {
		label := words.Count(depth, "move") + " ahead"
		choices = append(choices, link.Choice[int]{Value: depth, Name: strconv.Itoa(depth), Label: label})
	}
	return choices
}
