package search

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// searchTree draws the tree of a step.
type searchTree struct {
	app.Compo
	// Page is for the handlers.
	Page    *screen.Page
	Scene   *search.Scene
	Request search.Request
	Open    link.OpenNodes
	// Shared is whether something stands beside the tree.
	Shared bool
}

func (t *searchTree) Render() app.UI {
	return w.TreeBox("Search tree").On("click", t.click)
}

func (t *searchTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *searchTree) OnUpdate(app.Context) {
	tree := t.Scene.Tree
	tree.Shared = t.Shared
	w.DrawTree(t.JSValue(), tree.Layout(), fmt.Sprint(t.Scene.Number, t.Request))
}

// click folds or unfolds a subtree, or goes to the step that found a node's value.
func (t *searchTree) click(_ app.Context, e app.Event) {
	node := e.Get("target").Call("closest", "[aria-expanded], [data-settled]")
	if !node.Truthy() {
		return
	}
	data := node.Get("dataset")
	if settled, err := strconv.Atoi(data.Get("settled").String()); err == nil {
		stepper.GoesTo(t.Page, settled).Do()
		return
	}
	open := t.Open.Toggle(position.Path(data.Get("path").String()))
	t.Page.Send(state.Set{Change: link.OpenParam.To(open)})
}

func zoomButtons(drawn bool) app.UI {
	const factor = 1.25
	button := func(testID, label, name string, call func(box app.Value)) app.UI {
		zoom := w.Handler{Do: func() { call(browser.Find(w.TreeViewport)) }}
		return w.ButtonIf(drawn, "The tree is not drawn yet.", testID, label, zoom).Attr("aria-label", name)
	}
	return w.Group("div.row.zoom", "Zoom",
		button("zoom-out", "−", "Zoom out", func(box app.Value) { box.Call("zoomBy", 1/factor) }),
		button("zoom-in", "+", "Zoom in", func(box app.Value) { box.Call("zoomBy", factor) }),
		button("zoom-fit", "Fit", "Fit the whole tree", func(box app.Value) { box.Call("fit") }),
	)
}
