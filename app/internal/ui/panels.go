package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// panelsOf unfolds one explanation at a time under the board.
func panelsOf(m *state.Model) app.UI {
	l := m.Link
	if l.Concealed() {
		return w.Nothing()
	}
	buttons := w.When(!l.Embed, &panelButtons{Open: l.Show, Search: m.SearchOfBoard().Encode()})
	if l.Show == link.NoPanel {
		return w.El("div.panels", buttons)
	}
	panel := w.Hooked("panel", w.El("section.panel", w.Text("h2.unseen", link.Panels.Label(l.Show)), panels[l.Show](m)))
	unfolded := w.Shows("panel", link.Panels.Name(l.Show), w.El("div.panels", buttons, panel))
	if l.Mode == link.Quiz || l.Embed {
		return unfolded
	}
	return w.OpensOn(unfolded)
}

// ofLegalBoard returns a panel that first makes sure that there is play to explain.
func ofLegalBoard(panel func(*state.Model) app.UI) func(*state.Model) app.UI {
	return func(m *state.Model) app.UI {
		if _, drawn := m.Board(); !drawn {
			return w.Nothing()
		}
		if _, legal := m.Position(); !legal {
			return w.Text("p.notice", "No game reaches this board, so there is no play to explain. "+
				"The cells at fault are boxed.")
		}
		return panel(m)
	}
}

type panelButtons struct {
	app.Compo
	Open link.Panel
	// Search is the query of a search from the board.
	Search string
}

func (p *panelButtons) Render() app.UI {
	var buttons []app.UI
	for _, panel := range link.Panels[1:] {
		open := p.Open == panel.Value
		toggle := sets(link.ShowParam.To(w.Pick(open, link.NoPanel, panel.Value)))
		button := w.Button("show-"+panel.Name, panel.Label, toggle)
		buttons = append(buttons, button.Attr("aria-expanded", open))
	}
	buttons = append(buttons, w.Hooked("watch-search", w.Link(".watch-search", p.Search, app.Text("Watch a search"))))
	return w.Group("div.row.unfolders", "Explanations", buttons...)
}
