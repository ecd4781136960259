package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
)

const openSheet = ".sheet:popover-open"

// Popup is a button that opens a small sheet above itself. No two on a page may have the same label.
// The sheet is a popover, so the browser closes it on Escape or a click elsewhere.
func Popup(testID, label string, content ...app.UI) app.HTMLElem {
	id := "sheet-" + strings.ReplaceAll(label, " ", "-")
	return El("div.popup",
		Hooked(testID, Plain(".button", label)).Attr("popovertarget", id),
		El("div.sheet", content...).ID(id).Attr("popover", "auto"),
	)
}

func buttonOf(sheet app.Value) app.Value { return sheet.Get("previousElementSibling") }

// ClosePopups closes the open sheet, and gives the focus back to its button.
func ClosePopups() {
	if sheet := browser.Find(openSheet); sheet.Truthy() {
		sheet.Call("hidePopover")
		browser.Focus(buttonOf(sheet))
	}
}

// ManagePopups does what a popover does not: it keeps a sheet at its button, and closes it when Tab leaves it.
func ManagePopups() {
	browser.Capture("beforetoggle", func(e app.Event) { browser.Anchor(e.Get("target"), buttonOf(e.Get("target"))) })
	browser.Listen("resize", func(app.Event) {
		if sheet := browser.Find(openSheet); sheet.Truthy() {
			browser.Anchor(sheet, buttonOf(sheet))
		}
	})
	browser.Listen("keyup", func(e app.Event) {
		left := browser.Find(".popup:not(:has(:focus)) > " + openSheet)
		if left.Truthy() && e.Get("key").String() == "Tab" {
			left.Call("hidePopover")
		}
	})
}
