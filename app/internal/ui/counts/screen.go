// Package counts is the screen that explains how many boards there are.
package counts

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Screen explains every count of the game.
var Screen = screen.Screen{Draw: draw}

func draw(pg *screen.Page) app.UI {
	l := pg.Link
	body := parts.TooLarge("Boards are counted", l.Rules)
	if l.Exhaustive() {
		task := state.Need(pg.Model, job.Count{Rules: l.Rules})
		body = parts.Status(pg.Controller, task.State, "Counting boards")
		if task.Has {
			body = &counts{Controller: pg.Controller, Rules: l.Rules, Census: task.Result}
		}
	}
	return w.El("div.counts",
		w.El("div.intro",
			w.Heading("How many boards are there?"),
			w.El("p.lead",
				app.Text("It depends on what counts as different. Like "),
				parts.AboutAssignment(l, "the counting assignment"),
				app.Text(", these totals leave out the empty board: add one to include it."),
			),
			parts.Rules(pg.Controller, l),
			parts.UnusualRules(l),
		),
		body,
	)
}

// counts are the view's chapters.
type counts struct {
	app.Compo
	*screen.Controller
	Rules  engine.Rules
	Census gallery.Census
}

func (c *counts) Render() app.UI {
	census := &c.Census
	steps := countSteps{c.Rules, census}
	return w.El("div.chapters.fills",
		steps.list(), byMarks(c.Controller, census), burnside(c.Rules, census), games(c.Rules.First, census),
	)
}

func byMarks(ctl *screen.Controller, census *gallery.Census) app.UI {
	row := func(name string, tally gallery.Tally) app.HTMLElem {
		cells := []app.UI{w.RowHeading(app.Text(name))}
		for _, count := range tally.Columns() {
			cells = append(cells, w.Text("td.number", words.Number(count)))
		}
		return w.El("tr", cells...)
	}
	var rows, legend []app.UI
	for marks, tally := range census.ByMarks {
		rows = append(rows, row(strconv.Itoa(marks), tally))
	}
	rows = append(rows, row("1 to "+strconv.Itoa(len(census.ByMarks)-1), census.Total).Class("total"))
	for i, name := range gallery.ColumnNames {
		legend = append(legend, w.El("li", app.Raw(figure.ChartKey(i)), app.Text(name)))
	}
	table := w.Table("table.figures", append([]string{"Filled"}, gallery.ColumnNames...), rows)
	return w.El("section.stack",
		w.Text("h2", "By the number of cells filled"),
		w.Text("p", "The “legal” columns stop each game at a win, and the others play on. "+
			"The “different” columns count a board and its turns and flips as one."),
		w.El("div.columns",
			w.Scroller("Counts by the number of cells filled", w.Hooked("counts-table", table)),
			w.El("figure.stack",
				w.Hooked("chart", w.El("div", app.Raw(figure.Chart(census.Series())))).Attr("role", "img").
					Attr("aria-label", "The table as a chart, on a scale of powers of ten"),
				w.El("ul.legend", legend...),
				parts.SaveMenu(ctl, link.ChartFigure),
			),
		),
	)
}

func burnside(rules engine.Rules, census *gallery.Census) app.UI {
	var rows []app.UI
	var terms []string
	var sum uint64
	for _, fixed := range census.Fixed {
		var examples []app.UI
		for _, board := range fixed.Examples {
			examples = append(examples, w.DescribedPicture(figure.Drawing{Board: board}, w.RowPicture))
		}
		if fixed.Symmetry == engine.Identity {
			examples = append(examples, app.Text("Every legal board"))
		}
		to := link.ToGallery(rules, gallery.Query{Scope: engine.Scope{AllImages: true}, Fixed: fixed.Symmetry})
		rows = append(rows, w.El("tr",
			w.RowHeading(app.Text(words.Capital(illustrate.SymmetryName(fixed.Symmetry)))),
			w.El("td.number", w.Hooked("fixed", parts.LinkTo("", to, app.Text(words.Number(fixed.Count))))),
			w.El("td", w.El("div.examples", examples...)),
		))
		terms, sum = append(terms, words.Number(fixed.Count)), sum+fixed.Count
	}
	symmetries := uint64(len(census.Fixed))
	average := fmt.Sprintf("(%s) / %d = %s", strings.Join(terms, " + "), symmetries, words.Number(sum/symmetries))
	table := w.Table("table.burnside", []string{"Turn or flip", "Boards unchanged", "For example"}, rows)
	return w.El("section.stack",
		w.Text("h2", fmt.Sprintf("Why not just divide by %d?", symmetries)),
		w.Text("p", fmt.Sprintf("Most boards can be turned and flipped into %d boards. A symmetric one gives fewer, "+
			"so dividing would count too few. A rule called Burnside's lemma puts that right. For each turn or flip, "+
			"count the legal boards that it leaves unchanged, and take the average. "+
			"This time the empty board is included.", symmetries)),
		w.El("p.card.sum", w.Hooked("burnside", w.Text("span", average))),
		w.Scroller("Boards that each turn or flip leaves unchanged", table),
	)
}

func games(first engine.Mark, census *gallery.Census) app.UI {
	total := census.FirstWins + census.SecondWins + census.Draws
	share := func(count uint64, colour, outcome string) app.UI {
		part := fmt.Sprintf(" %s (%.0f%%)", outcome, 100*float64(count)/float64(total))
		return w.El("li.card", w.Text("b.big"+colour, words.Number(count)), w.Text("span", part))
	}
	return w.El("section.stack",
		w.Text("h2", "Games"),
		w.El("p",
			app.Text("A game is a whole sequence of moves that stops at a line or a full board. There are "),
			w.Hooked("games", w.Text("b", words.Number(total))),
			app.Text("."),
		),
		w.El("ul.shares",
			share(census.FirstWins, w.Tint(first), "won by "+first.String()),
			share(census.SecondWins, w.Tint(first.Other()), "won by "+first.Other().String()),
			share(census.Draws, "", "drawn"),
		),
	)
}
