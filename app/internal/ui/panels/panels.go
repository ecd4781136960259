// Package panels has the explanations that open beside a board.
package panels

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// panels draw the explanation of a board for each value of [link.Panel].
var panels [link.PanelCount]func(*screen.Page) app.UI = [...]func(*screen.Page) app.UI{
	link.WhyPanel:      ofLegalBoard(whyPanel),
	link.ProofPanel:    ofLegalBoard(proofPanel),
	link.SymmetryPanel: symmetryPanel,
	link.TreePanel:     ofLegalBoard(treePanel),
}

// Of returns the panels' buttons, and the one panel that is open.
func Of(pg *screen.Page) app.UI {
	l := pg.Link
	if l.Concealed() {
		return w.Nothing()
	}
	buttons := w.When(!l.Embed, &panelButtons{Controller: pg.Controller, Open: l.Show})
	if l.Show == link.NoPanel {
		return w.El("div.panels", buttons)
	}
	// Only its start is scrolled to, so that the verdict stays in view.
	start := w.Shows("panel", link.Panels.Name(l.Show), w.El("div.panel-start"))
	panel := w.El("section.panel", start, w.Text("h2.unseen", link.Panels.Label(l.Show)), panels[l.Show](pg))
	return w.El("div.panels", buttons, w.Hooked("panel", panel))
}

// ofLegalBoard returns a panel that first makes sure that there is play to explain.
func ofLegalBoard(panel func(*screen.Page) app.UI) func(*screen.Page) app.UI {
	return func(pg *screen.Page) app.UI {
		if _, drawn := pg.Board(); !drawn {
			return w.Nothing()
		}
		if _, legal := pg.Position(); !legal {
			return w.Text("p.notice", "No game reaches this board, so there is no play to explain. "+
				"A dashed box marks each cell that is to blame.")
		}
		return panel(pg)
	}
}

type panelButtons struct {
	app.Compo
	*screen.Controller
	Open link.Panel
}

func (p *panelButtons) Render() app.UI {
	var buttons []app.UI
	for _, panel := range link.Panels[1:] {
		open := p.Open == panel.Value
		toggle := p.Sets(link.ShowParam.To(w.Pick(open, link.NoPanel, panel.Value)))
		button := w.Button("show-"+panel.Name, panel.Label, toggle)
		buttons = append(buttons, button.Attr("aria-expanded", open))
	}
	return w.Group("div.row.unfolders", "Explanations", buttons...)
}
