package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
)

const openPopups = "details.popup[open]"

// Popup is a button that opens a small sheet above itself.
func Popup(testID, label string, content ...app.UI) app.HTMLElem {
	return El("details.popup", Hooked(testID, Text("summary.button", label)), El("div.sheet", content...))
}

// ClosePopups closes the open sheet, and gives the focus back to its button.
func ClosePopups() {
	for _, popup := range browser.FindAll(openPopups) {
		popup.Set("open", false)
		browser.Focus(popup.Get("firstElementChild"))
	}
}

// ManagePopups keeps an open sheet inside the window, and closes it on Escape or when something else is used.
func ManagePopups() {
	closeOthers := func(e app.Event) {
		for _, popup := range browser.FindAll(openPopups) {
			// Safari gives a pressed button's focus to the nearest element around it that takes focus.
			around := e.Get("type").String() == "focusin" && e.Get("target").Call("contains", popup).Bool()
			if !around && !popup.Call("contains", e.Get("target")).Bool() {
				popup.Set("open", false)
			}
		}
	}
	browser.Listen("pointerdown", closeOthers)
	browser.Listen("focusin", closeOthers)
	browser.Listen("keydown", func(e app.Event) {
		if e.Get("key").String() == "Escape" {
			ClosePopups()
		}
	})
	browser.Capture("toggle", func(app.Event) {
		for _, sheet := range browser.FindAll(openPopups + " > .sheet") {
			browser.KeepInWindow(sheet)
		}
	})
}
