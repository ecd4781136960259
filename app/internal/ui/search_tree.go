package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/figure"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// viewport is the element of web/scripts/viewport.js, which pans and zooms what it is given.
const viewport = "tree-viewport"

// searchTree draws the tree of a step.
type searchTree struct {
	app.Compo
	Step *search.Step
}

func (t *searchTree) Render() app.UI {
	return w.Hooked("tree", w.Group(viewport, "Search tree")).Attr("tabindex", 0).On("click", clickNode)
}

func (t *searchTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

// OnUpdate hands the pictures to the viewport, which changes only the nodes that differ.
func (t *searchTree) OnUpdate(app.Context) {
	layout := t.Step.Layout()
	area := layout.Focus
	attributes := []figure.Attribute{
		{Name: "role", Value: "group"},
		{Name: "aria-label", Value: "The nodes, in the order of the search"},
		{Name: "data-focus", Value: fmt.Sprint(area.Left, area.Top, area.Right, area.Bottom, area.X, area.Y)},
		{Name: "data-moment", Value: fmt.Sprint(t.Step.Number, t.Step.Settings, t.Step.Root.Position.Board())},
	}
	if t.Step.Whole {
		attributes = append(attributes, figure.Attribute{Name: "data-steady", Value: "true"})
	}
	t.JSValue().Call("draw", layout.Headings.Inline("figure headings")+layout.Nodes.Inline("figure nodes", attributes...))
}

// clickNode folds or unfolds a subtree, or goes to the step that found a node's value.
func clickNode(_ app.Context, e app.Event) {
	node := e.Get("target").Call("closest", "[aria-expanded], [data-settled]")
	if !node.Truthy() {
		return
	}
	data := node.Get("dataset")
	if settled, err := strconv.Atoi(data.Get("settled").String()); err == nil {
		do(toStep(settled))
		return
	}
	open := current.model.Link.Open.Toggle(position.Path(data.Get("path").String()))
	do(state.Set{Change: link.OpenParam.To(open)})
}

func zoomButtons(drawn bool) app.UI {
	const factor = 1.25
	button := func(testID, label, name string, call func(box app.Value)) app.UI {
		zoom := w.Handler{Do: func() { call(browser.Find(viewport)) }}
		return w.ButtonIf(drawn, "The tree is not drawn yet.", testID, label, zoom).Attr("aria-label", name)
	}
	return w.Group("div.row.zoom", "Zoom",
		button("zoom-out", "−", "Zoom out", func(box app.Value) { box.Call("zoomBy", 1/factor) }),
		button("zoom-in", "+", "Zoom in", func(box app.Value) { box.Call("zoomBy", factor) }),
		button("zoom-fit", "Fit", "Fit the whole tree", func(box app.Value) { box.Call("fit") }),
	)
}
