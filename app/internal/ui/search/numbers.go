package search

import (
	"errors"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/search/numbers"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// treeEditor is the field for a tree of numbers, and the menu that makes one.
type treeEditor struct {
	app.Compo
	*screen.Controller
	Tree string
	// problem is what is wrong with the text in the field, which stays there to be mended.
	problem string
}

const treeField = "tree-text"

var randomShapes = []struct {
	label string
	shape numbers.Shape
}{
	{"2 levels, 3 moves at each node", numbers.Shape{Depth: 2, Fewest: 3, Most: 3, Highest: 15}},
	{"3 levels, 2 moves at each node", numbers.Shape{Depth: 3, Fewest: 2, Most: 2, Highest: 15}},
	{"3 levels, 3 moves at each node", numbers.Shape{Depth: 3, Fewest: 3, Most: 3, Highest: 40}},
	{"4 levels, 2 moves at each node", numbers.Shape{Depth: 4, Fewest: 2, Most: 2, Highest: 20}},
	{"3 levels, uneven", numbers.Shape{Depth: 3, Fewest: 2, Most: 3, Highest: 30, Ragged: true}},
}

func (e *treeEditor) OnMount(ctx app.Context) { e.OnUpdate(ctx) }

func (e *treeEditor) OnUpdate(app.Context) {
	e.problem = ""
	w.FillBox(treeField, e.Tree)
}

func (e *treeEditor) Render() app.UI {
	field := w.Hooked(treeField, w.El("input.tree-text")).Attr("id", treeField).Attr("spellcheck", false).
		Attr("autocomplete", "off").Attr("aria-label", "The tree, as numbers in brackets").
		Attr("aria-invalid", e.problem != "")
	item := func(testID, label string, action state.Action) app.UI {
		return w.Clicking(w.Hooked(testID, w.Plain(".item", label)), w.Handler{Do: func() {
			w.ClosePopups()
			e.problem = ""
			w.FillBox(treeField, e.Tree)
			e.Send(action)
		}})
	}
	var items []app.UI
	for i, random := range randomShapes {
		items = append(items, item(fmt.Sprint("random-tree-", i+1), random.label, state.GrowNumbers{Shape: random.shape}))
	}
	textbook := state.Set{Change: link.NumbersParam.To(numbers.Textbook)}
	items = append(items, item("textbook-tree", "Back to the textbook’s tree", textbook))
	return w.El("div.tree-editor",
		w.Committing(field, e.commit), w.Popup("random-tree", "Random tree", items...), w.Error(e.problem))
}

func (e *treeEditor) commit(field app.Value) {
	tree, err := numbers.Parse(field.Get("value").String())
	if err == nil {
		e.problem = ""
		e.Send(state.Set{Change: link.NumbersParam.To(tree.String())})
		return
	}
	e.problem = words.Capital(err.Error()) + "."
	if fault := new(numbers.Error); errors.As(err, &fault) && field.Call("matches", ":focus").Bool() {
		field.Call("setSelectionRange", fault.Offset, fault.Offset)
	}
}

// numbersNotes count what each algorithm visits in a tree of numbers, and say how to type one.
type numbersNotes struct {
	app.Compo
	Tree  string
	Shown search.Algorithm
}

func (n *numbersNotes) Render() app.UI {
	var counts []app.UI
	if tree, err := numbers.Parse(n.Tree); err == nil {
		for _, algorithm := range []search.Algorithm{search.Minimax, search.AlphaBeta} {
			visited := search.RunTree(tree, algorithm).At(search.MaxSteps, nil).Work.Nodes
			counts = append(counts, numberCell(algorithm == n.Shown, app.Text(words.Number(visited))))
		}
	}
	limits := fmt.Sprintf("A tree can have up to %d leaves, %d levels and %d moves at a node, "+
		"with whole numbers from −%d to %[4]d.", numbers.MaxLeaves, numbers.MaxDepth, numbers.MaxMoves, numbers.MaxValue)
	return w.El("div.stack.roomy",
		w.El("section.stack",
			w.Text("h2", "Nodes visited"),
			w.Hooked("efforts", w.Table("table.figures", []string{"Minimax", "Alpha-beta"}, []app.UI{w.El("tr", counts...)})),
			w.Text("p.aside", "The root and the leaves count as nodes. Moves are tried from left to right."),
		),
		w.El("section.stack",
			w.Text("h2", "Typing a tree"),
			w.El("p", app.Text("A number is a leaf. A pair of brackets is a node, and holds its children. In "),
				w.Text("code", "((3,12),5)"), app.Text(", MAX chooses between the leaf 5 and a node where MIN "+
					"chooses between 3 and 12. Press Enter to search the tree that you have typed.")),
			w.Text("p.aside", limits),
		),
	)
}
