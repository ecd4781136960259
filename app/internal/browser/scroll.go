package browser

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// ScrollPosition returns how far down the page is scrolled.
func ScrollPosition() float64 { return global("scrollY").Float() }

// LayOut makes the browser lay the page out now, and not just before it paints.
func LayOut() { Document().Get("body").Get("offsetHeight") }

// Heights returns those of the window and of the page.
func Heights() (window, page int) {
	return global("innerHeight").Int(), Document().Get("documentElement").Get("scrollHeight").Int()
}

// ScrollTo scrolls this page, and never a host page around it.
func ScrollTo(y float64) { app.Window().Call("scrollTo", 0, y) }

// Framed reports whether the page is inside another.
func Framed() bool { return !global("parent").Equal(global("self")) }

// A span is a stretch from top to bottom, in pixels from the top of the window.
type span struct{ top, bottom float64 }

func spanOf(element app.Value) span {
	box := element.Call("getBoundingClientRect")
	return span{box.Get("top").Float(), box.Get("bottom").Float()}
}

// distanceInto returns the least scroll that shows s in a window. Of something too
// tall for that it shows the top, unless a good part is showing already.
func (s span) distanceInto(window span) float64 {
	const margin, goodPart = 12, 0.4
	height := window.bottom - window.top
	tooTall := s.bottom-s.top > height-2*margin
	switch {
	case s.top < window.top-1, tooTall && s.top > window.bottom-goodPart*height:
		return s.top - window.top - margin
	case !tooTall && s.bottom > window.bottom+1:
		return s.bottom - window.bottom + margin
	}
	return 0
}

// Reveal scrolls this page, and the boxes in it, until an element is in view.
func Reveal(element app.Value) {
	for box := element; ; {
		box = box.Get("parentElement").Call("closest", ".scroller, .fills")
		if !box.Truthy() {
			break
		}
		box.Call("scrollBy", 0, spanOf(element).distanceInto(spanOf(box)))
	}
	if distance := spanOf(element).distanceInto(span{0, global("innerHeight").Float()}); distance != 0 {
		ScrollTo(ScrollPosition() + distance)
	}
}

// RevealInHost scrolls the pages around this frame until an element is in view. Their
// windows cannot be measured from here, so it asks for all of it and then for its top.
func RevealInHost(element app.Value) {
	const leastShown = 240
	shown := spanOf(element)
	shown.bottom = min(shown.bottom, global("innerHeight").Float())
	pixels := func(length float64) string { return strconv.Itoa(int(length)) + "px" }
	marker := Document().Call("createElement", "div")
	marker.Set("className", "scroll-marker")
	marker.Get("style").Set("top", pixels(ScrollPosition()+shown.top))
	Document().Get("body").Call("append", marker)
	for _, height := range []float64{shown.bottom - shown.top, min(shown.bottom-shown.top, leastShown)} {
		marker.Get("style").Set("height", pixels(height))
		marker.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest", "behavior": "instant"})
	}
	marker.Call("remove")
}

// Listen calls handle for each event of a type that reaches the window.
func Listen(event string, handle func(app.Event)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		handle(app.Event{Value: args[0]})
		return nil
	}))
}

// sight is the part of a frame's window that its host shows, as last observed.
var sight = span{math.Inf(-1), math.Inf(1)}

// WatchSight keeps track of how much of this page its host shows. A frame cannot measure that when it is asked.
func WatchSight() {
	if !Framed() {
		return
	}
	const parts = 20
	var thresholds []any
	for part := range parts + 1 {
		thresholds = append(thresholds, float64(part)/parts)
	}
	seen := app.FuncOf(func(_ app.Value, args []app.Value) any {
		shown := args[0].Call("at", -1).Get("intersectionRect")
		sight = span{shown.Get("top").Float(), shown.Get("bottom").Float()}
		return nil
	})
	observer := global("IntersectionObserver").New(seen, map[string]any{"threshold": thresholds})
	observer.Call("observe", Document().Get("documentElement"))
}

// ScrolledAway reports whether the middle of an element is above the window, or outside what a host shows of it.
func ScrolledAway(element app.Value) bool {
	s := spanOf(element)
	middle := (s.top + s.bottom) / 2
	return middle < 0 || !FillsScreen() && (middle < sight.top || middle > sight.bottom)
}
