package report

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// failureTree draws the game tree of a board that a program gets wrong.
type failureTree struct {
	app.Compo
	Rules engine.Rules
	Root  solvers.Node
}

func (t *failureTree) Render() app.UI { return w.TreeBox("The game tree of the board that fails") }

func (t *failureTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *failureTree) OnUpdate(app.Context) {
	game := link.GameOf(t.Rules)
	layout := figure.Tree{Root: drawNode(game, t.Root), Detailed: true, Spaced: true}.Layout()
	zoom := figure.Attribute{Name: "data-zoom", Value: "0.8"}
	w.DrawTree(t.JSValue(), layout, fmt.Sprint(t.Rules, t.Root.Board), zoom)
}

func drawNode(game *engine.Game, node solvers.Node) *figure.Node {
	drawn := &figure.Node{
		Drawing: position.Drawing(game, position.MustParse(game, node.Board)),
		Value:   node.Verdict, Detail: w.Pick(node.Winner == "", "", node.Result()),
		Tint:    map[string]engine.Mark{"O": engine.O, "X": engine.X}[node.Winner],
		Starred: node.Best, Current: node.Played, Heavy: node.Played,
	}
	spoken := w.Spoken(node.Board) + ": " + node.Result()
	if node.Move != "" {
		drawn.Drawing.Focus, spoken = engine.CellsOf(node.Cell), node.Move+". "+spoken
	}
	if node.Played {
		drawn.Corner, spoken = "Yours", "Your move: "+spoken
	}
	drawn.Attributes = []figure.Attribute{{Name: "role", Value: "img"}, {Name: "aria-label", Value: spoken}}
	for _, child := range node.Children {
		drawn.Children = append(drawn.Children, drawNode(game, child))
	}
	return drawn
}
