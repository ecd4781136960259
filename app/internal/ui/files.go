package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
)

func upload(files []browser.File) state.Upload {
	return state.Upload{Number: current.host.Add(files), Count: len(files)}
}

// openFiles hands picked, dropped or pasted files to the view on screen.
func openFiles(files []browser.File) {
	switch {
	case len(files) == 0:
		do(state.Refuse{Problem: "There are no files in that folder."})
	case current.model.Link.View == link.CheckView:
		do(state.CheckFiles{Upload: upload(files)})
	default:
		do(state.ShowBulk{Upload: upload(files).Number})
	}
}

func openPicked(list app.Value) {
	if list.Length() > 0 {
		openFiles(browser.Picked(list))
	}
}

func takesFiles(e app.Event) bool {
	view := current.model.Link.View
	hasFiles := e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
	return hasFiles && (view == link.BoardView || view == link.CheckView)
}

func allowDrop(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if takesFiles(e) {
		e.PreventDefault()
	}
}

func drop(_ app.Context, e app.Event) {
	if takesFiles(e) {
		e.PreventDefault()
		browser.Dropped(e.Get("dataTransfer"), func(files []browser.File) { later(func() { openFiles(files) }) })
	}
}

// divertPaste opens pasted files, and keeps a very long text out of a text box, which
// would freeze.
func divertPaste(e app.Event, openText func([]browser.File)) {
	clipboard := e.Get("clipboardData")
	switch text, size := browser.TextFile(clipboard.Call("getData", "text/plain")); {
	case size == 0:
		e.PreventDefault()
		openPicked(clipboard.Get("files"))
	case size > state.LongText:
		e.PreventDefault()
		openText(text)
	}
}
