package gallery

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// galleryControls choose which boards the gallery lists, and in what order.
type galleryControls struct {
	app.Compo
	*screen.Controller
	Rules engine.Rules
	Query gallery.Query
	Embed bool
}

func (c *galleryControls) Render() app.UI {
	query := c.Query
	var directions []app.UI
	for _, direction := range link.Directions {
		arrow, choose := w.Pick(direction.Value, "↓", "↑"), c.Sets(link.DescendingParam.To(direction.Value))
		segment := w.Segment("order-"+direction.Name, arrow, direction.Value == query.Descending, choose)
		directions = append(directions, segment.Attr("aria-label", direction.Label).Attr("title", direction.Label))
	}
	sorting := w.El("div.row.settings",
		w.El("div.row",
			parts.Menu(c.Controller, link.SortParam, "Sort", link.SortKeys, query.Sort),
			w.Group("div.segments", "Order", directions...),
		),
		parts.Menu(c.Controller, link.MarksParam, "Cells filled", link.MarkCounts(c.Rules), query.Marks),
		parts.Menu(c.Controller, link.VerdictParam, "Verdict", c.verdicts(), query.Verdict),
		c.fixedFilter(),
	)
	if c.Embed {
		return w.El("div.toolbar", sorting)
	}
	return w.El("div.toolbar.card",
		sorting,
		w.El("div.row.settings",
			parts.Switch(c.Controller, link.NoEmptyParam, "Include the empty board", query.NoEmpty, false),
			parts.Switch(c.Controller, link.AllImagesParam, "Count turns and flips as one board",
				query.Scope.AllImages, false),
			parts.Switch(c.Controller, link.PastWinsParam, "Stop each game at a win", query.Scope.PastWins, false),
		),
		parts.RulesPicker(c.Controller, c.Rules),
	)
}

func (c *galleryControls) verdicts() link.Choices[engine.Verdict] {
	choices := link.Choices[engine.Verdict]{{Name: "any", Label: "Any"}}
	for _, verdict := range []engine.Verdict{engine.First, engine.Second, engine.Draw, engine.Invalid} {
		if verdict != engine.Invalid || c.Query.Scope.PastWins || c.Query.Verdict == verdict {
			word := verdict.String()
			choices = append(choices, link.Choice[engine.Verdict]{Value: verdict, Name: word, Label: word})
		}
	}
	return choices
}

// fixedFilter shows the filter that the counts view links to, and removes it.
func (c *galleryControls) fixedFilter() app.UI {
	label := "Unchanged by: " + c.Query.Fixed.String()
	chip := w.Clicking(w.Plain(".chip", label+" ✕"), c.Sets(link.FixedParam.To(engine.Identity)))
	return w.When(c.Query.Fixed != engine.Identity, chip.Attr("aria-label", label+". Remove this filter"))
}
