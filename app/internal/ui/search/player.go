package search

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

var stepper = parts.Stepper{Param: link.WalkParam, Last: (*state.Model).SearchSteps, Stage: ".theatre"}

// player is the row of controls under the tree.
func player(pg *screen.Page, scene *search.Scene) app.UI {
	return w.El("div.player",
		stepper.Buttons(pg, landmarkButton(pg, scene)),
		stepper.Slider(pg),
		zoomButtons(scene != nil),
		w.El("div.row.extras", settingsPopup(pg), parts.SaveMenu(pg.Controller, link.SearchFigure), fullScreenButton()),
	)
}

// landmarkButton jumps to the next step of note, such as a cut.
func landmarkButton(pg *screen.Page, scene *search.Scene) app.UI {
	noun, next := algorithms.Named(pg.Link.Algorithm).Landmark, 0
	if noun == "" {
		return w.Nothing()
	}
	if scene != nil {
		next = scene.NextLandmark
	}
	// The step is read at the press, which may come before the last one has been drawn.
	jump := w.Handler{Scope: "landmark", Do: func() {
		if now := pg.SearchScene(); now != nil && now.NextLandmark != 0 {
			stepper.GoesTo(pg, now.NextLandmark).Do()
		}
	}}
	return w.ButtonIf(next != 0, "No "+noun+" follows this step.", "walk-"+noun, "Next "+noun, jump)
}

func settingsPopup(pg *screen.Page) app.UI {
	settings := extras[pg.Link.Algorithm].Settings
	if settings == nil || pg.Link.Numbers != "" {
		return w.Nothing()
	}
	return w.Popup("search-settings", "Settings", settings(pg)).Class("search-settings")
}

func fullScreenButton() app.UI {
	label := w.Pick(browser.FillsScreen(), "Exit full screen", "Full screen")
	toggle := w.Handler{Do: func() { browser.FillScreen(!browser.FillsScreen()) }}
	return w.When(browser.CanFillScreen(), w.Button("full-screen", label, toggle))
}
