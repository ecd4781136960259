package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/engine"
)

// editControls set up a board.
type editControls struct {
	app.Compo
	Props
}

func (s *screen) editControls() app.UI {
	return &editControls{Props: s.showing(s.CanUndo(), s.CanRedo(), s.clearable(), s.Link.Hints, s.Link.Embed, s.Link.Rules, s.Field.How, s.Field.Error, s.Field.Offer)}
}

func (s *screen) clearable() bool { return s.Link.Board != engine.Board{} || s.Field.Edited }

func (c *editControls) Render() app.UI {
	s := c.Screen
	buttons := el("div.row",
		hooked("undo", s.buttonIf(s.CanUndo(), "Undo", state.Undo{})),
		hooked("redo", s.buttonIf(s.CanRedo(), "Redo", state.Redo{})),
		hooked("clear", s.buttonIf(s.clearable(), "Clear", state.Clear{})),
		s.flag("hints", "Move values", s.Link.Hints),
	)
	if s.Link.Embed {
		return el("div.controls", buttons)
	}
	return el("div.controls",
		text("p.aside", "Click a cell to play it. Click again for the other mark, and again to clear it."),
		buttons,
		&boardField{Props: s.showing(s.Field.How, s.Field.Error, s.Field.Offer)},
		c.examples(),
		s.firstPlayer(),
		s.rulesPicker(),
	)
}

func (c *editControls) examples() app.UI {
	s := c.Screen
	if s.Link.Rules != engine.Standard(3, 3, s.Link.Rules.First) {
		return nothing()
	}
	chips := []app.UI{text("span.aside", "Try").Attr("aria-hidden", true)}
	for _, example := range state.Examples {
		chips = append(chips, s.acts(hooked("example", plainButton(".chip", example.Name)), example))
	}
	return group("div.chips", "Example boards", chips...)
}
