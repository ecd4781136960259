// Package ui draws the model with go-app, and turns what the user does into actions.
//
// A function that takes the model gathers what a part of the screen shows, and is
// called at every change. A component holds only the data that it draws, in exported
// fields, and go-app draws it again only when they differ.
package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

const oneFrame = 16 * time.Millisecond

// page is the root component: the frame around the view that the link names.
type page struct {
	app.Compo
	// sketch is set for the first drawing, which leaves out all but the board and its verdict.
	sketch bool
}

// NewPage returns the app's root component.
func NewPage() app.Composer { return &page{} }

func (p *page) OnInit() {
	current = newController()
	m := current.model
	early := browser.TakeEarlyInput()
	var steps []state.EarlyStep
	for _, step := range early.Steps {
		steps = append(steps, state.EarlyStep(step))
	}
	m.Replay(steps)
	if early.Focus != "" {
		current.place.focusOn = `[data-testid="` + early.Focus + `"]`
	}
	_, hasBoard := m.Board()
	p.sketch = hasBoard && !m.Field.Edited && early.Focus == ""
}

func (p *page) OnMount(ctx app.Context) {
	current.ctx = ctx
	ctx.PreventUpdate() // it has only just been drawn
	browser.TakeOverNavigation(func() { later(func() { do(state.Arrive{Query: browser.Query()}) }) })
	browser.Listen("keydown", undoByKey)
	listenForSearchKeys()
	w.ManagePopups()
	browser.Listen("resize", func(app.Event) { current.place.follow() })
	finish := func(app.Context) {
		current.drawn()
		browser.Started()
	}
	if !p.sketch {
		finish(ctx)
		return
	}
	// The verdict is shown first: the code that draws the controls is yet to be compiled.
	ctx.After(oneFrame, func(ctx app.Context) {
		p.sketch = false
		ctx.Defer(finish)
	})
}

func (p *page) Render() app.UI {
	m := current.model
	current.drawing()
	var content, foot app.UI
	m.Draw(func() {
		if p.sketch {
			content, foot = boardSketch(m), w.Nothing()
		} else {
			content, foot = views[m.Link.View].draw(m), footerOf(m)
		}
	})
	back := w.Clicking(w.Hooked("back", w.Plain(".text-button.back", "← Back")), does(state.Return{}))
	return w.El("div.app.showing-"+link.Views.Name(m.Link.View),
		w.When(!m.Link.Embed, mastheadOf(m)),
		w.El("main", w.When(m.CanReturn(), back), w.Error(strings.Join(m.Problems, " ")), content),
		foot,
	).On("click", click).On("dragover", allowDrop).On("drop", drop)
}

// click keeps a plain click on one of the app's own links inside the page, and says
// why a control that was pressed is unavailable.
func click(ctx app.Context, e app.Event) {
	target := e.Get("target")
	anchor := target.Call("closest", `a[href^="?"]:not([target])`)
	disabled := target.Call("closest", `[aria-disabled="true"][title]`)
	switch {
	case anchor.Truthy() && !w.Modified(e) && !e.Get("shiftKey").Truthy():
		e.PreventDefault()
		do(state.Follow{Query: anchor.Call("getAttribute", "href").String()})
		current.place.byNavigation = anchor.Call("closest", "nav").Truthy()
	case disabled.Truthy() && !e.Get("defaultPrevented").Bool():
		notify(disabled.Get("title").String())
	default:
		ctx.PreventUpdate()
	}
}

// undoByKey leaves a text field its own undo.
func undoByKey(e app.Event) {
	if !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() || current.model.Link.View != link.BoardView {
		return
	}
	key := strings.ToLower(e.Get("key").String())
	if key != "z" && key != "y" || browser.Find("textarea:focus, input:focus").Truthy() {
		return
	}
	e.PreventDefault()
	redo := key == "y" || e.Get("shiftKey").Truthy()
	later(func() { do(w.Pick[state.Action](redo, state.Redo{}, state.Undo{})) })
}
