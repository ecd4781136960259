package e2e

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
)

//go:embed sight.js
var sightSource string

// withSight lets a JavaScript expression use the object in sight.js under the name sight.
func withSight(expression string) string {
	if !strings.Contains(expression, "sight.") {
		return expression
	}
	return "globalThis.sight ??= " + sightSource + expression
}

// visible is JavaScript for the first visible match of a CSS selector, or undefined.
func visible(selector string) string {
	return js("sight.first(%s)", selector)
}

// waitFor waits until an element is visible. It may be scrolled out of view.
func (p *tab) waitFor(selector string) {
	p.t.Helper()
	p.eventually(func() error {
		_, err := tryEval[bool](p, js("Boolean(sight.require(%s))", selector))
		return err
	})
}

// waitForUnseen waits for an element that is not meant to be visible, such as a file input behind its label.
func (p *tab) waitForUnseen(selector string) {
	p.t.Helper()
	p.waitUntil(element(selector))
}

// waitUntilIdle waits until no work is under way, even work too young to show its progress.
func (p *tab) waitUntilIdle() {
	p.t.Helper()
	p.waitUntil("!" + element(`.working, [aria-busy="true"]`))
}

// textOf is JavaScript for the visible text of the first visible match.
func textOf(selector string) string {
	return "sight.text(" + visible(selector) + ")"
}

// wantText waits until an element's visible text is want. An absent or hidden element has the text "".
func (p *tab) wantText(selector, want string) {
	p.t.Helper()
	waitEqual(p, textOf(selector), want)
}

// wantTextWith waits until an element's visible text contains part.
func (p *tab) wantTextWith(selector, part string) {
	p.t.Helper()
	p.wantPart(selector, textOf(selector), part)
}

// wantSpokenWith is wantTextWith for text that only a screen reader gets.
func (p *tab) wantSpokenWith(selector, part string) {
	p.t.Helper()
	p.wantPart(selector, element(selector)+`?.textContent ?? ""`, part)
}

func (p *tab) wantPart(selector, expression, part string) {
	p.t.Helper()
	p.eventually(func() error {
		got, err := tryEval[string](p, expression)
		if !strings.Contains(got, part) {
			return errors.Join(fmt.Errorf("%s says %q, want %q in it", selector, got, part), err)
		}
		return nil
	})
}

// wantAttribute waits until a visible element's attribute is want.
func (p *tab) wantAttribute(selector, name, want string) {
	p.t.Helper()
	waitEqual(p, js("sight.require(%s).getAttribute(%s)", selector, name), want)
}

// wantCount waits until so many visible elements match.
func (p *tab) wantCount(selector string, want int) {
	p.t.Helper()
	waitEqual(p, js("sight.all(%s).length", selector), want)
}

// wantBoard waits until the main board's cells, in one string, are want.
func (p *tab) wantBoard(want string) {
	p.t.Helper()
	waitEqual(p, `sight.all('[data-testid^="cell-"]').map((c) => c.dataset.mark).join("")`, want)
}

// text waits for an element and returns its visible text.
func (p *tab) text(selector string) string {
	p.t.Helper()
	p.waitFor(selector)
	return eval[string](p, textOf(selector))
}

// attribute waits for an element and returns its attribute, or "" if it has none.
func (p *tab) attribute(selector, name string) string {
	p.t.Helper()
	p.waitFor(selector)
	return eval[string](p, visible(selector)+js(`.getAttribute(%s) ?? ""`, name))
}

// count is how many visible elements match right now.
func (p *tab) count(selector string) int {
	p.t.Helper()
	return eval[int](p, js("sight.all(%s).length", selector))
}

// wantInView waits until the whole of an element is on the screen with no scrolling:
// inside its window and, for a frame, inside each window around that.
func (p *tab) wantInView(selector string) {
	p.t.Helper()
	p.eventually(func() error { return p.checkInView(selector, false) })
}

// wantTopInView is wantInView for the first lines of an element that may be taller than the window.
func (p *tab) wantTopInView(selector string) {
	p.t.Helper()
	p.eventually(func() error { return p.checkInView(selector, true) })
}

// A clientBox is in CSS pixels from the top left of a window.
type clientBox struct {
	Left   float64 `json:"left"`
	Top    float64 `json:"top"`
	Right  float64 `json:"right"`
	Bottom float64 `json:"bottom"`
}

func (p *tab) checkInView(selector string, topOnly bool) error {
	const firstLines = 48
	box, err := tryEval[clientBox](p, js("sight.require(%s).getBoundingClientRect().toJSON()", selector))
	if err != nil {
		return err
	}
	if topOnly {
		box.Bottom = min(box.Bottom, box.Top+firstLines)
	}
	for window, holder := p, selector; ; window, holder = window.parent, window.selector {
		_, err := tryEval[bool](window, js("!sight.requireInView(sight.require(%s), %s)", holder, box))
		if err != nil {
			return fmt.Errorf("%s is out of view (in the window that holds %s): %w", selector, holder, err)
		}
		if window.parent == nil {
			return nil
		}
		corner := window.corner()
		box = clientBox{box.Left + corner.X, box.Top + corner.Y, box.Right + corner.X, box.Bottom + corner.Y}
	}
}

// corner is where a frame's content starts in the window around it.
func (p *tab) corner() point {
	p.t.Helper()
	return eval[point](p.parent, `((frame, box = frame.getBoundingClientRect()) =>
		({X: box.x + frame.clientLeft, Y: box.y + frame.clientTop}))(`+element(p.selector)+`)`)
}

// lookNarrowAndWide checks the screen narrow and dark, and then wide and light.
func (p *tab) lookNarrowAndWide(name string, narrow, height int64) {
	p.t.Helper()
	for _, look := range []struct {
		width  int64
		scheme string
	}{{narrow, "dark"}, {1280, "light"}} {
		p.resize(look.width, height)
		p.emulate("prefers-color-scheme", look.scheme)
		waitEqual(p, "document.documentElement.scrollWidth <= innerWidth", true)
		p.checkAccessibility()
		p.screenshot(fmt.Sprint(name, "-", look.width))
	}
}
