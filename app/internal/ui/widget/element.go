// Package widget has the parts of the page that know no model: each gets the data
// that it draws, and a [Handler] for what it does.
package widget

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/words"
)

// El makes an element from a spec such as "div.row.wide". Every element is an
// app.Elem, since each further element type of go-app adds to the wasm.
func El(spec string, children ...app.UI) app.HTMLElem {
	tag, classes, _ := strings.Cut(spec, ".")
	element := app.Elem(tag)
	if classes != "" {
		element.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	return element.Body(children...)
}

// Text makes an element that holds only text.
func Text(spec, content string) app.HTMLElem { return El(spec, app.Text(content)) }

// Prose sets the boards in a sentence in fixed-width type, where dots can be counted, and keeps formulas whole.
func Prose(spec string, sentence words.Prose) app.HTMLElem {
	var parts []app.UI
	for _, span := range sentence {
		if span.Board {
			parts = append(parts, Text("code", span.Text))
		} else {
			parts = append(parts, UnbrokenFormulas(span.Text)...)
		}
	}
	return El(spec, parts...)
}

// Nothing holds the place of an absent element. go-app matches children by
// position, so leaving one out would hand its siblings' focus and text to others.
func Nothing() app.UI { return app.Text("") }

// When returns an element if a condition holds, and otherwise [Nothing].
func When(condition bool, element app.UI) app.UI {
	if condition {
		return element
	}
	return Nothing()
}

// Pick returns one of two values.
func Pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// Hooked gives an element its name for tests and outside scripts.
func Hooked(testID string, element app.HTMLElem) app.HTMLElem {
	return element.Attr("data-testid", testID)
}

// Shows marks an element as a result that should be seen. Whenever a step of the
// user's gives it a new subject, the page scrolls it into view.
func Shows(kind, subject string, element app.HTMLElem) app.HTMLElem {
	return element.Attr("data-shows", kind+":"+subject)
}

// OpensOn marks the element that a link to this screen should open on.
func OpensOn(element app.HTMLElem) app.HTMLElem { return element.Attr("data-opens", true) }

// Heading is a screen's title. It takes the focus when the screen changes.
func Heading(title string) app.HTMLElem { return Text("h1", title).Attr("tabindex", -1) }

// Group names a set of elements for a screen reader.
func Group(spec, label string, children ...app.UI) app.HTMLElem {
	return El(spec, children...).Attr("role", "group").Attr("aria-label", label)
}

// Live makes a screen reader speak an element's changes.
func Live(element app.HTMLElem) app.HTMLElem { return element.Attr("role", "status") }

// Scroller lets large content scroll in its box, by keyboard too.
func Scroller(label string, content ...app.UI) app.HTMLElem {
	return Group("div.scroller", label, content...).Attr("tabindex", 0)
}

// Error shows a refusal, unless the message is empty.
func Error(message string) app.UI {
	if message == "" {
		return Nothing()
	}
	return Shows("error", message, Hooked("error", Text("p.error", message))).Attr("role", "alert")
}

// Table makes a table from its column headings and rows.
func Table(spec string, headings []string, rows []app.UI) app.HTMLElem {
	var cells []app.UI
	for _, heading := range headings {
		cells = append(cells, Text("th", heading).Attr("scope", "col"))
	}
	return El(spec, El("thead", El("tr", cells...)), El("tbody", rows...))
}

// RowHeading is the first cell of a table's row.
func RowHeading(content ...app.UI) app.HTMLElem { return El("th", content...).Attr("scope", "row") }

// OneFrame is long enough for the browser to paint.
const OneFrame = 16 * time.Millisecond
