package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
)

// A screen is the model, the browser that hosts it, and the little that matters
// only to drawing. All components share one.
type screen struct {
	*state.Model
	browser.Worker
	place

	// ctx belongs to the root component.
	ctx app.Context
	// notice is a passing message; uncopied is text that the clipboard refused.
	notice, uncopied string
	embedding        bool
	// sketch is set for the first drawing, which leaves out all but the board and its verdict.
	sketch bool
	// earlyText was typed in the board field before the app started.
	earlyText string
	// listText is what the checker's box held when it was last changed.
	listText app.Value
	// timers counts the restarts of each timer, so that only the last one fires.
	timers map[string]int
}

// Props is what a component draws from.
type Props struct {
	Screen *screen
	// Shows decides when the component is redrawn, which go-app does only if an
	// exported field changes. Most get a number that changes with every render.
	Shows any
}

// showing returns props for a component whose look depends only on some values.
// Not redrawing such components is what keeps a click within a frame.
func (s *screen) showing(values ...any) Props { return Props{s, values} }

func newScreen() *screen {
	s := &screen{timers: map[string]int{}, place: place{scrolled: map[string]float64{}}}
	s.OnReply = func(reply job.Reply, file any) { s.later(func() { s.Receive(reply, file) }) }
	s.OnFailure = func(cause string) { s.later(func() { s.WorkerFailed(cause) }) }
	s.Model = state.New(s, browser.Query(), uint64(time.Now().UnixNano()))
	return s
}

// do applies an action from inside an event handler.
func (s *screen) do(action state.Action) {
	before := s.Link
	s.noteFocus()
	s.uncopied = ""
	s.Do(action)
	s.KeepOnly(s.Lists, s.Bulk.Upload)
	s.moved(before, action)
	s.ctx.Defer(s.afterRender)
}

// later makes a change from outside an event handler, and redraws.
func (s *screen) later(change func()) {
	s.ctx.Dispatch(func(ctx app.Context) {
		s.noteFocus()
		change()
		ctx.Defer(s.afterRender)
	})
}

// restartTimer makes a change after a delay, unless the timer is restarted first.
func (s *screen) restartTimer(name string, delay time.Duration, change func()) {
	s.timers[name]++
	restarts := s.timers[name]
	time.AfterFunc(delay, func() {
		if s.timers[name] == restarts {
			s.later(change)
		}
	})
}

// afterRender sets what go-app cannot.
func (s *screen) afterRender(app.Context) {
	browser.Document().Set("title", titles[s.Link.View]+" · Tictac")
	s.mirrorBoardInField()
	s.restorePlace()
	s.revealCurrentNode()
}

// SetAddress, Save and Copy make the screen a [state.Host], with the worker's methods.
func (s *screen) SetAddress(query string, push bool) { browser.SetAddress(query, push) }

func (s *screen) Save(name string, contents any) { browser.Save(name, contents) }

func (s *screen) Copy(content string) {
	browser.Copy(content, func(copied bool) {
		s.later(func() {
			s.notice, s.uncopied = pick(copied, "Copied", ""), pick(copied, "", content)
			s.restartTimer("notice", 2*time.Second, func() { s.notice = "" })
		})
	})
}

// openFiles hands picked, dropped or pasted files to the view on screen.
func (s *screen) openFiles(files app.Value) {
	switch upload := s.Add(files); {
	case upload == 0:
	case s.Link.View == state.CheckView:
		s.do(state.CheckLists{Upload: upload})
	default:
		s.do(state.ShowBulk{Upload: upload})
		s.scrollTo = ".bulk"
	}
}
