// Package browser is the app's side of the browser: history, downloads, the
// clipboard, files and the worker. It draws nothing and holds no game logic.
package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func global(name string) app.Value { return app.Window().Get(name) }

// Document returns the page's document.
func Document() app.Value { return global("document") }

// Find returns the first element that matches a CSS selector; it is falsy if none does.
func Find(selector string) app.Value { return Document().Call("querySelector", selector) }

// FindAll returns the elements that match a CSS selector, in the document's order.
func FindAll(selector string) []app.Value {
	list := Document().Call("querySelectorAll", selector)
	elements := make([]app.Value, list.Length())
	for i := range elements {
		elements[i] = list.Index(i)
	}
	return elements
}

// Focus gives an element the focus, if it exists, without scrolling to it.
func Focus(element app.Value) {
	if element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": true})
	}
}

// HasFocus reports whether some element of this page has the focus.
func HasFocus() bool {
	document := Document()
	return document.Call("hasFocus").Bool() && !document.Get("activeElement").Equal(document.Get("body"))
}

// attempt runs JavaScript that may throw, and returns what was thrown.
func attempt(call func()) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			var fromScript bool
			if err, fromScript = thrown.(error); !fromScript {
				panic(thrown)
			}
		}
	}()
	call()
	return nil
}

// settle calls done when a promise is kept or broken.
func settle(promise app.Value, done func(kept bool)) {
	var handlers [2]app.Func
	for i := range handlers {
		handlers[i] = app.FuncOf(func(app.Value, []app.Value) any {
			handlers[0].Release()
			handlers[1].Release()
			done(i == 0)
			return nil
		})
	}
	promise.Call("then", handlers[0], handlers[1])
}

// EarlyInput is what the user did while the app was loading.
type EarlyInput struct {
	Steps []EarlyStep
	// Focus is the test id of the element that had the focus.
	Focus string
}

// An EarlyStep is typed text, a mark typed into a cell, or else a click on a cell.
type EarlyStep struct {
	Text string
	Cell int
	Mark string
}

// TakeEarlyInput asks the loader for the input that it recorded.
func TakeEarlyInput() EarlyInput {
	recorded := global("tictacHost").Call("takeEarlyInput")
	input := EarlyInput{Focus: recorded.Get("focus").String()}
	steps := recorded.Get("steps")
	for i := range steps.Length() {
		input.Steps = append(input.Steps, earlyStep(steps.Index(i)))
	}
	return input
}

func earlyStep(recorded app.Value) EarlyStep {
	if text := recorded.Get("text"); text.Truthy() {
		return EarlyStep{Text: text.String()}
	}
	step := EarlyStep{Cell: recorded.Get("cell").Int()}
	if mark := recorded.Get("mark"); mark.Truthy() {
		step.Mark = mark.String()
	}
	return step
}

// Started tells the loader that the app has drawn itself.
func Started() { global("tictacHost").Call("started") }

// OneFile reports whether this is the edition in one HTML file, which has no other pages.
func OneFile() bool { return Find("html[data-one-file]").Truthy() }
