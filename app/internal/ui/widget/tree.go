package widget

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
)

// TreeViewport is the element of web/scripts/viewport.js, which pans and zooms what it is given.
const TreeViewport = "tree-viewport"

// TreeBox is a box for [DrawTree] to fill.
func TreeBox(label string) app.HTMLElem {
	return Hooked("tree", Group(TreeViewport, label)).Attr("tabindex", 0)
}

// DrawTree hands a tree to its box, which changes only the nodes that differ. The box goes to the layout's focus
// whenever the moment changes. See viewport.js for the other attributes that it heeds.
func DrawTree(box app.Value, layout figure.TreeLayout, moment string, attributes ...figure.Attribute) {
	area := layout.Focus
	focus := fmt.Sprint(area.Left, area.Top, area.Right, area.Bottom, area.X, area.Y)
	attributes = append(attributes,
		figure.Attribute{Name: "role", Value: "group"},
		figure.Attribute{Name: "aria-label", Value: "The nodes, each followed by those below it"},
		figure.Attribute{Name: "data-focus", Value: focus},
		figure.Attribute{Name: "data-moment", Value: moment},
	)
	if stage := layout.Stage; stage != (figure.Area{}) {
		attributes = append(attributes, figure.Attribute{Name: "data-stage", Value: fmt.Sprint(stage.Right, stage.Bottom)})
	}
	if layout.Steady {
		attributes = append(attributes, figure.Attribute{Name: "data-steady", Value: "true"})
	}
	box.Call("draw", layout.Headings.Inline("figure headings")+layout.Nodes.Inline("figure nodes", attributes...))
}
