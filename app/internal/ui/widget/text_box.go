package widget

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
)

// TypingPause is how long a text box rests before a half-typed text is taken as meant.
const TypingPause = 700 * time.Millisecond

// TextBox is a textarea for boards, safe from a phone's corrections.
func TextBox(testID string, rows int) app.HTMLElem {
	return Hooked(testID, El("textarea")).Attr("id", testID).Attr("rows", rows).Attr("spellcheck", false).
		Attr("autocapitalize", "characters").Attr("autocomplete", "off").Attr("autocorrect", "off")
}

// ReadOnlyText shows text for selecting.
func ReadOnlyText(testID, label, content string, rows int) app.HTMLElem {
	return TextBox(testID, rows).Attr("readonly", true).Attr("aria-label", label).Body(app.Text(content))
}

// FillBox gives a text box its text. Writing the same text would move the caret.
func FillBox(id, text string) {
	if box := browser.Find("#" + id); box.Truthy() && box.Get("value").String() != text {
		box.Set("value", text)
	}
}

// IsOneKey tells typing from pasting.
func IsOneKey(e app.Event) bool {
	kind, data := e.Get("inputType").String(), e.Get("data")
	return kind == "insertText" && (!data.Truthy() || utf8.RuneCountInString(data.String()) == 1) ||
		kind == "insertLineBreak" || kind == "insertCompositionText" || strings.HasPrefix(kind, "delete")
}

// DivertPaste opens pasted files, and keeps a text of more than longest bytes out of a text box, which would freeze.
func DivertPaste(e app.Event, longest int, openFiles, openText func([]browser.File)) {
	clipboard := e.Get("clipboardData")
	switch text, size := browser.TextFile(clipboard.Call("getData", "text/plain")); {
	case size == 0:
		e.PreventDefault()
		openPicked(clipboard.Get("files"), openFiles)
	case size > longest:
		e.PreventDefault()
		openText(text)
	}
}

// Committing calls commit when a field is confirmed or left. If a press on another control is what leaves it, that
// waits for the release, since a change to the page before then could move the control away from the pointer.
func Committing(field app.HTMLElem, commit func(field app.Value), scope ...any) app.HTMLElem {
	return field.On("change", func(ctx app.Context, _ app.Event) {
		source := ctx.JSSrc()
		browser.AfterPress(func() { ctx.Dispatch(func(app.Context) { commit(source) }) })
	}, app.EventScope(scope...))
}

// SeedField takes the text that picks one of many random choices.
func SeedField(testID, seed string, commit func(text string)) app.HTMLElem {
	field := Hooked(testID, El("input")).Attr("value", seed).Attr("size", 8).Attr("autocomplete", "off")
	field = Committing(field, func(field app.Value) { commit(field.Get("value").String()) })
	return El("label.control", Text("span", "Seed"), field)
}
