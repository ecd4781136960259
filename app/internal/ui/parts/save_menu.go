package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// SaveMenu saves a figure as it is on screen when a format is chosen.
func SaveMenu(ctl *screen.Controller, f link.Figure) app.UI {
	return &saver{Controller: ctl, Figure: f}
}

type saver struct {
	app.Compo
	*screen.Controller
	Figure link.Figure
}

func (s *saver) Render() app.UI {
	item := func(testID, label string, use func(figure.Picture)) app.UI {
		return w.Clicking(w.Hooked(testID, w.Plain(".item", label)), w.Handler{Do: func() { s.save(use) }})
	}
	noun := illustrate.Noun(s.Figure)
	return w.Popup("save-figure", "Save "+noun,
		item("save-svg", "Save as SVG", s.saveSVG),
		item("save-png", "Save as PNG", s.savePNG),
		item("save-tikz", "Save as TikZ, for LaTeX", s.saveTikZ),
		w.When(browser.CanCopyPNG(), item("copy-png", "Copy as PNG", s.copyPNG)),
	).Class("no-print").Attr("data-figure", noun)
}

func (s *saver) save(use func(figure.Picture)) {
	w.ClosePopups()
	picture, there := s.Picture(s.Figure)
	if !there {
		s.Notify("There is nothing to save yet.")
		return
	}
	use(picture)
}

func (s *saver) saveSVG(p figure.Picture) {
	s.Send(state.SaveText{Name: p.Name + ".svg", Text: p.SVG()})
}
func (s *saver) saveTikZ(p figure.Picture) {
	s.Send(state.SaveText{Name: p.Name + ".tex", Text: p.TikZ()})
}

func (s *saver) savePNG(p figure.Picture) {
	browser.SavePNG(p.Name+".png", p.SVG(), func(saved bool) {
		if !saved {
			s.Later(func() { s.Notify("This browser could not draw the PNG. Save it as SVG instead.") })
		}
	})
}

func (s *saver) copyPNG(p figure.Picture) {
	browser.CopyPNG(p.SVG(), func(copied bool) {
		s.Later(func() { s.Notify(w.Pick(copied, "Copied", "This browser would not copy. Save the PNG instead.")) })
	})
}
