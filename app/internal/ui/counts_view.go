package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// countsView explains every count of the game.
type countsView struct {
	app.Compo
	Props
}

func (v *countsView) Render() app.UI {
	s := v.Screen
	body := s.status(job.Count, "Counting boards")
	if !s.Link.Exhaustive() {
		body = s.tooLarge("Boards are counted")
	} else if census := s.Task(job.Count).Result.Census; census != nil {
		body = el("div.chapters", &countSteps{Rules: s.Link.Rules, Census: census}, byMarks(census), v.burnside(census), v.games(census))
	}
	return el("div.counts",
		el("div.intro",
			s.heading(),
			text("p.lead", "It depends on what counts as different. Like the assignment, these totals leave out the empty board: add one to include it."),
			when(!s.Link.Embed, el("div.row.settings.no-print", s.firstPlayer(), s.rulesPicker())),
			s.unusualRules(),
		),
		body,
	)
}

var seriesNames = []string{"Move sequences", "Boards", "Boards up to symmetry", "Legal boards", "Legal up to symmetry"}

func columnsOf(tally gallery.Tally) []uint64 {
	return []uint64{tally.Sequences, tally.Boards, tally.Classes, tally.Legal, tally.Canonical}
}

func byMarks(census *gallery.Census) app.UI {
	row := func(name string, tally gallery.Tally) app.HTMLElem {
		cells := []app.UI{rowHeading(app.Text(name))}
		for _, count := range columnsOf(tally) {
			cells = append(cells, text("td.number", words.Number(count)))
		}
		return el("tr", cells...)
	}
	var rows, legend []app.UI
	series := make([][]uint64, len(seriesNames))
	for marks, tally := range census.ByMarks {
		rows = append(rows, row(strconv.Itoa(marks), tally))
		for i, count := range columnsOf(tally) {
			series[i] = append(series[i], count)
		}
	}
	rows = append(rows, row("1 to "+strconv.Itoa(len(census.ByMarks)-1), census.Total).Class("total"))
	for i, name := range seriesNames {
		legend = append(legend, el("li", app.Raw(figure.ChartKey(i)), app.Text(name)))
	}
	return el("section.stack",
		text("h2", "By number of marks"),
		text("p", "The first three counts let play go on after a win. They part from the legal ones only once a line can be made."),
		el("div.columns",
			scroller("Counts by number of marks", hooked("counts-table", table("table.figures", append([]string{"Marks"}, seriesNames...), rows))),
			el("figure.stack",
				hooked("chart", el("div", app.Raw(figure.Chart(series)))).Attr("role", "img").Attr("aria-label", "The table as a chart, on a scale of powers of ten"),
				el("ul.legend", legend...),
			),
		),
	)
}

func (v *countsView) burnside(census *gallery.Census) app.UI {
	rules := v.Screen.Link.Rules
	var rows []app.UI
	var terms []string
	var sum uint64
	for _, fixed := range census.Fixed {
		var examples []app.UI
		for _, board := range fixed.Examples {
			examples = append(examples, describedPicture(figure.Drawing{Board: board}, 42))
		}
		if fixed.Symmetry == engine.Identity {
			examples = append(examples, app.Text("Every legal board"))
		}
		to := state.GalleryLink(rules, gallery.Query{Scope: engine.Scope{AllImages: true}, Fixed: fixed.Symmetry})
		rows = append(rows, el("tr",
			rowHeading(app.Text(words.Capital(fixed.Symmetry.String()))),
			el("td.number", hooked("fixed", link("", to, app.Text(words.Number(fixed.Count))))),
			el("td", el("div.examples", examples...)),
		))
		terms, sum = append(terms, words.Number(fixed.Count)), sum+fixed.Count
	}
	symmetries := uint64(len(census.Fixed))
	return el("section.stack",
		text("h2", fmt.Sprintf("Why not just divide by %d?", symmetries)),
		text("p", fmt.Sprintf("A board that is itself symmetric has fewer than %d images, so dividing would count too few. Burnside's lemma puts that right: "+
			"count the legal boards that each symmetry leaves unchanged (fixes), and take the average. This time the empty board is included.", symmetries)),
		el("p.card.sum", hooked("burnside", text("span", fmt.Sprintf("(%s) / %d = %s", strings.Join(terms, " + "), symmetries, words.Number(sum/symmetries))))),
		scroller("Boards that each symmetry fixes", table("table.burnside", []string{"Symmetry", "Fixes", "For example"}, rows)),
	)
}

func (v *countsView) games(census *gallery.Census) app.UI {
	first := v.Screen.Link.Rules.First
	total := census.FirstWins + census.SecondWins + census.Draws
	share := func(count uint64, colour, outcome string) app.UI {
		return el("li.card", text("b.big"+colour, words.Number(count)), text("span", fmt.Sprintf(" %s (%.0f%%)", outcome, 100*float64(count)/float64(total))))
	}
	return el("section.stack",
		text("h2", "Games"),
		el("p", app.Text("A game is a whole sequence of moves that stops at a line or a full board. There are "), hooked("games", text("b", words.Number(total))), app.Text(".")),
		el("ul.shares",
			share(census.FirstWins, tint(first), "won by "+first.String()),
			share(census.SecondWins, tint(first.Other()), "won by "+first.Other().String()),
			share(census.Draws, "", "drawn"),
		),
	)
}
