package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/state"
	"tictac/engine"
)

const (
	fieldSelector = `[data-testid="board-text"]`
	typingPause   = 700 * time.Millisecond
	// longText is more than a text box should be given: it goes to the worker as a file.
	longText = 32 << 10
)

// boardField is the box for typing or pasting one board, or many.
type boardField struct {
	app.Compo
	Props
	// lastText is what the box held when it was last read, at lastPace.
	lastText app.Value
	lastPace state.Pace
	// table is the upload that the box's own text became, if any.
	table int
}

func (f *boardField) Render() app.UI {
	s := f.Screen
	box := textBox("board-text", 1).Attr("placeholder", "XO./.../.OX").Attr("aria-invalid", s.Field.Error != "").Attr("aria-describedby", "board-text-note").
		On("input", f.input).On("change", f.leave).On("keydown", f.press).On("paste", s.divertLongPaste).On("focus", f.selectMirror)
	offer := hooked("use-typed", plainButton(".chip", "Show this as a "+s.Field.Offer+" board")).On("click", f.commit)
	return el("div.field",
		text("label", "Type or paste a board, or many").Attr("for", "board-text"),
		el("div.field-row", box, s.filePicker("board-file", "Open file")),
		el("div", errorMessage(s.Field.Error), when(s.Field.How != "", text("p.aside", "Read as "+s.Field.How+".")), when(s.Field.Offer != "", offer)).Attr("id", "board-text-note"),
	)
}

func (f *boardField) input(ctx app.Context, e app.Event) {
	kind, data := e.Get("inputType").String(), e.Get("data")
	oneKey := kind == "insertText" && (!data.Truthy() || len([]rune(data.String())) == 1) ||
		kind == "insertLineBreak" || kind == "insertCompositionText" || strings.HasPrefix(kind, "delete")
	if !oneKey {
		f.commit(ctx, e)
		return
	}
	box := ctx.JSSrc()
	f.read(box, state.Typing)
	f.Screen.restartTimer("field", typingPause, func() {
		if f.Screen.Field.Edited && f.Mounted() {
			f.read(box, state.Paused)
		}
	})
}

func (f *boardField) commit(app.Context, app.Event) {
	f.read(browser.Find(fieldSelector), state.Committed)
}

// leave must not resize the board, which a click may be about to land on.
func (f *boardField) leave(ctx app.Context, _ app.Event) { f.read(ctx.JSSrc(), state.Left) }

// press lets Enter confirm a board on one line, and start a new row after a short one.
func (f *boardField) press(ctx app.Context, e app.Event) {
	const longestRow = 8
	if e.Get("key").String() == "Enter" && !e.Get("shiftKey").Truthy() {
		typed := ctx.JSSrc().Get("value").String()
		isOneLine := !strings.Contains(typed, "\n") && (len(typed) > longestRow || strings.Contains(typed, "/"))
		if modified(e) || isOneLine && strings.Count(typed, `"`) != 2 {
			e.PreventDefault()
			f.commit(ctx, e)
			return
		}
	}
	ctx.PreventUpdate()
}

// read acts on the box's text once at each pace. One edit can fire many events, and
// leaving the box another; starting over then would swallow the click that left it.
func (f *boardField) read(box app.Value, pace state.Pace) {
	s, content := f.Screen, box.Get("value")
	hasTable := f.table != 0 && f.table == s.Bulk.Upload
	if f.lastText != nil && content.Equal(f.lastText) && (hasTable || s.Field.Edited && !s.Field.Many && pace <= f.lastPace) {
		return
	}
	f.lastText, f.lastPace = content, pace
	if hasTable {
		s.do(state.ShowBulk{})
	}
	files, size := browser.TextFile(content)
	if size > longText {
		s.do(state.Type{Pace: pace}) // keeps the box from being overwritten by the board
	} else {
		s.do(state.Type{Text: content.String(), Pace: pace})
	}
	if (size > longText || s.Field.Many) && pace != state.Typing {
		f.table = s.Add(files)
		s.do(state.ShowBulk{Upload: f.table})
		s.scrollTo = pick(pace == state.Committed, ".bulk", "")
	}
}

// selectMirror makes typing replace the board that the box is only showing.
func (f *boardField) selectMirror(ctx app.Context, _ app.Event) {
	if !f.Screen.Field.Edited {
		ctx.JSSrc().Call("select")
	}
	ctx.PreventUpdate()
}

// divertLongPaste keeps a very long text out of a text box, which would freeze.
func (s *screen) divertLongPaste(_ app.Context, e app.Event) {
	clipboard := e.Get("clipboardData")
	files, size := browser.TextFile(clipboard.Call("getData", "text/plain"))
	if size == 0 {
		files = clipboard.Get("files")
	}
	if size == 0 || size > longText {
		e.PreventDefault()
		s.openFiles(files)
	}
}

// mirrorBoardInField shows the board in the box, unless that holds the user's own text.
func (s *screen) mirrorBoardInField() {
	box := browser.Find(fieldSelector)
	if !box.Truthy() || s.Field.Edited {
		return
	}
	if mirror := pick(s.Link.Board == engine.Board{}, "", s.Link.Game().Format(s.Link.Board)); box.Get("value").String() != mirror {
		box.Set("value", mirror)
	}
}

func (s *screen) restoreEarlyText() {
	if box := browser.Find(fieldSelector); box.Truthy() && s.earlyText != "" {
		box.Set("value", s.earlyText)
	}
}
