// Package board is the screen that judges a board: setting one up, playing on it, and judging many at once.
package board

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/panels"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// Screen sets up a board, or plays a game on it.
var Screen = screen.Screen{
	Draw:  draw,
	Drawn: func(pg *screen.Page) { w.FillBox("board-text", pg.FieldText()) },
	Key:   undoByKey,
	Open:  judgeFiles,
}

// Sketch is the screen with only the board and its verdict.
var Sketch = screen.Screen{Draw: func(pg *screen.Page) app.UI { return layOut(pg, Stage(pg), w.Nothing()) }}

func draw(pg *screen.Page) app.UI {
	controls := w.Pick(pg.Link.Mode == link.Play, playControls, editControlsOf)
	choice := w.When(!pg.Link.Embed, &modes{Controller: pg.Controller, Mode: pg.Link.Mode})
	tools := w.El("div.tools", choice, controls(pg))
	return layOut(pg, Stage(pg, playStatus(pg), panels.Of(pg), tools), bulkTableOf(pg))
}

func layOut(pg *screen.Page, stage, below app.UI) app.UI {
	// The page's placeholder has the same words.
	title := w.Heading("See who wins any tic-tac-toe board, and why").Class(w.Pick(pg.Link.Embed, "unseen", "tagline"))
	return w.El("div.board-view.mode-"+link.Modes.Name(pg.Link.Mode), title, stage, below)
}

// modes chooses what a click on the board means.
type modes struct {
	app.Compo
	*screen.Controller
	Mode link.Mode
}

func (c *modes) Render() app.UI {
	var segments []app.UI
	for _, mode := range link.Modes[:link.Quiz] {
		choose := c.Sends(state.SetMode{Mode: mode.Value})
		segments = append(segments, w.Segment("mode-"+mode.Name, mode.Label, mode.Value == c.Mode, choose))
	}
	return w.Group("div.segments.modes", "Mode", segments...)
}

// undoByKey leaves a text field its own undo.
func undoByKey(pg *screen.Page, e app.Event) {
	if !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() {
		return
	}
	key := strings.ToLower(e.Get("key").String())
	if key != "z" && key != "y" || browser.Find("textarea:focus, input:focus").Truthy() {
		return
	}
	e.PreventDefault()
	redo := key == "y" || e.Get("shiftKey").Truthy()
	pg.Later(func() { pg.Send(w.Pick[state.Action](redo, state.Redo{}, state.Undo{})) })
}
