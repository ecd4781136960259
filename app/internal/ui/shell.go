// Package ui is the shell around the screens: the tabs, the footer, and the table of screens. Each screen has a
// folder of its own.
package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/board"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// shell is the root component: the frame around the screen that the link names.
type shell struct {
	app.Compo
	page *screen.Page
	// sketch is set for the first drawing, which leaves out all but the board and its verdict.
	sketch bool
}

// NewShell returns the app's root component.
func NewShell() app.Composer { return &shell{} }

func (s *shell) OnInit() {
	s.page = screen.NewPage()
	early := browser.TakeEarlyInput()
	var steps []state.EarlyStep
	for _, step := range early.Steps {
		steps = append(steps, state.EarlyStep(step))
	}
	s.page.Replay(steps)
	if early.Focus != "" {
		s.page.FocusOn(`[data-testid="` + early.Focus + `"]`)
	}
	s.sketch = s.page.Link.View == link.BoardView && !s.page.Field.Edited && early.Focus == ""
}

func (s *shell) OnMount(ctx app.Context) {
	s.page.Mount(ctx)
	ctx.PreventUpdate() // it has only just been drawn
	browser.Listen("keydown", s.press)
	w.ManagePopups()
	finish := func(app.Context) {
		s.page.Settle(s.screen())
		browser.Started()
	}
	if !s.sketch {
		finish(ctx)
		return
	}
	// The verdict is shown first: the code that draws the controls is yet to be compiled.
	ctx.After(w.OneFrame, func(ctx app.Context) {
		s.sketch = false
		ctx.Defer(finish)
	})
}

func (s *shell) screen() screen.Screen {
	if s.sketch {
		return board.Sketch
	}
	return screens[s.page.Link.View]
}

func (s *shell) Render() app.UI {
	pg := s.page
	content, foot := w.Nothing(), w.Nothing()
	pg.Draw(func() {
		if content = pg.Show(s.screen()); !s.sketch {
			foot = footerOf(pg)
		}
	})
	back := w.Clicking(w.Hooked("back", w.Plain(".text-button.back", "← Back")), pg.Sends(state.Return{}))
	return w.El("div.app.showing-"+pg.Link.Screen().Name,
		w.When(!pg.Link.Embed, mastheadOf(pg)),
		w.El("main", w.When(pg.CanReturn(), back), w.Error(strings.Join(pg.Problems, " ")), content),
		foot,
	).On("click", s.click).On("dragover", s.allowDrop).On("drop", s.drop)
}

// click keeps a plain click on one of the app's own links inside the page, and says
// why a control that was pressed is unavailable.
func (s *shell) click(ctx app.Context, e app.Event) {
	target := e.Get("target")
	anchor := target.Call("closest", `a[href^="?"]:not([target])`)
	disabled := target.Call("closest", `[aria-disabled="true"][title]`)
	switch {
	case anchor.Truthy() && !w.Modified(e) && !e.Get("shiftKey").Truthy():
		e.PreventDefault()
		s.page.Follow(anchor)
	case disabled.Truthy() && !e.Get("defaultPrevented").Bool():
		s.page.Notify(disabled.Get("title").String())
	default:
		ctx.PreventUpdate()
	}
}

func (s *shell) press(e app.Event) {
	if hear := screens[s.page.Link.View].Key; hear != nil {
		hear(s.page, e)
	}
}

func (s *shell) takesFiles(e app.Event) bool {
	return s.screen().Open != nil && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
}

func (s *shell) allowDrop(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	if s.takesFiles(e) {
		e.PreventDefault()
	}
}

func (s *shell) drop(_ app.Context, e app.Event) {
	if !s.takesFiles(e) {
		return
	}
	e.PreventDefault()
	pg, open := s.page, s.screen().Open
	browser.Dropped(e.Get("dataTransfer"), func(files []browser.File) {
		pg.Later(func() {
			if len(files) == 0 {
				pg.Send(state.Refuse{Problem: "There are no files in that folder."})
				return
			}
			open(pg.Controller, files)
		})
	})
}
