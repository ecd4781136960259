package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// classTable has a row for each of several files.
type classTable struct {
	app.Compo
	Reports []grade.Report
	// Open is the index of the report that is shown, or -1.
	Open int
}

func (t *classTable) Render() app.UI {
	var rows []app.UI
	correct := 0
	for i, r := range t.Reports {
		finding := r.Detail()
		if r.Bug != nil {
			finding = words.Capital(words.List(r.Bug.Causes, "and"))
		}
		if r.Correct {
			correct++
		}
		name := w.Clicking(w.Plain(".text-button", r.Name).Attr("aria-pressed", i == t.Open), does(state.ShowReport{Index: i}))
		rows = append(rows, w.Hooked("class-row", w.El("tr",
			w.RowHeading(name).Class("free-text"),
			w.El("td", resultTag(r)),
			w.Text("td.number", words.Number(r.Boards)),
			w.Text("td.free-text", finding),
		)))
	}
	return w.El("section.stack",
		w.El("div.row.spread",
			w.Text("h2", words.Number(correct)+" of "+words.Count(len(t.Reports), "file")+" correct"),
			w.Button("download", "Download CSV", does(state.SaveClassTable{})).Class("primary"),
		),
		w.Scroller("The class", w.Hooked("class-table", w.Table("table", []string{"File", "Result", "Boards", "Finding"}, rows))),
	)
}

func resultTag(report grade.Report) app.HTMLElem {
	look, sign := w.Pick(report.Correct, ".of-right", ".of-invalid"), w.Pick(report.Correct, "✓ ", "✗ ")
	return w.Text("span.tag"+look, sign+words.Capital(report.Result()))
}
