package board

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// boardField is the box for typing or pasting one board, or many.
type boardField struct {
	app.Compo
	// Page is for the handlers, which act on what the box holds at that moment.
	Page              *screen.Page
	How, Error, Offer string
}

func (f *boardField) Render() app.UI {
	box := w.TextBox("board-text", 1).Attr("placeholder", "XO./.../.OX").
		Attr("aria-invalid", f.Error != "").Attr("aria-describedby", "board-text-note").
		On("beforeinput", f.replaceWholeBoard).On("input", f.input).On("keydown", f.confirmByKey).
		On("focus", f.selectMirror).On("paste", f.paste)
	chip := w.Hooked("use-typed", w.Plain(".chip", "Show this as a "+f.Offer+" board"))
	return w.El("div.field",
		w.Text("label", "Type or paste a board, or many").Attr("for", "board-text"),
		w.El("div.field-row", w.Committing(box, f.leave), w.FilePicker("board-file", "Open file", false, f.open)),
		w.El("div",
			w.Error(f.Error),
			w.When(f.How != "", w.Text("p.aside", "Read as "+f.How+".")),
			w.When(f.Offer != "", w.Clicking(chip, w.Handler{Do: func() { f.read(state.Committed) }})),
		).Attr("id", "board-text-note"),
	)
}

func (f *boardField) open(files []browser.File) { judgeFiles(f.Page.Controller, files) }

func (f *boardField) paste(_ app.Context, e app.Event) {
	w.DivertPaste(e, state.LongText, f.open, f.open)
}

// replaceWholeBoard lets a pasted board take the place of the one in the box.
func (f *boardField) replaceWholeBoard(ctx app.Context, e app.Event) {
	if data := e.Get("data"); !w.IsOneKey(e) && data.Truthy() && f.Page.Replaces(data.String()) {
		ctx.JSSrc().Call("select")
	}
	ctx.PreventUpdate()
}

func (f *boardField) input(_ app.Context, e app.Event) {
	if !w.IsOneKey(e) {
		f.read(state.Committed)
		return
	}
	f.read(state.Typing)
	f.Page.RestartTimer("field", w.TypingPause, func() { f.readIfEdited(state.Paused) })
}

func (f *boardField) leave(app.Value) { f.readIfEdited(state.Left) }

func (f *boardField) readIfEdited(pace state.Pace) {
	if f.Page.Field.Edited {
		f.read(pace)
	}
}

// confirmByKey lets Enter confirm a board on one line, and start a new row after a short one.
func (f *boardField) confirmByKey(ctx app.Context, e app.Event) {
	const longestRow = 8
	if e.Get("key").String() == "Enter" && !e.Get("shiftKey").Truthy() {
		typed := ctx.JSSrc().Get("value").String()
		isOneLine := !strings.Contains(typed, "\n") && (len(typed) > longestRow || strings.Contains(typed, "/"))
		if w.Modified(e) || isOneLine && strings.Count(typed, `"`) != 2 {
			e.PreventDefault()
			f.read(state.Committed)
			return
		}
	}
	ctx.PreventUpdate()
}

// read acts on the box's text. Many boards go to the worker as a file.
func (f *boardField) read(pace state.Pace) {
	pg, content := f.Page, browser.Find("#board-text").Get("value")
	pg.Send(state.Type{Text: content.String(), Pace: pace})
	if pg.Field.Many && pace != state.Typing && !pg.Bulk.Typed {
		files, _ := browser.TextFile(content)
		pg.Send(state.ShowBulk{Upload: pg.Upload(files).Number, Typed: true})
		if pace != state.Committed {
			pg.HoldStill()
		}
	}
}

// selectMirror makes typing replace the board that the box is only showing.
func (f *boardField) selectMirror(ctx app.Context, _ app.Event) {
	if !f.Page.Field.Edited {
		ctx.JSSrc().Call("select")
	}
	ctx.PreventUpdate()
}
