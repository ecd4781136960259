package board

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// editControlsOf set up a board.
func editControlsOf(pg *screen.Page) app.UI {
	l := pg.Link
	buttons := &editButtons{
		Controller: pg.Controller, Hints: l.Hints, CanUndo: pg.CanUndo(), CanRedo: pg.CanRedo(), CanClear: pg.CanClear(),
	}
	if l.Embed {
		return w.El("div.controls", buttons)
	}
	clicking := "Click a cell to play it. Click again for the other mark, and again to clear it."
	if pg.Proof().Playable() {
		clicking = "Close the proof to change the board by clicking."
	}
	// A board in the page's own form leaves no doubt about how it was read.
	how := w.Pick(strings.TrimSpace(pg.Field.Text) == l.Game().Format(l.Board), "", pg.Field.How)
	return w.El("div.controls",
		w.Text("p.aside", clicking),
		buttons,
		&boardField{Page: pg, How: how, Error: pg.Field.Error, Offer: pg.Field.Offer},
		w.When(l.Rules == engine.Standard(3, 3, l.Rules.First), &examples{Controller: pg.Controller}),
		parts.Rules(pg.Controller, l),
	)
}

type editButtons struct {
	app.Compo
	*screen.Controller
	CanUndo, CanRedo, CanClear, Hints bool
}

func (b *editButtons) Render() app.UI {
	return w.El("div.row",
		w.ButtonIf(b.CanUndo, "There is nothing to undo.", "undo", "Undo", b.Sends(state.Undo{})),
		w.ButtonIf(b.CanRedo, "Nothing has been undone.", "redo", "Redo", b.Sends(state.Redo{})),
		w.ButtonIf(b.CanClear, "The board is empty already.", "clear", "Clear", b.Sends(state.Clear{})),
		parts.HintsSwitch(b.Controller, b.Hints),
	)
}

type examples struct {
	app.Compo
	*screen.Controller
}

func (e *examples) Render() app.UI {
	chips := []app.UI{w.Text("span.aside", "Try").Attr("aria-hidden", true)}
	for _, example := range state.Examples {
		chips = append(chips, w.Clicking(w.Hooked("example", w.Plain(".chip", example.Name)), e.Sends(example)))
	}
	return w.Group("div.chips", "Example boards", chips...)
}
