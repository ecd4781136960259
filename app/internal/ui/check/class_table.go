package check

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/grade"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/report"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// A digest is what the class table shows of a report.
type digest struct{ Result, Score, Finding, Caution string }

// scoreOf is blank for a file that was not marked, where 0% would read as a result.
func scoreOf(score float64, parts []grade.Part) string {
	return w.Pick(len(parts) > 0, grade.Percent(score), "")
}

// classTable has a row for each of several files, under a tally of their findings.
func classTable[R state.Report](ctl *screen.Controller, reports state.Reports[R], digestOf func(R) digest) app.UI {
	class := reports.Class
	if len(class.Entries) < 2 {
		return w.Nothing()
	}
	var rows []app.UI
	for _, entry := range class.Listed {
		isOpen := reports.Shown != nil && reports.Shown.ID == entry.ID
		rows = append(rows,
			&classRow{Controller: ctl, ID: entry.ID, Name: entry.Name, Digest: digestOf(entry.Report), Open: isOpen})
	}
	correct := len(class.Entries)
	for _, tally := range class.Tally {
		correct -= tally.Count
	}
	save := w.ButtonIf(reports.Work.Job == nil, "Some files have not been checked yet.",
		"download", "Download CSV", ctl.Sends(state.SaveClassTable{}))
	return w.El("section.stack.class",
		w.El("div.row.spread",
			w.Text("h2", words.Number(correct)+" of "+words.Count(len(class.Entries), "file")+" correct"),
			save.Class("primary"),
		),
		tallyOf(ctl, class.Tally, class.Only),
		w.Scroller("The class",
			w.Hooked("class-table", w.Table("table", []string{"File", "Result", "Score", "Finding"}, rows))),
	)
}

// classRow is a component, so that opening a report draws two rows again, and not hundreds.
type classRow struct {
	app.Compo
	*screen.Controller
	ID     state.FileID
	Name   string
	Digest digest
	Open   bool
}

func (r *classRow) Render() app.UI {
	name, d := w.Plain(".text-button", r.Name).Attr("aria-pressed", r.Open), r.Digest
	return w.Hooked("class-row", w.El("tr",
		w.RowHeading(w.Clicking(name, r.Sends(state.ShowReport{File: r.ID}))).Class("free-text"),
		w.El("td", report.ResultTag(d.Result)),
		w.Text("td.number", d.Score),
		w.El("td.free-text",
			w.When(d.Caution != "", w.Hooked("row-caution", w.Text("p.caution", d.Caution))), app.Text(d.Finding)),
	))
}

// tallyOf counts the files with each finding. Pressing one narrows the table to them.
func tallyOf(ctl *screen.Controller, tallies []grade.Tally, only string) app.UI {
	var items []app.UI
	for _, tally := range tallies {
		pressed := tally.Headline == only
		chip := w.El("button.chip", w.Text("b", words.Number(tally.Count)), app.Text(" "+tally.Headline)).
			Attr("type", "button").Attr("aria-pressed", pressed)
		items = append(items, w.Clicking(chip, ctl.Sends(state.ShowOnly{Finding: w.Pick(pressed, "", tally.Headline)})))
	}
	hint := w.Pick(only == "", "What went wrong, and in how many files. Pick one to list only those.",
		"Only some files are listed. Pick the same finding again to list them all.")
	return w.When(items != nil, w.El("div.stack",
		w.Text("p.aside", hint),
		w.Hooked("class-tally", w.Group("div.chips", "What went wrong", items...)),
	))
}

// arrivals says what became of the files that have no row of their own name.
func arrivals[R state.Report](class state.Class[R]) app.UI {
	note := func(testID string, names []string, sentence string) app.UI {
		return w.When(names != nil, w.Hooked(testID, w.Text("p.notice.free-text", sentence+someOf(names, 3)+".")))
	}
	passed := w.El("details.passed-over",
		w.Hooked("passed-over", w.Text("summary", "Passed over: "+words.Count(len(class.PassedOver), "other file"))),
		w.Text("p.aside.free-text", "These are not what a program printed, and each lies beside a file that has a report: "+
			someOf(class.PassedOver, 200)+"."),
	)
	return w.El("div.stack",
		note("repeated", class.Repeated, "Not added again, since the name and the contents are the same as before: "),
		note("renamed", class.Renamed, "Another file has the same name, so both are kept and the new one has a number: "),
		w.When(class.PassedOver != nil, passed),
	)
}

func someOf(names []string, most int) string {
	if len(names) > most {
		names = append(names[:most:most], words.Number(len(names)-most)+" more")
	}
	return words.List(names, "and")
}

// fileSteps lead from a file's report to its neighbours', without a trip back to the table.
func fileSteps[R state.Report](ctl *screen.Controller, class state.Class[R], shown state.FileID) app.UI {
	for i, entry := range class.Listed {
		if entry.ID != shown || len(class.Entries) < 2 {
			continue
		}
		last := len(class.Listed) - 1
		step := func(to int) w.Handler {
			return ctl.Sends(state.ShowReport{File: class.Listed[max(0, min(to, last))].ID})
		}
		return w.El("div.row.no-print",
			w.ButtonIf(i > 0, "This is the first file.", "previous-file", "Previous", step(i-1)),
			w.ButtonIf(i < last, "This is the last file.", "next-file", "Next", step(i+1)),
			w.Text("p.aside", fmt.Sprintf("File %s of %s", words.Number(i+1), words.Number(last+1))),
			w.Button("remove-file", "Remove from the table", ctl.Sends(state.RemoveFile{File: shown})),
		)
	}
	return w.Nothing()
}
