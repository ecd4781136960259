package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// checkInputs are the ways to give the checker something. form says what its lines look like.
func checkInputs(check state.Check, form string) app.UI {
	tooLong := check.Shows == state.FromBox && check.Text == ""
	box := w.TextBox("list-text", 6).Attr("wrap", "off").
		Attr("placeholder", w.Pick(tooLong, "The pasted text is too long to show here", form)).
		On("input", typeList).On("paste", func(_ app.Context, e app.Event) { divertPaste(e, checkLongText) })
	return w.El("div.dropzone.no-print",
		w.El("div.field", w.Text("label", "Paste a program's output").Attr("for", "list-text"), box),
		w.El("div.stack",
			w.El("div.row",
				w.FilePicker("list-file", "Choose files", false, openPicked).Class("primary"),
				w.FilePicker("list-folder", "Choose a folder", true, openPicked),
				w.Button("try-sample", "Try a sample", does(state.TrySample{})),
				w.When(check != state.Check{}, w.Button("clear-check", "Clear", does(state.ClearCheck{}))),
			),
			setAside(check),
			w.Text("p.aside", "Or drop files or folders here. Several files give a table for the class. "+
				"Nothing leaves this device."),
		),
	)
}

// setAside leads back to the input that is kept, but neither shown nor in the class table.
func setAside(check state.Check) app.UI {
	toText := w.Clicking(w.Hooked("show-pasted", w.Plain(".text-button", "Back to the pasted text")), w.Handler{
		Scope: strconv.Itoa(check.Pasted.Number),
		Do:    func() { do(state.CheckText{Text: check.Text, Upload: check.Pasted}) },
	})
	toFile := w.Clicking(w.Hooked("show-file", w.Plain(".text-button", "Back to your file")), does(state.ShowReport{}))
	return w.El("div.stack",
		w.When(check.Shows != state.FromBox && check.Pasted.Number != 0, toText),
		w.When(check.Shows != state.FromFiles && check.Files.Count == 1, toFile),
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
