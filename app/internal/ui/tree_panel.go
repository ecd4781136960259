package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

const treeGuide = "Choose a board to unfold its moves; the arrow keys move around the tree. ★ marks the best moves."

// treePanel is the game tree, with the true value of every board.
func treePanel(m *state.Model) app.UI {
	l := m.Link
	if !l.Exhaustive() {
		return tooLarge("The game tree is drawn", l.Rules)
	}
	task := m.GameTree()
	return w.El("div.stack.roomy",
		w.El("div.row.settings",
			switchFor(link.MergeParam, "Merge symmetric moves", l.Merge, true),
			saveMenu(state.TreeFigure),
			w.When(l.Embed, linkTo("", m.SearchOfBoard(), app.Text("Watch a search"))),
		),
		w.When(task.Has, w.Text("p.aside", treeGuide)),
		status(task.State, "Growing the tree"),
		w.When(task.Has, &tree{Rules: l.Rules, Open: l.Open, Root: task.Result}),
	)
}
