package screen

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// Controller changes the model on the user's behalf. It offers no way to read it.
type Controller struct {
	model *state.Model
	host  host
	place place
	title string
	// ctx belongs to the root component, once that is mounted.
	ctx app.Context
	// timers counts the restarts of each timer, so that only the last one fires.
	timers map[string]int
}

// Send applies an action from inside an event handler.
func (c *Controller) Send(action state.Action) {
	before := c.model.Link
	c.model.Do(action)
	c.place.step(action, before, c.model.Link)
}

// Sends returns the handler that applies an action.
func (c *Controller) Sends(action state.Action) w.Handler {
	return w.Handler{Scope: fmt.Sprintf("%T%v", action, action), Do: func() { c.Send(action) }}
}

// Sets returns the handler that changes a parameter of the link.
func (c *Controller) Sets(change link.Change) w.Handler { return c.Sends(state.Set{Change: change}) }

// Follow goes where one of the app's own links leads.
func (c *Controller) Follow(anchor app.Value) {
	c.Send(state.Follow{Query: anchor.Call("getAttribute", "href").String()})
	c.place.byNavigation = anchor.Call("closest", "nav").Truthy()
}

// Later makes a change from outside an event handler, and redraws.
func (c *Controller) Later(change func()) { c.ctx.Dispatch(func(app.Context) { change() }) }

// RestartTimer makes a change after a delay, unless the timer is restarted first.
func (c *Controller) RestartTimer(name string, delay time.Duration, change func()) {
	c.timers[name]++
	restarts := c.timers[name]
	time.AfterFunc(delay, func() {
		if c.timers[name] == restarts {
			c.Later(change)
		}
	})
}

// Notify shows a passing message.
func (c *Controller) Notify(message string) {
	c.model.Sharing.Notice = message
	c.dismissNoticeSoon()
}

func (c *Controller) dismissNoticeSoon() {
	c.RestartTimer("notice", 3*time.Second, func() { c.model.Sharing.Notice = "" })
}

// Upload keeps files for the worker to read.
func (c *Controller) Upload(files []browser.File) state.Upload {
	return state.Upload{Number: c.host.Add(files), Count: len(files)}
}

// Picture describes a figure as it is on screen, for saving. It returns false if that is not there, or not yet.
func (c *Controller) Picture(f link.Figure) (figure.Picture, bool) {
	return illustrate.Picture(c.model, f)
}

// FocusOn gives the focus to an element as soon as it is drawn.
func (c *Controller) FocusOn(selector string) { c.place.focusOn = selector }

// HoldStill keeps the last step from scrolling the page.
func (c *Controller) HoldStill() { c.place.course = nowhere }

// Grown scrolls on after a component has drawn more of itself.
func (c *Controller) Grown() { c.place.restore() }
