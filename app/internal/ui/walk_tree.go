package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// walkTree draws alpha-beta's way down the tree. Only one node of each level is
// open, so the levels are stacked as rows and the whole way stays in view.
type walkTree struct {
	app.Compo
	Rules engine.Rules
	Root  explain.Node
}

func (t *walkTree) OnMount(ctx app.Context) { t.OnUpdate(ctx) }

func (t *walkTree) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { centreNode("[aria-current]") })
}

func (t *walkTree) Render() app.UI {
	rows, widest := [][]explain.Node{{t.Root}}, 1
	isOpen := func(node explain.Node) bool { return node.Children != nil }
	for i := 0; i < len(rows); i++ {
		if open := slices.IndexFunc(rows[i], isOpen); open >= 0 {
			rows, widest = append(rows, rows[i][open].Children), max(widest, len(rows[i][open].Children))
		}
	}
	var levels []app.UI
	for depth, row := range rows {
		if depth > 0 {
			above := rows[depth-1]
			levels = append(levels, app.Raw(figure.Branches(slices.IndexFunc(above, isOpen), len(above), len(row), widest)))
		}
		var nodes []app.UI
		for _, node := range row {
			nodes = append(nodes, t.node(node))
		}
		levels = append(levels, w.Group("div.level", fmt.Sprint("Depth ", depth), nodes...))
	}
	return w.Hooked("tree", w.Scroller("Alpha-beta search", w.El("div.levels", levels...))).Class("tree-scroller", "walking")
}

func (t *walkTree) node(node explain.Node) app.UI {
	search, spec, parts := node.Search, "div.node", nodeFace(t.Rules, node)
	switch search.Stage {
	case explain.Waiting:
		spec, parts = "div.node.waiting", append(parts, w.Text("span.unseen", "not tried yet"))
	case explain.Pruned:
		spec, parts = "div.node.waiting.pruned", append(parts, w.Text("span.tag.of-invalid", "cut"))
	case explain.Closed:
		parts = append(parts, w.Text("b.score", search.Value))
	case explain.Open:
		role := w.Pick(node.Over, "", w.Pick(search.Max, "MAX ", "MIN "))
		parts = append(parts, w.El("span", w.Text("span.tag", role), w.Text("b.score", search.Value)), w.Text("span.window", fmt.Sprintf("α %v  β %v", search.Alpha, search.Beta)))
	}
	return w.Hooked("tree-node", w.El(spec, parts...)).Attr("data-path", string(node.Path)).Attr("aria-current", w.Pick(search.Current, "step", ""))
}
