package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
)

// acts makes a click on an element do an action. go-app keeps a reused element's
// handler unless its scope changes, so the scope spells out the action.
func (s *screen) acts(element app.HTMLElem, action state.Action) app.HTMLElem {
	return element.On("click", func(app.Context, app.Event) { s.do(action) }, app.EventScope(fmt.Sprintf("%T%v", action, action)))
}

func plainButton(spec, label string) app.HTMLElem {
	return text("button"+spec, label).Attr("type", "button")
}

func (s *screen) button(label string, action state.Action) app.HTMLElem {
	return s.acts(plainButton(".button", label), action)
}

// buttonIf is a button that may be unavailable. It stays focusable, so that
// stepping to the end of something does not drop the keyboard's place.
func (s *screen) buttonIf(available bool, label string, action state.Action) app.HTMLElem {
	if available {
		return s.button(label, action)
	}
	return plainButton(".button", label).Attr("aria-disabled", true)
}

// toggle is an on-off switch.
func (s *screen) toggle(testID, label string, on bool, action state.Action) app.HTMLElem {
	return s.acts(hooked(testID, plainButton(".switch", label)).Attr("role", "switch").Attr("aria-checked", on), action)
}

// flag is a switch for a parameter that is 1 when it is on and 0 when off.
func (s *screen) flag(parameter, label string, on bool) app.HTMLElem {
	return s.toggle(parameter, label, on, state.Set{Name: parameter, Value: pick(on, "0", "1")})
}

// segment is one button of a set of which one is pressed.
func (s *screen) segment(testID, label string, pressed bool, action state.Action) app.HTMLElem {
	return s.acts(hooked(testID, plainButton("", label)).Attr("aria-pressed", pressed), action)
}

// labelled puts a visible label before a set of segments.
func labelled(label string, segments ...app.UI) app.HTMLElem {
	return el("div.control", text("span", label).Attr("aria-hidden", true), group("div.segments", label, segments...))
}

type option struct{ value, label string }

// anyValue stands for a parameter's default, as go-app cannot write an empty value.
const anyValue = "any"

// menu is a labelled select. Its handler is kept while the test id is, so choose
// must read the current state and not capture an old one.
func (s *screen) menu(testID, label string, options []option, chosen int, choose func(value string) state.Action) app.HTMLElem {
	var items []app.UI
	for i, o := range options {
		items = append(items, text("option", o.label).Attr("value", o.value).Attr("selected", i == chosen))
	}
	list := hooked(testID, el("select", items...)).On("change", func(ctx app.Context, _ app.Event) {
		s.do(choose(ctx.JSSrc().Get("value").String()))
	}, app.EventScope(testID))
	return el("label.control", text("span", label), list)
}

// parameterMenu is a menu that sets one parameter of the link.
func (s *screen) parameterMenu(parameter, label string, options []option, chosen int) app.HTMLElem {
	return s.menu(parameter+"-menu", label, options, chosen, func(value string) state.Action {
		return state.Set{Name: parameter, Value: pick(value == anyValue, "", value)}
	})
}

// link leads to another screen of the app. The page's root handles the click.
func link(spec string, to state.Link, children ...app.UI) app.HTMLElem {
	return queryLink(spec, to.Encode(), children...)
}

func queryLink(spec, query string, children ...app.UI) app.HTMLElem {
	return el("a"+spec, children...).Attr("href", query)
}

// pager steps through pages that count from 1.
func (s *screen) pager(label string, page, pages int, turn func(page int) state.Action) app.UI {
	if pages < 2 {
		return nothing()
	}
	field := el("input").Attr("type", "number").Attr("min", 1).Attr("max", pages).Attr("value", page).
		On("change", func(ctx app.Context, _ app.Event) {
			wanted := page
			if typed := ctx.JSSrc().Get("valueAsNumber"); !typed.IsNaN() {
				wanted = int(max(1, min(typed.Float(), float64(pages))))
			}
			ctx.JSSrc().Set("value", wanted)
			s.do(turn(wanted))
		}, app.EventScope(fmt.Sprint(turn(page), pages)))
	return group("div.pager", label,
		hooked("previous-page", s.buttonIf(page > 1, "Previous", turn(page-1))),
		el("label", app.Text("Page "), field, app.Text(fmt.Sprint(" of ", pages))),
		hooked("next-page", s.buttonIf(page < pages, "Next", turn(page+1))),
	)
}

// filePicker is a file input dressed as a button.
func (s *screen) filePicker(testID, label string) app.HTMLElem {
	input := hooked(testID, el("input")).Attr("type", "file").Attr("multiple", true).On("change", func(ctx app.Context, _ app.Event) {
		s.openFiles(ctx.JSSrc().Get("files"))
		ctx.JSSrc().Set("value", "") // so that picking the same file again is heard
	})
	return el("label.button.file-picker", app.Text(label), input)
}

// textBox is a textarea for boards, safe from a phone's corrections.
func textBox(testID string, rows int) app.HTMLElem {
	return hooked(testID, el("textarea")).Attr("id", testID).Attr("rows", rows).
		Attr("spellcheck", false).Attr("autocapitalize", "characters").Attr("autocomplete", "off").Attr("autocorrect", "off")
}

// readOnlyText shows text for selecting.
func readOnlyText(testID, label, content string, rows int) app.HTMLElem {
	return textBox(testID, rows).Attr("readonly", true).Attr("aria-label", label).Body(app.Text(content))
}
