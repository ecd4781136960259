package panels

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain/proof"
	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// defence says why one player cannot win a drawn position.
type defence struct {
	app.Compo
	*screen.Controller
	Rules   engine.Rules
	Defence proof.Defence
}

// unfoldedTries is how many answered tries are shown before the rest fold away.
const unfoldedTries = 6

func (c *defence) Render() app.UI {
	d, holder := c.Defence, c.Defence.Attacker.Other()
	challenge := c.Sends(state.Attack{Side: holder})
	picture := pairedPicture(c.Rules, illustrate.PairedDrawing(d.Board, d.Moves, d.Pairs), w.LargePicture)
	stealing := w.Text("b", "Another argument, called strategy stealing. ")
	return w.Hooked("defence-"+d.Attacker.String(), w.El("section.card.stack.defence",
		w.El("div.row.spread",
			w.Text("h3", d.Heading()),
			w.Button("beat-"+holder.String(), fmt.Sprintf("Try to beat %v", holder), challenge),
		),
		w.El("div.ground", w.When(d.Pairs != nil || d.Moves != nil, picture), w.Text("p", d.Sentence)),
		w.When(d.Tries != nil, c.tries()),
		w.When(d.Stealing != "",
			w.Hooked("stealing", w.El("p.stealing", stealing, app.Text(d.Stealing)))),
	))
}

func (c *defence) tries() app.UI {
	d := c.Defence
	var items []app.UI
	for _, try := range d.Tries {
		items = append(items, &answeredTry{
			Controller: c.Controller, Rules: c.Rules, Holder: d.Attacker.Other(), Line: d.LineOf(try), Try: try,
		})
	}
	shown := min(len(items), unfoldedTries)
	more := w.Text("summary", words.Count(len(items)-shown, "more move"))
	return w.Hooked("answered-tries", w.El("div.stack",
		w.El("ul.stack", items[:shown]...),
		w.When(shown < len(items), w.El("details", more, w.El("ul.stack", items[shown:]...))),
	))
}

// answeredTry is a component of its own, so that those on screen are not drawn again as more arrive.
type answeredTry struct {
	app.Compo
	*screen.Controller
	Rules  engine.Rules
	Holder engine.Mark
	Line   []engine.Cell
	Try    proof.AnsweredTry
}

func (c *answeredTry) Render() app.UI {
	follow := c.Sends(state.Attack{Side: c.Holder, Line: position.PathOf(c.Line)})
	drawn, mirrors := illustrate.TryDrawings(c.Line[:len(c.Line)-len(c.Try.Moves)], c.Try)
	var pictures []app.UI
	for i, mirror := range mirrors {
		m := c.Try.Mirrors[i]
		spoken := "After " + position.Places(c.Rules, mirror.Focus, "or") +
			", answer at " + position.Place(c.Rules, m.Answer)
		side := max(w.TinyPicture, leastMirrorCell*max(c.Rules.Rows, c.Rules.Cols))
		pictures = append(pictures, w.Hooked("mirror", w.DescribedPicture(mirror, side)).Attr("aria-label", spoken))
	}
	return w.El("li.ground",
		pairedPicture(c.Rules, drawn, w.MediumPicture),
		w.El("div.stack",
			w.El("p",
				app.Text(c.Try.Sentence+" "),
				w.Clicking(w.Hooked("follow-try", w.Plain(".text-button", "Play on from here")), follow),
			),
			w.When(pictures != nil, w.El("div.examples", pictures...)),
		),
	)
}

const leastMirrorCell = 22

// pairedPicture draws a board, and reads its pairs out.
func pairedPicture(rules engine.Rules, drawing figure.Drawing, side int) app.UI {
	spoken := []string{"The board " + w.Spoken(drawing.Board)}
	for i, pair := range drawing.Pairs {
		spoken = append(spoken, "Pair "+figure.PairName(i)+": "+position.Places(rules, engine.CellsOf(pair[:]...), "and"))
	}
	// A pair's letter needs a cell of some size to be read.
	const leastCell, mostCell = 32, 56
	cell := min(max(side/max(rules.Rows, rules.Cols), leastCell), mostCell)
	return w.El("span.picture", app.Raw(drawing.Inline(cell))).
		Attr("role", "img").Attr("aria-label", strings.Join(spoken, ". "))
}
