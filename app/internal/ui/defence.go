package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// defence says why one player cannot win a drawn position.
type defence struct {
	app.Compo
	Rules   engine.Rules
	Defence proof.Defence
}

// unfoldedTries is how many answered tries are shown before the rest fold away.
const unfoldedTries = 6

func (c *defence) Render() app.UI {
	d, holder := c.Defence, c.Defence.Attacker.Other()
	challenge := does(state.Attack{Side: holder})
	picture := w.When(d.Pairs != nil || d.Moves != nil, c.picture(d.Board, d.Moves, d.Pairs, w.LargePicture))
	return w.Hooked("defence-"+d.Attacker.String(), w.El("section.card.stack.defence",
		w.El("div.row.spread",
			w.Text("h3", d.Heading()),
			w.Button("beat-"+holder.String(), fmt.Sprintf("Try to beat %v", holder), challenge),
		),
		w.El("div.ground", picture, w.Text("p", d.Sentence)),
		w.When(d.Tries != nil, c.tries()),
		w.When(d.Stealing != "",
			w.Hooked("stealing", w.El("p.stealing", w.Text("b", "Strategy stealing. "), app.Text(d.Stealing)))),
	))
}

func (c *defence) tries() app.UI {
	d := c.Defence
	var items []app.UI
	for _, try := range d.Tries {
		line := d.LineOf(try)
		follow := does(state.Attack{Side: d.Attacker.Other(), Line: explain.PathOf(line)})
		items = append(items, w.El("li.ground",
			c.picture(try.Board, line, try.Pairs, w.MediumPicture),
			w.El("p",
				app.Text(try.Sentence+" "),
				w.Clicking(w.Hooked("follow-try", w.Plain(".text-button", "Play on")), follow),
			),
		))
	}
	shown := min(len(items), unfoldedTries)
	more := w.Text("summary", words.Count(len(items)-shown, "more try"))
	return w.Hooked("answered-tries", w.El("div.stack",
		w.El("ul.stack", items[:shown]...),
		w.When(shown < len(items), w.El("details", more, w.El("ul.stack", items[shown:]...))),
	))
}

// picture draws a board, and reads its pairs out.
func (c *defence) picture(board string, moves []engine.Cell, pairs pairing.Pairs, side int) app.UI {
	drawing := state.PairedDrawing(board, moves, pairs)
	spoken := []string{"The board " + w.Spoken(board)}
	for i, pair := range pairs {
		spoken = append(spoken, "Pair "+figure.PairName(i)+": "+explain.Places(c.Rules, pair, "and"))
	}
	// A pair's letter needs a cell of some size to be read.
	const leastCell, mostCell = 32, 56
	cell := min(max(side/max(c.Rules.Rows, c.Rules.Cols), leastCell), mostCell)
	return w.El("span.picture", app.Raw(drawing.Inline(cell))).
		Attr("role", "img").Attr("aria-label", strings.Join(spoken, ". "))
}
