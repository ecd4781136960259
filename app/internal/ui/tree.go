package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/engine"
)

// tree draws the game tree as nested lists, which the style sheet joins with lines.
type tree struct {
	app.Compo
	Props
	Root *explain.Node
}

func (t *tree) Render() app.UI {
	return hooked("tree", scroller("Game tree", el("ul.tree", t.branch(*t.Root)))).Class("tree-scroller").On("keydown", t.press).On("click", t.click)
}

func (t *tree) branch(node explain.Node) app.UI {
	var children []app.UI
	for _, child := range node.Children {
		children = append(children, t.branch(child))
	}
	return el("li", t.node(node), when(children != nil, el("ul", children...)))
}

func (t *tree) node(node explain.Node) app.UI {
	star := when(node.Best, text("span.star", "★").Attr("role", "img").Attr("aria-label", "best"))
	parts := append(t.Screen.nodeFace(node), verdictTag(t.Screen.Link.Rules, node.Value), star)
	button := hooked("tree-node", el("button.node", parts...)).Attr("type", "button").Attr("data-path", string(node.Path))
	if node.Over || node.Path == "" {
		return button.Attr("aria-disabled", true)
	}
	return button.Attr("aria-expanded", node.Children != nil)
}

// nodeFace is a node's board, and the move that made it.
func (s *screen) nodeFace(node explain.Node) []app.UI {
	drawing, name := drawingOf(s.Link.Game(), node.Board), "This board"
	if node.Path != "" {
		drawing.Focus, name = engine.CellsOf(node.Cell), explain.CellName(s.Link.Rules, node.Cell)
	}
	return []app.UI{
		text("span.unseen", name+": "),
		picture(drawing, tinyPicture),
		when(node.Twins > 1, text("span.twins", fmt.Sprint("×", node.Twins))),
	}
}

func (t *tree) click(_ app.Context, e app.Event) {
	if button := e.Get("target").Call("closest", "[aria-expanded]"); button.Truthy() {
		t.toggle(button)
	}
}

func (t *tree) toggle(button app.Value) {
	path := button.Get("dataset").Get("path").String()
	t.Screen.currentNode = `[data-path="` + path + `"]`
	t.Screen.do(state.ToggleNode{Path: explain.Path(path)})
}

// press moves the focus as the tree is drawn: up to the parent, down to the first
// child, left and right among siblings.
func (t *tree) press(ctx app.Context, e app.Event) {
	button := e.Get("target").Call("closest", "button.node")
	if !button.Truthy() || modified(e) {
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
		if item = item.Call("querySelector", "li"); !item.Truthy() && button.Call("hasAttribute", "aria-expanded").Bool() {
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

// revealCurrentNode centres the node that was last opened or walked to, when the
// tree has changed and is larger than its box.
func (s *screen) revealCurrentNode() {
	shown := s.Task(pick(s.Link.Walk > 0, job.Walk, job.GrowTree))
	if shown.Status != job.Done || shown.ID == s.centredTree {
		return
	}
	s.centredTree = shown.ID
	box := browser.Find(".tree-scroller")
	if !box.Truthy() {
		return
	}
	node := box.Call("querySelector", pick(s.currentNode == "", "[aria-current]", s.currentNode))
	if s.currentNode = ""; !node.Truthy() {
		node = box.Call("querySelector", ".node")
	}
	offset := func(start, size string) float64 {
		inner, outer := node.Call("getBoundingClientRect"), box.Call("getBoundingClientRect")
		return inner.Get(start).Float() + inner.Get(size).Float()/2 - outer.Get(start).Float() - outer.Get(size).Float()/2
	}
	box.Call("scrollBy", offset("left", "width"), offset("top", "height"))
}
