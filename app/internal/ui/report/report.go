// Package report draws the reports on a list and on a solver, for the Check view and the Code view alike.
package report

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

const correctResult = "correct"

// Unfinished is the result of a program that was stopped before it was shown to be right or wrong.
const Unfinished = "unfinished"

// A Head is what a report says first.
type Head struct {
	Name, Result, Detail, How string
	Refused                   bool
}

// Frame puts a head above a report's sections.
func Frame(head Head, sections ...app.UI) app.HTMLElem {
	top := w.El("div.stack",
		w.El("h2", ResultTag(head.Result), w.Text("span.free-text", " "+head.Name)),
		w.Pick[app.UI](head.Refused, w.Error(head.Detail), w.Hooked("report-summary", w.Text("p.lead", head.Detail))),
	)
	how := w.When(head.How != "", w.Text("p.aside", "Tictac read your text as "+head.How+"."))
	return w.Hooked("report", w.El("section.report", slices.Concat([]app.UI{top}, sections, []app.UI{how})...)).
		Attr("data-result", w.Pick(head.Result == correctResult || head.Result == Unfinished, head.Result, "wrong"))
}

// ResultTag says "correct" or "wrong" with a sign and a colour.
func ResultTag(result string) app.HTMLElem {
	if result == correctResult {
		return w.Text("span.tag.of-right", "✓ Correct")
	}
	if result == Unfinished {
		return w.Text("span.tag.of-nobody", "Stopped")
	}
	return w.Text("span.tag.of-invalid", "✗ "+words.Capital(result))
}

func reportNotes(title string, notes []string) app.UI {
	var items []app.UI
	for _, note := range notes {
		items = append(items, w.Text("li", note))
	}
	return w.When(items != nil, w.Hooked("notes", w.El("div.stack", w.Text("h3", title), w.El("ul.bullets", items...))))
}

// kindMeanings put the kinds of finding that need it in plain words.
var kindMeanings = map[string]string{
	lists.Duplicate:   "The same board is on another line too.",
	lists.Unreachable: "No game can lead to these boards.",
	lists.NonCanonical: "Of a board's turned and flipped copies (its images), only the one that sorts first belongs in " +
		"the list. That is the canonical one. A blank sorts before O, and O before X.",
	lists.Malformed: "These lines cannot be read as boards.",
}

func findingGroups(rules engine.Rules, groups []grade.Group) (sections []app.UI) {
	for _, group := range groups {
		var items []app.UI
		for _, f := range group.Findings {
			items = append(items, finding(rules, group.Kind, f))
		}
		sections = append(sections, w.Hooked("findings-"+group.Kind, w.El("div.stack",
			w.Text("h3", words.Capital(group.Kind)+": "+words.Number(group.Count)),
			w.When(kindMeanings[group.Kind] != "", w.Text("p.aside", kindMeanings[group.Kind])),
			w.El("ul.findings", items...),
			andMore(group.Count-len(group.Findings)),
		)))
	}
	return sections
}

func andMore(more int) app.UI {
	return w.When(more > 0, w.Text("p.aside", "And "+words.Number(more)+" more."))
}

func finding(rules engine.Rules, kind string, f grade.Finding) app.UI {
	where := w.Pick(kind == lists.Missing, "Before line ", "Line ") + words.Number(f.Line)
	corrected := f.Correction != "" && f.Correction != f.Board
	return w.El("li.beside",
		w.El("div.examples",
			openable(rules, f.Board, w.TinyPicture),
			w.When(corrected, w.Text("span", "→").Attr("aria-hidden", true)),
			w.When(corrected, openable(rules, f.Correction, w.TinyPicture)),
		),
		w.El("div",
			w.When(f.Line > 0, w.El("p", w.Text("b", where+" "), w.When(f.Text != "", w.Text("code.as-written", f.Text)))),
			w.Prose("p.aside", f.Message),
		),
	)
}

// openable draws a board, if there is one, as a link that opens it.
func openable(rules engine.Rules, board string, side int) app.UI {
	if board == "" {
		return w.Nothing()
	}
	return openableDrawing(rules, position.Drawing(link.GameOf(rules), boardLink(rules, board).Board), side)
}

// boardLink opens one of a report's boards.
func boardLink(rules engine.Rules, board string) link.Link {
	return link.ToBoard(rules, position.MustParse(link.GameOf(rules), board))
}

func openableDrawing(rules engine.Rules, drawing figure.Drawing, side int) app.UI {
	return parts.LinkTo(".picture", boardLink(rules, drawing.Board), w.Picture(drawing, side)).
		Attr("aria-label", "Open the board "+w.Spoken(drawing.Board))
}
