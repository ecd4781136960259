package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// editControls set up a board.
type editControls struct {
	app.Compo
	Rules                      engine.Rules
	CanUndo, CanRedo, CanClear bool
	Hints, Embed               bool
	How, Error, Offer          string
}

func editControlsOf(m *state.Model) app.UI {
	return &editControls{
		Rules: m.Link.Rules, Hints: m.Link.Hints, Embed: m.Link.Embed,
		CanUndo: m.CanUndo(), CanRedo: m.CanRedo(), CanClear: m.CanClear(),
		How: m.Field.How, Error: m.Field.Error, Offer: m.Field.Offer,
	}
}

func (c *editControls) Render() app.UI {
	buttons := w.El("div.row",
		w.ButtonIf(c.CanUndo, "There is nothing to undo.", "undo", "Undo", does(state.Undo{})),
		w.ButtonIf(c.CanRedo, "Nothing has been undone.", "redo", "Redo", does(state.Redo{})),
		w.ButtonIf(c.CanClear, "The board is empty already.", "clear", "Clear", does(state.Clear{})),
		hintsSwitch(c.Hints),
	)
	if c.Embed {
		return w.El("div.controls", buttons)
	}
	return w.El("div.controls",
		w.Text("p.aside", "Click a cell to play it. Click again for the other mark, and again to clear it."),
		buttons,
		&boardField{How: c.How, Error: c.Error, Offer: c.Offer},
		w.When(c.Rules == engine.Standard(3, 3, c.Rules.First), examples()),
		&rulesSettings{Rules: c.Rules},
	)
}

func examples() app.UI {
	chips := []app.UI{w.Text("span.aside", "Try").Attr("aria-hidden", true)}
	for _, example := range state.Examples {
		chips = append(chips, w.Clicking(w.Hooked("example", w.Plain(".chip", example.Name)), does(example)))
	}
	return w.Group("div.chips", "Example boards", chips...)
}
