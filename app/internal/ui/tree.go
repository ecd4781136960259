package ui

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// tree draws the game tree as nested lists, which the style sheet joins with lines.
type tree struct {
	app.Compo
	Rules engine.Rules
	Open  link.OpenNodes
	Root  explain.Node
	// toggled selects the node that was last folded or unfolded.
	toggled string
}

func (t *tree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *tree) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { centreNode(cmp.Or(t.toggled, ".node")) })
}

func (t *tree) Render() app.UI {
	return w.Hooked("tree", w.Scroller("Game tree", w.El("ul.tree", t.branch(t.Root)))).Class("tree-scroller").
		On("keydown", t.press).On("click", t.click)
}

func (t *tree) branch(node explain.Node) app.UI {
	var children []app.UI
	for _, child := range node.Children {
		children = append(children, t.branch(child))
	}
	return w.El("li", t.node(node), w.When(children != nil, w.El("ul", children...)))
}

func (t *tree) node(node explain.Node) app.UI {
	star := w.When(node.Best, w.Text("span.star", "★").Attr("role", "img").Attr("aria-label", "best"))
	parts := append(nodeFace(t.Rules, node), w.VerdictTag(t.Rules, node.Value), star)
	button := w.Hooked("tree-node", w.El("button.node", parts...)).Attr("type", "button").
		Attr("data-path", string(node.Path))
	if node.Over || node.Path == "" {
		why := w.Pick(node.Over, "The game is over here.", "This is the board that the tree starts from.")
		return w.Disabled(why, button)
	}
	return button.Attr("aria-expanded", node.Children != nil)
}

// nodeFace is a node's board, and the move that made it.
func nodeFace(rules engine.Rules, node explain.Node) []app.UI {
	drawing, name := position.Drawing(link.ToBoard(rules, "").Game(), node.Board), "This board"
	if node.Path != "" {
		drawing.Focus, name = engine.CellsOf(node.Cell), position.CellName(rules, node.Cell)
	}
	return []app.UI{
		w.Text("span.unseen", name+": "),
		w.Picture(drawing, w.TinyPicture),
		w.When(node.Twins > 1, w.Text("span.twins", fmt.Sprint("×", node.Twins))),
	}
}

func (t *tree) click(_ app.Context, e app.Event) {
	if button := e.Get("target").Call("closest", "[aria-expanded]"); button.Truthy() {
		t.toggle(button)
	}
}

func (t *tree) toggle(button app.Value) {
	path := button.Get("dataset").Get("path").String()
	t.toggled = `[data-path="` + path + `"]`
	do(state.Set{Change: link.OpenParam.To(t.Open.Toggle(position.Path(path)))})
}

// press moves the focus as the tree is drawn: up to the parent, down to the first
// child, left and right among siblings.
func (t *tree) press(ctx app.Context, e app.Event) {
	button := e.Get("target").Call("closest", "button.node")
	if !button.Truthy() || w.Modified(e) {
		ctx.PreventUpdate()
		return
	}
	item := button.Get("parentElement")
	switch e.Get("key").String() {
	case "ArrowLeft":
		item = item.Get("previousElementSibling")
	case "ArrowRight":
		item = item.Get("nextElementSibling")
	case "ArrowUp":
		item = item.Get("parentElement").Call("closest", "li")
	case "ArrowDown":
		item = item.Call("querySelector", "li")
		if !item.Truthy() && button.Call("hasAttribute", "aria-expanded").Bool() {
			t.toggle(button)
		}
	default:
		ctx.PreventUpdate()
		return
	}
	e.PreventDefault()
	if item.Truthy() {
		item.Get("firstElementChild").Call("focus")
	}
}

// centreNode centres a node of a tree that is larger than its box.
func centreNode(selector string) {
	box := browser.Find(".tree-scroller")
	node := browser.Find(".tree-scroller " + selector)
	if !node.Truthy() {
		return
	}
	offset := func(start, size string) float64 {
		middle := func(element app.Value) float64 {
			edges := element.Call("getBoundingClientRect")
			return edges.Get(start).Float() + edges.Get(size).Float()/2
		}
		return middle(node) - middle(box)
	}
	box.Call("scrollBy", offset("left", "width"), offset("top", "height"))
}
