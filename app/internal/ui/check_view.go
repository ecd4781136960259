package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// checkView takes students' lists and shows what is wrong with them.
func checkView(m *state.Model) app.UI {
	l, files, shown := m.Link, m.FileReports(), m.Report()
	found := w.Nothing()
	if shown.Has {
		subject := fmt.Sprint(shown.Job, m.Check.Shown)
		found = w.Shows("report", subject, w.El("div", &report{Rules: l.Rules, Report: shown.Result}))
	}
	table := w.Nothing()
	if len(files.Result) > 1 {
		open := w.Pick(m.Check.ShowsPasted, -1, m.Check.Shown)
		table = w.Shows("table", fmt.Sprint(files.Job), w.El("div", &classTable{Reports: files.Result, Open: open}))
	}
	return w.El("div.check",
		w.El("div.intro",
			w.Heading("Check a list of boards"),
			w.El("p.lead",
				aboutAssignment(l, "The counting assignment"),
				app.Text(" asks for every really different board, one to a line, in sorted order. "+
					"See whether a list is right, and if not, which bug is likely."),
			),
			rulesOf(l),
			unusualRules(l),
		),
		w.Pick(l.Exhaustive(), checkInputs(m.Check), tooLarge("Lists are checked", l.Rules)),
		status(files.State, "Checking"),
		w.When(shown.Job != files.Job, status(shown.State, "Checking")),
		table,
		w.Live(w.Text("p.unseen", shown.Result.Summary)),
		found,
	)
}

func checkInputs(check state.Check) app.UI {
	tooLong := check.ShowsPasted && check.Text == ""
	box := w.TextBox("list-text", 6).Attr("wrap", "off").
		Attr("placeholder", w.Pick(tooLong, "The pasted text is too long to show here", "One board to a line")).
		On("input", typeList).On("paste", func(_ app.Context, e app.Event) { divertPaste(e, checkLongText) })
	earlier := state.CheckText{Text: check.Text, Upload: check.Pasted}
	return w.El("div.dropzone.no-print",
		w.El("div.field", w.Text("label", "Paste a program's output").Attr("for", "list-text"), box),
		w.El("div.stack",
			w.Text("p", "Or drop files or folders here. Several files give a table for the class."),
			w.El("div.row",
				w.FilePicker("list-file", "Choose files", false, openPicked).Class("primary"),
				w.FilePicker("list-folder", "Choose a folder", true, openPicked),
				w.When(check != state.Check{}, w.Button("clear-check", "Clear", does(state.ClearCheck{}))),
			),
			w.When(!check.ShowsPasted && check.Pasted.Number != 0, w.El("p", w.Clicking(
				w.Hooked("show-pasted", w.Plain(".text-button", "Back to the pasted text")),
				w.Handler{Scope: strconv.Itoa(check.Pasted.Number), Do: func() { do(earlier) }},
			))),
			w.Text("p.aside", "Nothing leaves this device."),
		),
	)
}

func checkLongText(files []browser.File) { do(state.CheckText{Upload: upload(files)}) }

// typeList checks the box once it rests. The old report is about another text, so it goes at once.
func typeList(ctx app.Context, e app.Event) {
	m, content := current.model, ctx.JSSrc().Get("value")
	change := state.CheckText{Text: content.String(), Typed: isOneKey(e)}
	if change.Text == m.Check.BoxText() {
		ctx.PreventUpdate() // one edit can fire an event for each of its lines
		return
	}
	do(change)
	restartTimer("list", w.Pick(change.Typed, typingPause/2, 0), func() {
		if change.Text != "" && change.Text == m.Check.BoxText() {
			files, _ := browser.TextFile(content)
			change.Upload = upload(files)
			do(change)
		}
	})
}
