package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// report shows the findings on one list.
type report struct {
	app.Compo
	Rules  engine.Rules
	Report grade.Report
}

func (r *report) Render() app.UI {
	found := r.Report
	parts := []app.UI{
		el("div.stack",
			el("h2", resultTag(found), text("span.free-text", " "+found.Name)),
			pick[app.UI](found.Error == "", text("p.lead", found.Detail()), errorMessage(found.Detail())),
			when(found.How != "", text("p.aside", "Read as "+found.How+".")),
		),
		r.bug(),
		r.notes(),
	}
	for _, group := range found.Groups {
		parts = append(parts, r.group(group))
	}
	return hooked("report", el("section.report", parts...)).Attr("data-result", pick(found.Correct, "correct", "wrong"))
}

func (r *report) bug() app.UI {
	bug := r.Report.Bug
	if bug == nil {
		return nothing()
	}
	return hooked("bug", el("div.card.beside",
		r.board(bug.Board, smallPicture),
		el("div.stack", text("h3", "Likely bug: "+words.List(bug.Causes, "and")), text("p", bug.Explanation), prose("p.aside", bug.BoardNote)),
	))
}

func (r *report) notes() app.UI {
	var items []app.UI
	for _, note := range r.Report.Notes {
		items = append(items, text("li", note))
	}
	return when(items != nil, hooked("notes", el("div.stack", text("h3", "Notes on format"), el("ul.bullets", items...))))
}

func (r *report) group(group grade.Group) app.UI {
	var items []app.UI
	for _, finding := range group.Findings {
		where := pick(group.Kind == grade.Missing, "Before line ", "Line ") + words.Number(finding.Line)
		corrected := finding.Correction != "" && finding.Correction != finding.Board
		items = append(items, el("li.beside",
			el("div.examples",
				r.board(finding.Board, tinyPicture),
				when(corrected, text("span", "→").Attr("aria-hidden", true)),
				when(corrected, r.board(finding.Correction, tinyPicture)),
			),
			el("div", el("p", text("b", where+" "), when(finding.Text != "", text("code.as-written", finding.Text))), prose("p.aside", finding.Message)),
		))
	}
	more := group.Count - len(group.Findings)
	return hooked("findings-"+group.Kind, el("div.stack",
		text("h3", words.Capital(group.Kind)+": "+words.Number(group.Count)),
		el("ul.findings", items...),
		when(more > 0, text("p.aside", "And "+words.Number(more)+" more.")),
	))
}

// board draws a board as a link that opens it.
func (r *report) board(board string, side int) app.UI {
	if board == "" {
		return nothing()
	}
	to := state.BoardLink(r.Rules, board)
	return link(".picture", to, picture(drawingOf(to.Game(), board), side)).Attr("aria-label", "Open the board "+spoken(board))
}

// prose sets the boards in a sentence in fixed-width type, where dots can be counted.
func prose(spec string, sentence words.Prose) app.UI {
	var parts []app.UI
	for _, span := range sentence {
		parts = append(parts, pick[app.UI](span.Board, text("code", span.Text), app.Text(span.Text)))
	}
	return el(spec, parts...)
}
