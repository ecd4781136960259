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
}

func (t *tree) Render() app.UI {
	s := t.Screen
	root := s.Task(job.GrowTree).Result.Tree
	if walk := s.Task(job.Walk).Result.Walk; walk != nil {
		root = &walk.Root
	}
	return hooked("tree", scroller("Game tree", el("ul.tree", t.branch(*root)))).Class("tree-scroller").On("keydown", t.press).On("click", t.click)
}

func (t *tree) branch(node explain.Node) app.UI {
	var children []app.UI
	for _, child := range node.Children {
		children = append(children, t.branch(child))
	}
	pruned := node.Search != nil && node.Search.Stage == explain.Pruned
	return el("li"+pick(pruned, ".pruned", ""), t.node(node), when(children != nil, el("ul", children...)))
}

func (t *tree) node(node explain.Node) app.UI {
	l := t.Screen.Link
	drawing, name := drawingOf(l.Game(), node.Board), "This board"
	if node.Path != "" {
		drawing.Focus, name = engine.CellsOf(node.Cell), explain.CellName(l.Rules, node.Cell)
	}
	parts := []app.UI{
		text("span.unseen", name+": "),
		picture(drawing, tinyPicture),
		when(node.Twins > 1, text("span.twins", fmt.Sprint("×", node.Twins))),
	}
	if node.Search != nil {
		return hooked("tree-node", searchNode(*node.Search, parts)).Attr("data-path", string(node.Path))
	}
	parts = append(parts, verdictTag(l.Rules, node.Value), when(node.Best, text("span.star", "★").Attr("role", "img").Attr("aria-label", "best")))
	button := hooked("tree-node", el("button.node", parts...)).Attr("type", "button").Attr("data-path", string(node.Path))
	if node.Over || node.Path == "" {
		return button.Attr("aria-disabled", true)
	}
	return button.Attr("aria-expanded", node.Children != nil)
}

func searchNode(search explain.SearchState, parts []app.UI) app.HTMLElem {
	switch search.Stage {
	case explain.Waiting:
		return el("div.node.waiting", append(parts, text("span.unseen", "not tried yet"))...)
	case explain.Pruned:
		return el("div.node.waiting", append(parts, text("span.tag.of-invalid", "cut"))...)
	case explain.Open:
		parts = append(parts, text("span.tag", pick(search.Max, "MAX", "MIN")), text("span.window", fmt.Sprintf("α %v  β %v", search.Alpha, search.Beta)))
	}
	parts = append(parts, when(search.Value != "", text("b.score", search.Value)))
	return el("div.node", parts...).Attr("aria-current", pick(search.Current, "step", ""))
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
// tree has changed and is wider than its box.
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
	middle := func(element app.Value) float64 {
		rect := element.Call("getBoundingClientRect")
		return rect.Get("left").Float() + rect.Get("width").Float()/2
	}
	box.Call("scrollBy", middle(node)-middle(box), 0)
}
