package screen

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// A place keeps the result of the user's last step in view and in focus. Results can
// come late and grow, so it follows them through later drawings, until the user scrolls.
type place struct {
	course course
	// since is when the last step was taken; it is zero while the page is loading.
	since time.Time
	// scrolledTo is the scroll position that the last drawing left.
	scrolledTo float64
	// shown are the subjects of the results on screen, and fresh those new since the last step.
	shown, fresh []string
	// unheeded is the kind of result that the last step should not scroll to.
	unheeded     string
	byNavigation bool
	// followed describes the page as it was when the results were last followed, and settled says that it is so still.
	followed string
	settled  bool

	// departures say where each screen was left, by its query.
	departures map[string]departure
	returnTo   departure

	// focusOn selects the element to focus as soon as it is drawn.
	focusOn  string
	hadFocus bool
}

// A course is what the page is scrolling to.
type course uint8

const (
	nowhere course = iota
	toResults
	toOpening
	toDeparture
)

// A departure is a scroll position, and a selector of the link that was followed there.
type departure struct {
	scroll float64
	link   string
}

// hostPatience is how long after a step a frame may scroll its host. It cannot see
// whether the reader has scrolled on since.
const hostPatience = 2 * time.Second

func newPlace() place { return place{course: toOpening, departures: map[string]departure{}} }

// step sets the course after an action.
func (p *place) step(action state.Action, before, after link.Link) {
	p.since, p.scrolledTo, p.fresh, p.byNavigation = time.Now(), browser.ScrollPosition(), nil, false
	p.course, p.unheeded = courseOf(action)
	p.focusOn, p.followed = "", ""
	_, wentBack := action.(state.Arrive)
	_, returned := action.(state.Return)
	follow, followed := action.(state.Follow)
	newScreen := before.View != after.View || before.Sheet != after.Sheet || before.Result != after.Result
	if followed || newScreen && !wentBack {
		p.departures[before.Encode()] = departure{p.scrolledTo, `main a[href="` + follow.Query + `"]`}
	}
	if left, known := p.departures[after.Encode()]; known && (returned || wentBack && newScreen) {
		p.course, p.returnTo, p.focusOn = toDeparture, left, left.link
	} else if newScreen {
		p.course, p.focusOn = toOpening, "h1"
	}
}

// courseOf never moves the board or the field from under the user's hand.
func courseOf(action state.Action) (_ course, unheeded string) {
	switch action := action.(type) {
	case state.Click, state.Put:
		return w.Pick(browser.Framed(), toResults, nowhere), "board"
	case state.Type:
		return w.Pick(action.Pace == state.Committed, toResults, nowhere), ""
	case state.CheckText:
		return w.Pick(action.Typed, nowhere, toResults), ""
	case state.Answer:
		return toResults, "panel"
	}
	return toResults, ""
}

func (p *place) changesScreen() bool { return p.course == toOpening || p.course == toDeparture }

// note looks at the page before it is drawn again.
func (p *place) note() {
	p.hadFocus = p.hadFocus || browser.HasFocus()
	if browser.ScrollPosition() != p.scrolledTo {
		p.course = nowhere
	}
}

// restore is called after each drawing.
func (p *place) restore() {
	var shown []string
	for _, result := range browser.FindAll("[data-shows]") {
		subject := result.Get("dataset").Get("shows").String()
		if !slices.Contains(p.shown, subject) && !strings.HasPrefix(subject, p.unheeded+":") {
			p.fresh = append(p.fresh, subject)
		}
		shown = append(shown, subject)
	}
	p.shown = shown
	p.follow()
	p.restoreFocus()
}

// follow scrolls along the course. A host that resizes this frame calls for it too.
func (p *place) follow() {
	if p.course == nowhere {
		return
	}
	// A drawing that moves nothing gives no reason to scroll a host, whose reader may have moved on.
	page := fmt.Sprint(browser.Heights()) + strings.Join(p.fresh, " ")
	p.followed, p.settled = page, p.course == toResults && page == p.followed
	switch p.course {
	case toResults:
		// The first matters most, so it has the last word.
		for _, result := range slices.Backward(browser.FindAll("[data-shows]")) {
			if slices.Contains(p.fresh, result.Get("dataset").Get("shows").String()) {
				p.reveal(result)
			}
		}
	case toOpening:
		if !p.since.IsZero() {
			browser.ScrollTo(0)
			p.reveal(browser.Find(".app"))
		}
		if !p.byNavigation {
			p.reveal(browser.Find("[data-opens]"))
		}
	case toDeparture:
		browser.ScrollTo(p.returnTo.scroll)
		left := browser.Find(p.returnTo.link)
		if !left.Truthy() && browser.Framed() {
			left = browser.Find(".app")
		}
		p.reveal(left)
	}
	p.scrolledTo = browser.ScrollPosition()
}

func (p *place) reveal(element app.Value) {
	if !element.Truthy() {
		return
	}
	browser.Reveal(element)
	if browser.Framed() && !p.settled && time.Since(p.since) < hostPatience {
		browser.RevealInHost(element)
	}
}

func (p *place) restoreFocus() {
	if p.focusOn != "" && browser.Find(p.focusOn).Truthy() {
		browser.Focus(browser.Find(p.focusOn))
		p.focusOn = ""
	}
	// The control that had the focus may be gone.
	if p.hadFocus && !browser.HasFocus() {
		cursor := browser.Find(`.cell[tabindex="0"]`)
		browser.Focus(w.Pick(cursor.Truthy(), cursor, browser.Find("h1")))
	}
	p.hadFocus = false
}
