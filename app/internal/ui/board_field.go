package ui

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

const typingPause = 700 * time.Millisecond

// boardField is the box for typing or pasting one board, or many.
type boardField struct {
	app.Compo
	How, Error, Offer string
}

func (f *boardField) Render() app.UI {
	box := w.TextBox("board-text", 1).Attr("placeholder", "XO./.../.OX").
		Attr("aria-invalid", f.Error != "").Attr("aria-describedby", "board-text-note").
		On("beforeinput", replaceWholeBoard).On("input", typeInField).On("change", leaveField).On("keydown", confirmByKey).
		On("focus", selectMirror).On("paste", func(_ app.Context, e app.Event) { divertPaste(e, openFiles) })
	chip := w.Hooked("use-typed", w.Plain(".chip", "Show this as a "+f.Offer+" board"))
	offer := w.Clicking(chip, w.Handler{Do: commitField})
	return w.El("div.field",
		w.Text("label", "Type or paste a board, or many").Attr("for", "board-text"),
		w.El("div.field-row", box, w.FilePicker("board-file", "Open file", false, openPicked)),
		w.El("div",
			w.Error(f.Error),
			w.When(f.How != "", w.Text("p.aside", "Read as "+f.How+".")),
			w.When(f.Offer != "", offer),
		).Attr("id", "board-text-note"),
	)
}

// isOneKey tells typing from pasting.
func isOneKey(e app.Event) bool {
	kind, data := e.Get("inputType").String(), e.Get("data")
	return kind == "insertText" && (!data.Truthy() || utf8.RuneCountInString(data.String()) == 1) ||
		kind == "insertLineBreak" || kind == "insertCompositionText" || strings.HasPrefix(kind, "delete")
}

// replaceWholeBoard lets a pasted board take the place of the one in the box.
func replaceWholeBoard(ctx app.Context, e app.Event) {
	if data := e.Get("data"); !isOneKey(e) && data.Truthy() && current.model.Replaces(data.String()) {
		ctx.JSSrc().Call("select")
	}
	ctx.PreventUpdate()
}

func typeInField(_ app.Context, e app.Event) {
	if !isOneKey(e) {
		commitField()
		return
	}
	readField(state.Typing)
	restartTimer("field", typingPause, func() {
		if current.model.Field.Edited {
			readField(state.Paused)
		}
	})
}

func commitField() { readField(state.Committed) }

// leaveField must not resize the board, which a click may be about to land on.
func leaveField(app.Context, app.Event) {
	if current.model.Field.Edited {
		readField(state.Left)
	}
}

// confirmByKey lets Enter confirm a board on one line, and start a new row after a short one.
func confirmByKey(ctx app.Context, e app.Event) {
	const longestRow = 8
	if e.Get("key").String() == "Enter" && !e.Get("shiftKey").Truthy() {
		typed := ctx.JSSrc().Get("value").String()
		isOneLine := !strings.Contains(typed, "\n") && (len(typed) > longestRow || strings.Contains(typed, "/"))
		if w.Modified(e) || isOneLine && strings.Count(typed, `"`) != 2 {
			e.PreventDefault()
			commitField()
			return
		}
	}
	ctx.PreventUpdate()
}

// readField acts on the box's text. Many boards go to the worker as a file.
func readField(pace state.Pace) {
	m, content := current.model, browser.Find("#board-text").Get("value")
	do(state.Type{Text: content.String(), Pace: pace})
	if m.Field.Many && pace != state.Typing && !m.Bulk.Typed {
		files, _ := browser.TextFile(content)
		do(state.ShowBulk{Upload: upload(files).Number, Typed: true})
		current.place.course = w.Pick(pace == state.Committed, toResults, nowhere)
	}
}

// selectMirror makes typing replace the board that the box is only showing.
func selectMirror(ctx app.Context, _ app.Event) {
	if !current.model.Field.Edited {
		ctx.JSSrc().Call("select")
	}
	ctx.PreventUpdate()
}
