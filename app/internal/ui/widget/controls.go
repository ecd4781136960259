package widget

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
)

// Handler is what a control does. go-app keeps a reused element's old handler unless
// the scope changes, so Scope must differ whenever Do would act differently.
type Handler struct {
	Scope string
	Do    func()
}

// Clicking makes a click on an element run a handler.
func Clicking(element app.HTMLElem, handler Handler) app.HTMLElem {
	return element.On("click", func(_ app.Context, e app.Event) {
		e.PreventDefault() // tells the page that the control was available when pressed
		handler.Do()
	}, app.EventScope(handler.Scope))
}

// Plain is a button with a look such as ".chip", that does nothing yet.
func Plain(look, label string) app.HTMLElem { return Text("button"+look, label).Attr("type", "button") }

// Button is an ordinary button.
func Button(testID, label string, handler Handler) app.HTMLElem {
	return Clicking(Hooked(testID, Plain(".button", label)), handler)
}

// ButtonIf is a button that may be unavailable, and then says why not.
func ButtonIf(available bool, whyNot, testID, label string, handler Handler) app.HTMLElem {
	if available {
		return Button(testID, label, handler)
	}
	return Disabled(whyNot, Hooked(testID, Plain(".button", label)))
}

// Disabled marks a control as unavailable. It stays focusable, so that the keyboard
// keeps its place, and the page shows the reason when it is pressed.
func Disabled(why string, control app.HTMLElem) app.HTMLElem {
	return control.Attr("aria-disabled", true).Attr("title", why)
}

// Switch is an on-off switch.
func Switch(testID, label string, on bool, handler Handler) app.HTMLElem {
	return Clicking(Hooked(testID, Plain(".switch", label)).Attr("role", "switch").Attr("aria-checked", on), handler)
}

// Segment is one button of a set of which one is pressed.
func Segment(testID, label string, pressed bool, handler Handler) app.HTMLElem {
	return Clicking(Hooked(testID, Plain("", label)).Attr("aria-pressed", pressed), handler)
}

// Labelled puts a visible label before a set of segments.
func Labelled(label string, segments ...app.UI) app.HTMLElem {
	return El("div.control", Text("span", label).Attr("aria-hidden", true), Group("div.segments", label, segments...))
}

// Option is one entry of a menu. go-app cannot write an empty Value.
type Option struct {
	Value, Label string
	Chosen       bool
	Handler      Handler
}

// Menu is a labelled select.
func Menu(testID, label string, options []Option) app.HTMLElem {
	var items []app.UI
	var scopes []any
	for _, option := range options {
		items = append(items, Text("option", option.Label).Attr("value", option.Value).Attr("selected", option.Chosen))
		scopes = append(scopes, option.Handler.Scope)
	}
	choose := func(ctx app.Context, _ app.Event) {
		if index := ctx.JSSrc().Get("selectedIndex").Int(); index >= 0 {
			options[index].Handler.Do()
		}
	}
	list := Hooked(testID, El("select", items...)).On("change", choose, app.EventScope(scopes...))
	return El("label.control", Text("span", label), list)
}

// Link leads to another screen of the app. The page's root handles the click.
func Link(look, query string, children ...app.UI) app.HTMLElem {
	return El("a"+look, children...).Attr("href", query)
}

// Pager steps through pages that count from 1.
func Pager(label string, page, pages int, turn func(page int) Handler) app.UI {
	if pages < 2 {
		return Nothing()
	}
	typed := func(field app.Value) {
		wanted := page
		if number := field.Get("valueAsNumber"); !number.IsNaN() {
			wanted = int(max(1, min(number.Float(), float64(pages))))
		}
		field.Set("value", wanted)
		turn(wanted).Do()
	}
	field := El("input").Attr("type", "number").Attr("min", 1).Attr("max", pages).Attr("value", page)
	field = Committing(field, typed, turn(page).Scope, pages)
	return Group("div.pager", label,
		ButtonIf(page > 1, "This is the first page.", "previous-page", "Previous", turn(page-1)),
		El("label", app.Text("Page "), field, app.Text(fmt.Sprint(" of ", pages))),
		ButtonIf(page < pages, "This is the last page.", "next-page", "Next", turn(page+1)),
	)
}

// FilePicker is a file input dressed as a button, for files or else for a whole folder.
func FilePicker(testID, label string, folder bool, open func([]browser.File)) app.HTMLElem {
	input := Hooked(testID, El("input")).Attr("type", "file").Attr("multiple", true).
		Attr("webkitdirectory", Pick(folder, "true", "")).
		On("change", func(ctx app.Context, _ app.Event) {
			openPicked(ctx.JSSrc().Get("files"), open)
			ctx.JSSrc().Set("value", "") // so that picking the same file again is heard
		})
	return El("label.button.file-picker", app.Text(label), input)
}

func openPicked(list app.Value, open func([]browser.File)) {
	if list.Length() > 0 {
		open(browser.Picked(list))
	}
}

// Modified reports whether Ctrl, Cmd or Alt is held.
func Modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}
