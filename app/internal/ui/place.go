package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
)

// A place remembers where the user was, since the browser's own restoring of the
// scroll position happens before a view is drawn.
type place struct {
	scrolled map[string]float64
	// chosen is the link of the board last opened from a list.
	chosen string
	// arriving is set from a change of view until the new one has been drawn.
	arriving, returning bool
	// hadFocus is whether some control had the focus before the last change.
	hadFocus bool
	// scrollTo and focusOn are selectors of elements to go to after the next render.
	scrollTo, focusOn string
	// currentNode selects the tree's node to centre; centredTree is the task last centred.
	currentNode string
	centredTree int
}

// moved notes what an action means for scrolling and focus.
func (s *screen) moved(before state.Link, action state.Action) {
	_, wentBack := action.(state.Arrive)
	follow, followed := action.(state.Follow)
	switch {
	case before.View != s.Link.View || before.Sheet != s.Link.Sheet:
		if !wentBack {
			s.scrolled[before.Encode()] = browser.ScrollPosition()
		}
		s.arriving, s.returning = true, wentBack || s.Link.Embed
		if followed && s.Link.View == state.BoardView {
			s.chosen = follow.Query
		}
		if !wentBack {
			s.seekFound()
		}
	case followed && s.Link.View == state.BoardView:
		s.scrollTo = ".board"
	case before.Page != s.Link.Page && s.Link.Page != 0 && !wentBack:
		s.scrollTo = ".summary"
	}
}

const foundSelector = ".found"

// seekFound scrolls to the board that a gallery link asks for, once it is drawn.
func (s *screen) seekFound() {
	if s.Link.Find != "" {
		s.scrollTo = foundSelector
	}
}

func (s *screen) restorePlace() {
	for _, kind := range []job.Kind{job.ListPage, job.Count, job.Check} {
		if s.Task(kind).Pending() && (s.returning || s.scrollTo == foundSelector) {
			return
		}
	}
	if s.arriving {
		s.arrive()
	}
	if s.scrollTo != "" {
		reveal(browser.Find(s.scrollTo))
	}
	if s.focusOn != "" {
		browser.Focus(browser.Find(s.focusOn))
	}
	// The control that had the focus may be gone.
	if s.hadFocus && !browser.HasFocus() {
		browser.Focus(browser.Find(pick(s.Link.View == state.BoardView && !s.Link.Sheet, `.cell[tabindex="0"]`, "h1")))
	}
	s.arriving, s.returning, s.hadFocus, s.scrollTo, s.focusOn = false, false, false, "", ""
}

func (s *screen) noteFocus() { s.hadFocus = browser.HasFocus() }

func (s *screen) arrive() {
	browser.Focus(browser.Find("h1"))
	if !s.returning {
		browser.ScrollTo(0)
		return
	}
	browser.ScrollTo(s.scrolled[s.Link.Encode()])
	browser.Focus(browser.Find(`main a[href="` + s.chosen + `"]`))
}

// reveal scrolls this page until an element's top is in view. scrollIntoView
// would scroll a host page too.
func reveal(element app.Value) {
	const margin, leastShown = 16, 140
	if !element.Truthy() {
		return
	}
	top := element.Call("getBoundingClientRect").Get("top").Float()
	if top < 0 || top > app.Window().Get("innerHeight").Float()-leastShown {
		browser.ScrollTo(browser.ScrollPosition() + top - margin)
	}
}
