package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	"tictac/app/internal/link"
	w "tictac/app/internal/ui/widget"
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
		w.El("div.stack",
			w.El("h2", resultTag(found), w.Text("span.free-text", " "+found.Name)),
			w.Pick[app.UI](found.Error == "", w.Text("p.lead", found.Detail()), w.Error(found.Detail())),
			w.When(found.How != "", w.Text("p.aside", "Read as "+found.How+".")),
		),
		r.bug(),
		r.notes(),
	}
	for _, group := range found.Groups {
		parts = append(parts, r.group(group))
	}
	return w.Hooked("report", w.El("section.report", parts...)).Attr("data-result", w.Pick(found.Correct, "correct", "wrong"))
}

func (r *report) bug() app.UI {
	bug := r.Report.Bug
	if bug == nil {
		return w.Nothing()
	}
	return w.Hooked("bug", w.El("div.card.beside",
		r.board(bug.Board, w.SmallPicture),
		w.El("div.stack", w.Text("h3", "Likely bug: "+words.List(bug.Causes, "and")), w.Text("p", bug.Explanation), w.Prose("p.aside", bug.BoardNote)),
	))
}

func (r *report) notes() app.UI {
	var items []app.UI
	for _, note := range r.Report.Notes {
		items = append(items, w.Text("li", note))
	}
	return w.When(items != nil, w.Hooked("notes", w.El("div.stack", w.Text("h3", "Notes on format"), w.El("ul.bullets", items...))))
}

func (r *report) group(group grade.Group) app.UI {
	var items []app.UI
	for _, finding := range group.Findings {
		where := w.Pick(group.Kind == grade.Missing, "Before line ", "Line ") + words.Number(finding.Line)
		corrected := finding.Correction != "" && finding.Correction != finding.Board
		items = append(items, w.El("li.beside",
			w.El("div.examples",
				r.board(finding.Board, w.TinyPicture),
				w.When(corrected, w.Text("span", "→").Attr("aria-hidden", true)),
				w.When(corrected, r.board(finding.Correction, w.TinyPicture)),
			),
			w.El("div", w.El("p", w.Text("b", where+" "), w.When(finding.Text != "", w.Text("code.as-written", finding.Text))), w.Prose("p.aside", finding.Message)),
		))
	}
	more := group.Count - len(group.Findings)
	return w.Hooked("findings-"+group.Kind, w.El("div.stack",
		w.Text("h3", words.Capital(group.Kind)+": "+words.Number(group.Count)),
		w.El("ul.findings", items...),
		w.When(more > 0, w.Text("p.aside", "And "+words.Number(more)+" more.")),
	))
}

// board draws a board as a link that opens it.
func (r *report) board(board string, side int) app.UI {
	if board == "" {
		return w.Nothing()
	}
	to := link.ToBoard(r.Rules, board)
	return linkTo(".picture", to, w.Picture(w.DrawingOf(to.Game(), board), side)).Attr("aria-label", "Open the board "+w.Spoken(board))
}
