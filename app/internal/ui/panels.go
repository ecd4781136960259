package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
)

// panels unfolds one explanation at a time under the board.
type panels struct {
	app.Compo
	Props
}

var panelNames = [...]option{
	state.WhyPanel:      {"why", "Why?"},
	state.ProofPanel:    {"proof", "Proof"},
	state.SymmetryPanel: {"symmetry", "Symmetry"},
	state.TreePanel:     {"tree", "Game tree"},
}

func (p *panels) Render() app.UI {
	s := p.Screen
	var tabs []app.UI
	for panel := state.WhyPanel; panel <= state.TreePanel; panel++ {
		name, open := panelNames[panel], s.Link.Show == panel
		tab := hooked("show-"+name.value, plainButton("", name.label)).Attr("aria-expanded", open)
		tabs = append(tabs, s.acts(tab, state.Set{Name: "show", Value: pick(open, "", name.value)}))
	}
	panel := nothing()
	if s.Link.Show != state.NoPanel {
		panel = hooked("panel", el("section.panel", text("h2.unseen", panelNames[s.Link.Show].label), p.content()))
	}
	return el("div.panels", when(!s.Link.Embed, group("div.tabs", "Explanations", tabs...)), panel)
}

func (p *panels) content() app.UI {
	s := p.Screen
	_, legal := s.Position()
	switch show := s.Link.Show; {
	case show == state.SymmetryPanel:
		return &symmetryPanel{Props: p.Props}
	case !legal:
		return text("p.notice", "No game reaches this board, so there is no play to explain. The cells at fault are boxed.")
	case show == state.ProofPanel:
		return &proofPanel{Props: p.Props}
	case !s.Link.Exhaustive():
		return s.tooLarge(pick(show == state.WhyPanel, "Reasons are given", "The game tree is drawn"))
	case show == state.WhyPanel:
		return &whyPanel{Props: p.Props}
	}
	return &treePanel{Props: p.Props}
}
