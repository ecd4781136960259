// Package ui draws the state with go-app components, and turns what the user
// does into actions.
package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/engine"
)

// el makes an element from a spec such as "div.row.wide". Every element is an
// app.Elem, since each further element type of go-app adds to the wasm.
func el(spec string, children ...app.UI) app.HTMLElem {
	tag, classes, _ := strings.Cut(spec, ".")
	element := app.Elem(tag)
	if classes != "" {
		element.Attr("class", strings.ReplaceAll(classes, ".", " "))
	}
	return element.Body(children...)
}

// text makes an element that holds only text.
func text(spec, content string) app.HTMLElem { return el(spec, app.Text(content)) }

// nothing holds the place of an absent element. go-app matches children by
// position, so leaving one out would hand its siblings' focus and text to others.
func nothing() app.UI { return app.Text("") }

func when(condition bool, element app.UI) app.UI {
	if condition {
		return element
	}
	return nothing()
}

// pick returns one of two values.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// hooked gives an element its name for tests and outside scripts.
func hooked(testID string, element app.HTMLElem) app.HTMLElem {
	return element.Attr("data-testid", testID)
}

func group(spec, label string, children ...app.UI) app.HTMLElem {
	return el(spec, children...).Attr("role", "group").Attr("aria-label", label)
}

// scroller lets wide content scroll sideways, by keyboard too.
func scroller(label string, content app.UI) app.HTMLElem {
	return group("div.scroller", label, content).Attr("tabindex", 0)
}

func errorMessage(message string) app.UI {
	if message == "" {
		return nothing()
	}
	return hooked("error", text("p.error", message)).Attr("role", "alert")
}

// tint is the class that gives an element a player's colour.
func tint(mark engine.Mark) string {
	return [...]string{engine.Empty: ".of-nobody", engine.O: ".of-o", engine.X: ".of-x"}[mark]
}

func verdictTint(rules engine.Rules, verdict engine.Verdict) string {
	if verdict == engine.Invalid {
		return ".of-invalid"
	}
	return tint(rules.Winner(verdict))
}

// The sides of a picture's square, in pixels.
const (
	tinyPicture   = 54
	smallPicture  = 84
	mediumPicture = 132
	largePicture  = 216
)

// picture draws a board that the text beside it describes.
func picture(drawing figure.Drawing, side int) app.UI { return app.Raw(inline(drawing, side)) }

func inline(drawing figure.Drawing, side int) string {
	const leastCell = 12
	rows, cols := drawing.Size()
	return drawing.Inline(max(leastCell, side/max(rows, cols)))
}

// describedPicture draws a board that stands on its own.
func describedPicture(drawing figure.Drawing, side int) app.HTMLElem {
	return el("span.picture", picture(drawing, side)).Attr("role", "img").Attr("aria-label", "The board "+spoken(drawing.Board))
}

var speech = strings.NewReplacer(".", "blank ", "O", "O ", "X", "X ", "/", "; ")

// spoken spells out a board, since screen readers skip dots.
func spoken(board string) string {
	return strings.ReplaceAll(strings.TrimSpace(speech.Replace(board)), " ;", ";")
}

// drawingOf draws a board with its completed lines.
func drawingOf(game *engine.Game, board string) figure.Drawing {
	parsed, _ := game.Parse(board)
	return figure.Drawing{Board: board, Completed: explain.Completed(game, parsed)}
}

// table makes a table from its column headings and rows.
func table(spec string, headings []string, rows []app.UI) app.HTMLElem {
	var cells []app.UI
	for _, heading := range headings {
		cells = append(cells, text("th", heading).Attr("scope", "col"))
	}
	return el(spec, el("thead", el("tr", cells...)), el("tbody", rows...))
}

func rowHeading(content ...app.UI) app.UI { return el("th", content...).Attr("scope", "row") }
