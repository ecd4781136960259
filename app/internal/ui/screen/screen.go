// Package screen is what every screen is given: the model, and a controller that joins it to the browser.
//
// A function that takes the [Page] gathers what a part of the screen shows, and is called at every change. A
// component holds only the [Controller] and the data that it draws, in exported fields, and go-app draws it again
// only when they differ.
package screen

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
)

// Screen is what a view's folder gives the shell. Only Draw is required.
type Screen struct {
	// Draw returns the screen's elements. It runs at every change.
	Draw func(*Page) app.UI
	// Drawn sets, after each drawing, what go-app cannot.
	Drawn func(*Page)
	// Key hears each key that is pressed while the screen is shown.
	Key func(*Page, app.Event)
	// Open takes the files that are dropped on the screen.
	Open func(*Controller, []browser.File)
}

// Page is the model to read, and the controller to change it with.
type Page struct {
	*state.Model
	*Controller
}

// NewPage returns the page for the address in the address bar.
func NewPage() *Page {
	c := &Controller{timers: map[string]int{}, place: newPlace()}
	c.host.OnReply = func(reply job.Reply, file any) { c.Later(func() { c.model.Receive(reply, file) }) }
	c.host.OnFailure = func(cause string) { c.Later(func() { c.model.WorkerFailed(cause) }) }
	c.host.onCopy = func(text string, allowed bool) {
		c.Later(func() {
			c.model.Copied(text, allowed)
			c.dismissNoticeSoon()
		})
	}
	c.hearCode()
	if seed, query := uint64(time.Now().UnixNano()), browser.PackagedQuery(); query == "" {
		c.model = state.New(&c.host, browser.Query(), seed)
	} else {
		c.model = state.NewInPackage(&c.host, query, seed, browser.Platform())
		browser.Listen("pagehide", func(app.Event) { c.model.LeaveCourse() })
	}
	return &Page{c.model, c}
}

// Mount connects the page to the root component, and to the browser's history.
func (p *Page) Mount(ctx app.Context) {
	p.ctx = ctx
	browser.TakeOverNavigation(func() { p.Later(func() { p.Send(state.Arrive{Query: browser.Query()}) }) })
	browser.WatchPresses()
	browser.WatchSight()
	browser.Listen("resize", func(app.Event) { p.place.follow() })
	browser.Listen("fullscreenchange", func(app.Event) { p.Later(func() {}) })
}

// Show returns a screen's elements, and arranges for [Page.Settle] to follow their drawing.
func (p *Page) Show(s Screen) app.UI {
	if p.ctx.Context != nil {
		p.place.note()
		p.ctx.Defer(func(app.Context) { p.Settle(s) })
	}
	return s.Draw(p)
}

// Settle brings the rest of the browser in line with a screen that has just been drawn.
func (p *Page) Settle(s Screen) {
	if s.Drawn != nil {
		s.Drawn(p)
	}
	p.host.letGo(p.Model)
	browser.SetUnsaved(p.Unsaved())
	p.showAddress()
	p.place.restore()
}

// showAddress comes late, since it sets the browser's own window to work, which slows the page's. But
// the history keeps the title and the scroll position of a screen that is left, so those change after it.
func (p *Page) showAddress() {
	if !p.place.changesScreen() {
		browser.LayOut()
	}
	browser.ShowAddress()
	if title := p.Link.Screen().Title; title != p.title {
		p.title = title
		browser.Document().Set("title", title+" · Tictac")
	}
}
