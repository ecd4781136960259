package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// saveMenu saves a figure as it is on screen when a format is chosen.
func saveMenu(f state.Figure) app.UI { return &saver{Figure: f} }

type saver struct {
	app.Compo
	Figure state.Figure
}

func (s *saver) Render() app.UI {
	item := func(testID, label string, use func(figure.Picture)) app.UI {
		return w.Clicking(w.Hooked(testID, w.Plain(".item", label)), w.Handler{Do: func() { s.save(use) }})
	}
	return w.Popup("save-figure", "Save "+s.Figure.String(),
		item("save-svg", "Save as SVG", saveSVG),
		item("save-png", "Save as PNG", savePNG),
		item("save-tikz", "Save as TikZ, for LaTeX", saveTikZ),
		w.When(browser.CanCopyPNG(), item("copy-png", "Copy as PNG", copyPNG)),
	).Class("no-print").Attr("data-figure", s.Figure.String())
}

func (s *saver) save(use func(figure.Picture)) {
	w.ClosePopups()
	picture, there := current.model.Picture(s.Figure)
	if !there {
		notify("There is nothing to save yet.")
		return
	}
	use(picture)
}

func saveSVG(p figure.Picture)  { do(state.SaveText{Name: p.Name + ".svg", Text: p.SVG()}) }
func saveTikZ(p figure.Picture) { do(state.SaveText{Name: p.Name + ".tex", Text: p.TikZ()}) }

func savePNG(p figure.Picture) {
	browser.SavePNG(p.Name+".png", p.SVG(), func(saved bool) {
		if !saved {
			later(func() { notify("This browser could not draw the PNG. Save it as SVG instead.") })
		}
	})
}

func copyPNG(p figure.Picture) {
	browser.CopyPNG(p.SVG(), func(copied bool) {
		later(func() { notify(w.Pick(copied, "Copied", "This browser would not copy. Save the PNG instead.")) })
	})
}

// notify shows a passing message.
func notify(message string) {
	current.model.Sharing.Notice = message
	current.dismissNoticeSoon()
}
