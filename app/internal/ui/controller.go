package ui

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// A controller joins the model to the browser.
type controller struct {
	model *state.Model
	host  host
	place place
	title string
	// ctx belongs to the root component, once that is mounted.
	ctx app.Context
	// timers counts the restarts of each timer, so that only the last one fires.
	timers map[string]int
}

// current is the page's one controller. Only event handlers use it.
var current *controller

func newController() *controller {
	c := &controller{timers: map[string]int{}, place: newPlace()}
	c.host.OnReply = func(reply job.Reply, file any) { later(func() { c.model.Receive(reply, file) }) }
	c.host.OnFailure = func(cause string) { later(func() { c.model.WorkerFailed(cause) }) }
	c.model = state.New(&c.host, browser.Query(), uint64(time.Now().UnixNano()))
	return c
}

// do applies an action from inside an event handler.
func do(action state.Action) {
	before := current.model.Link
	current.model.Do(action)
	current.place.step(action, before, current.model.Link)
}

// does returns the handler that applies an action.
func does(action state.Action) w.Handler {
	return w.Handler{Scope: fmt.Sprintf("%T%v", action, action), Do: func() { do(action) }}
}

// sets returns the handler that changes a parameter of the link.
func sets(change link.Change) w.Handler { return does(state.Set{Change: change}) }

// later makes a change from outside an event handler, and redraws.
func later(change func()) { current.ctx.Dispatch(func(app.Context) { change() }) }

// restartTimer makes a change after a delay, unless the timer is restarted first.
func restartTimer(name string, delay time.Duration, change func()) {
	current.timers[name]++
	restarts := current.timers[name]
	time.AfterFunc(delay, func() {
		if current.timers[name] == restarts {
			later(change)
		}
	})
}

func (c *controller) dismissNoticeSoon() {
	restartTimer("notice", 3*time.Second, func() { c.model.Sharing.Notice = "" })
}

// drawing is called before each drawing of the page.
func (c *controller) drawing() {
	if c.ctx.Context != nil {
		c.place.note()
		c.ctx.Defer(func(app.Context) { c.drawn() })
	}
}

// drawn sets what go-app cannot.
func (c *controller) drawn() {
	m := c.model
	fillBox("board-text", m.FieldText())
	if m.Link.View == link.CheckView {
		fillBox("list-text", m.Check.BoxText())
	}
	c.host.letGo(m)
	browser.SetUnsaved(m.Unsaved())
	c.showAddress()
	c.place.restore()
}

// showAddress comes late, since it sets the browser's own window to work, which slows the page's. But
// the history keeps the title and the scroll position of a screen that is left, so those change after it.
func (c *controller) showAddress() {
	if !c.place.changesScreen() {
		browser.LayOut()
	}
	browser.ShowAddress()
	if title := views[c.model.Link.View].title; title != c.title {
		c.title = title
		browser.Document().Set("title", title+" · Tictac")
	}
}

// fillBox gives a text box its text. Writing the same text would move the caret.
func fillBox(id, text string) {
	if box := browser.Find("#" + id); box.Truthy() && box.Get("value").String() != text {
		box.Set("value", text)
	}
}
