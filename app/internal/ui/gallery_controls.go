package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/engine"
)

// galleryControls choose which boards the gallery lists, and in what order.
type galleryControls struct {
	app.Compo
	Props
}

var sortKeys = []option{{"text", "Text"}, {"marks", "Marks"}, {"verdict", "Verdict"}, {"plies", "Plies"}, {"images", "Distinct images"}}

func (c *galleryControls) Render() app.UI {
	s := c.Screen
	query := s.Link.Query
	marks := append([]option{{anyValue, "Any"}}, numberOptions(0, s.Link.Rules.Size())...)
	order := func(value, arrow, name string, pressed bool) app.UI {
		return s.segment("order-"+value, arrow, pressed, state.Set{Name: "order", Value: value}).Attr("aria-label", name).Attr("title", name)
	}
	sorting := el("div.row.settings",
		el("div.row",
			s.parameterMenu("sort", "Sort", sortKeys, int(query.Sort)),
			group("div.segments", "Order", order("asc", "↑", "Ascending", !query.Descending), order("desc", "↓", "Descending", query.Descending)),
		),
		s.parameterMenu("marks", "Marks", marks, pick(query.HasMarks, query.Marks+1, 0)),
		c.verdictMenu(),
		when(!s.Link.Embed, s.firstPlayer()),
		c.fixedFilter(),
	)
	if s.Link.Embed {
		return el("div.toolbar", sorting)
	}
	return el("div.toolbar.card",
		sorting,
		el("div.row.settings",
			s.flag("empty", "Include the empty board", !query.NoEmpty),
			s.flag("symmetry", "Merge symmetric boards", !query.Scope.AllImages),
			s.flag("stop", "Stop at a win", !query.Scope.PastWins),
			s.rulesPicker(),
		),
	)
}

func (c *galleryControls) verdictMenu() app.UI {
	query := c.Screen.Link.Query
	verdicts := []engine.Verdict{engine.First, engine.Second, engine.Draw}
	if query.Scope.PastWins || query.Verdict == engine.Invalid {
		verdicts = append(verdicts, engine.Invalid)
	}
	options := []option{{anyValue, "Any"}}
	for _, verdict := range verdicts {
		options = append(options, option{verdict.String(), verdict.String()})
	}
	return c.Screen.parameterMenu("verdict", "Verdict", options, slices.Index(verdicts, query.Verdict)+1)
}

// fixedFilter shows the filter that the counts view links to, and removes it.
func (c *galleryControls) fixedFilter() app.UI {
	fixed := c.Screen.Link.Query.Fixed
	label := "Unchanged by: " + fixed.String()
	return when(fixed != engine.Identity, c.Screen.acts(plainButton(".chip", label+" ✕"), state.Set{Name: "fixed"}).Attr("aria-label", label+". Remove this filter"))
}
