package panels

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

const treeGuide = "Each board leads to those below it by one move. Click a board to see its moves, " +
	"or use the arrow keys. ★ marks the best moves."

// treePanel is the game tree, with the true value of every board.
func treePanel(pg *screen.Page) app.UI {
	l, ctl := pg.Link, pg.Controller
	search := w.Hooked("watch-search", parts.LinkTo("", pg.SearchOfBoard(), app.Text("Watch a search from this board")))
	if !l.Exhaustive() {
		return w.El("div.stack", parts.TooLarge("The game tree is drawn", l.Rules), w.El("p", search))
	}
	task := pg.GameTree()
	return w.El("div.stack.game-tree",
		w.When(task.Has, w.Text("p.aside", treeGuide)),
		parts.Status(ctl, task.State, "Growing the tree"),
		w.When(task.Has, &gameTree{Controller: ctl, Rules: l.Rules, Open: l.Open, Merge: l.Merge, Root: task.Result}),
		w.El("div.row.settings",
			parts.Switch(ctl, link.MergeParam, "Show symmetric moves once", l.Merge, true),
			parts.SaveMenu(ctl, link.TreeFigure),
			search,
		),
	)
}

type gameTree struct {
	app.Compo
	*screen.Controller
	Rules engine.Rules
	Open  link.OpenNodes
	Merge bool
	Root  explain.Node
}

func (t *gameTree) Render() app.UI {
	return w.TreeBox("Game tree").On("click", t.click).On("keydown", t.press)
}

func (t *gameTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *gameTree) OnUpdate(app.Context) {
	layout := illustrate.GameTree(link.GameOf(t.Rules), t.Root)
	w.DrawTree(t.JSValue(), layout, fmt.Sprint(t.Rules, t.Root.Board, t.Merge),
		figure.Attribute{Name: "data-zoom", Value: "0.8"})
}

func pathOf(node app.Value) position.Path {
	return position.Path(node.Get("dataset").Get("path").String())
}

func (t *gameTree) click(_ app.Context, e app.Event) {
	if node := e.Get("target").Call("closest", "[aria-expanded]"); node.Truthy() {
		t.Send(state.Set{Change: link.OpenParam.To(t.Open.Toggle(pathOf(node)))})
	}
}

// press moves the focus as the tree is drawn: up to the parent, down to the first child, and along the siblings.
func (t *gameTree) press(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	node := e.Get("target").Call("closest", "[data-path]")
	key, isArrow := strings.CutPrefix(e.Get("key").String(), "Arrow")
	if !node.Truthy() || !isArrow || w.Modified(e) {
		return
	}
	e.PreventDefault()
	if key == "Down" && node.Call("getAttribute", "aria-expanded").String() == "false" {
		node.Call("dispatchEvent", app.Window().Get("MouseEvent").New("click", map[string]any{"bubbles": true}))
		return
	}
	if next, there := neighbours(t.Root, pathOf(node))[key]; there {
		t.JSValue().Call("querySelector", `[data-path="`+string(next)+`"]`).Call("focus")
	}
}

// neighbours returns the nodes next to the one with a path, by the way that they lie from it.
func neighbours(node explain.Node, path position.Path) map[string]position.Path {
	found := map[string]position.Path{}
	if node.Path == path && node.Children != nil {
		found["Down"] = node.Children[0].Path
	}
	for i, child := range node.Children {
		if !path.Continues(child.Path) {
			continue
		}
		if found = neighbours(child, path); child.Path != path {
			break
		}
		found["Up"] = node.Path
		if i > 0 {
			found["Left"] = node.Children[i-1].Path
		}
		if i+1 < len(node.Children) {
			found["Right"] = node.Children[i+1].Path
		}
	}
	return found
}
