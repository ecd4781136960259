package check

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// classTable has a row for each of several files.
type classTable struct {
	app.Compo
	*screen.Controller
	Rows []classRow
	// Open is the index of the report that is shown, or -1.
	Open int
}

// A classRow sums up a report. Measure names what its Figure counts.
type classRow struct{ Name, Result, Measure, Figure, Finding string }

func listRow(r lists.Report) classRow {
	row := classRow{r.Name, r.Result(), "Boards", w.Pick(r.Boards > 0, words.Number(r.Boards), ""), r.Detail()}
	if r.Bug != nil {
		row.Finding = words.Capital(words.List(r.Bug.Causes, "and"))
	}
	return row
}

func solverRow(r solvers.Report) classRow {
	row := classRow{r.Name, r.Result(), "Right", w.Pick(r.Error == "", words.Number(r.Right), ""), r.Detail()}
	if r.Bug != nil && len(r.Bug.Causes) > 0 && r.Missing == 0 {
		row.Finding = words.Capital(r.Bug.Title)
	}
	return row
}

func (t *classTable) Render() app.UI {
	var rows []app.UI
	correct := 0
	for i, r := range t.Rows {
		if r.Result == correctResult {
			correct++
		}
		name := w.Plain(".text-button", r.Name).Attr("aria-pressed", i == t.Open)
		rows = append(rows, w.Hooked("class-row", w.El("tr",
			w.RowHeading(w.Clicking(name, t.Sends(state.ShowReport{Index: i}))).Class("free-text"),
			w.El("td", resultTag(r.Result)),
			w.Text("td.number", r.Figure),
			w.Text("td.free-text", r.Finding),
		)))
	}
	table := w.Table("table", []string{"File", "Result", t.Rows[0].Measure, "Finding"}, rows)
	return w.El("section.stack.class",
		w.El("div.row.spread",
			w.Text("h2", words.Number(correct)+" of "+words.Count(len(t.Rows), "file")+" correct"),
			w.Button("download", "Download CSV", t.Sends(state.SaveClassTable{})).Class("primary"),
		),
		w.Scroller("The class", w.Hooked("class-table", table)),
	)
}
