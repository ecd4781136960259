package check

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// checkInputs are the ways to give the checker something. form says what its lines look like.
func checkInputs(pg *screen.Page, form string) app.UI {
	ctl, check := pg.Controller, pg.Check
	open := func(files []browser.File) { checkFiles(ctl, files) }
	openText := func(files []browser.File) { ctl.Send(state.CheckText{Upload: ctl.Upload(files)}) }
	verb := w.Pick(check.Files == nil, "Choose", "Add")
	tooLong := check.Shows == state.FromBox && check.Text == ""
	box := w.TextBox("list-text", 6).Attr("wrap", "off").
		Attr("placeholder", w.Pick(tooLong, "The pasted text is too long to show here", form)).
		On("input", func(ctx app.Context, e app.Event) { typeList(pg, ctx, e) }).
		On("paste", func(_ app.Context, e app.Event) { w.DivertPaste(e, state.LongText, open, openText) })
	return w.El("div.dropzone.no-print",
		w.El("div.field", w.Text("label", "Paste what your program printed").Attr("for", "list-text"), box),
		w.El("div.stack",
			w.El("div.row",
				w.FilePicker("list-file", verb+" files", false, open).Class("primary"),
				w.FilePicker("list-folder", verb+" a folder", true, open),
				w.Button("try-sample", "See an example", ctl.Sends(state.TrySample{})),
				clearing(ctl, check),
			),
			setAside(ctl, check),
			w.Text("p.aside", "Or drop files, folders or a class's zip here. Several are compared in a table. "+
				"Nothing leaves this device."),
		),
	)
}

func clearing(ctl *screen.Controller, check state.Check) app.UI {
	if check.HoldsWork() || check.Shows == state.FromSample {
		return w.Button("clear-check", "Clear all", ctl.Sends(state.ClearCheck{}))
	}
	return w.When(check.CanUndoClear(), w.Button("undo-clear", "Undo clearing", ctl.Sends(state.UndoClear{})))
}

// setAside leads back to the input that is kept, but not shown.
func setAside(ctl *screen.Controller, check state.Check) app.UI {
	toText := w.Clicking(w.Hooked("show-pasted", w.Plain(".text-button", "Back to the pasted text")), w.Handler{
		Scope: strconv.Itoa(check.Pasted.Number),
		Do:    func() { ctl.Send(state.CheckText{Text: check.Text, Upload: check.Pasted}) },
	})
	toFile := w.Clicking(w.Hooked("show-file", w.Plain(".text-button", "Back to your file")),
		ctl.Sends(state.ShowReport{File: check.Shown}))
	return w.El("div.stack",
		w.When(check.Shows != state.FromBox && check.Pasted.Number != 0, toText),
		w.When(check.Shows != state.FromFiles && check.Files != nil, toFile),
	)
}

func checkFiles(ctl *screen.Controller, files []browser.File) {
	ctl.Send(state.CheckFiles{Upload: ctl.Upload(files)})
}

// typeList checks the box once it rests. The old report is about another text, so it goes at once.
func typeList(pg *screen.Page, ctx app.Context, e app.Event) {
	content := ctx.JSSrc().Get("value")
	change := state.CheckText{Text: content.String(), Typed: w.IsOneKey(e)}
	if change.Text == pg.Check.BoxText() {
		ctx.PreventUpdate() // one edit can fire an event for each of its lines
		return
	}
	pg.Send(change)
	pg.RestartTimer("list", w.Pick(change.Typed, w.TypingPause/2, 0), func() {
		if change.Text != "" && change.Text == pg.Check.BoxText() {
			files, _ := browser.TextFile(content)
			change.Upload = pg.Upload(files)
			pg.Send(change)
		}
	})
}
