package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// treePanel is the game tree, the alpha-beta walk, and what each search costs.
func treePanel(m *state.Model) app.UI {
	l := m.Link
	if !l.Exhaustive() {
		return tooLarge("The game tree is drawn", l.Rules)
	}
	guide, drawn, growing := w.Nothing(), w.Nothing(), job.State{}
	if l.Walk > 0 {
		walk := state.Need(m, job.Walk{On: m.On(), Order: l.Try, Merge: l.Merge, Step: l.Walk})
		if growing = walk.State; walk.Has {
			guide, drawn = walkControls(l.Rules.First, walk.Result), &walkTree{Rules: l.Rules, Root: walk.Result.Root}
		}
	} else {
		root := state.Need(m, job.GrowTree{On: m.On(), Open: l.Open, Merge: l.Merge})
		if growing = root.State; root.Has {
			guide = w.Text("p.aside", "Choose a board to unfold its moves; the arrow keys move around the tree. ★ marks the best moves.")
			drawn = &tree{Rules: l.Rules, Open: l.Open, Root: root.Result}
		}
	}
	return w.El("div.stack.roomy",
		w.El("div.row.settings",
			switchFor(link.MergeParam, "Merge symmetric moves", l.Merge, true),
			w.Switch("walk", "Walk through alpha-beta", l.Walk > 0, sets(link.WalkParam.To(w.Pick(l.Walk > 0, 0, 1)))),
			menuFor(link.TryParam, "Move order", link.Orders, l.Try),
		),
		guide,
		status(growing, "Growing the tree"),
		drawn,
		efforts(state.Need(m, job.MeasureSearches{On: m.On(), Order: l.Try})),
	)
}

func walkControls(first engine.Mark, walk explain.Walk) app.UI {
	step := func(testID, label string, available bool, to int) app.HTMLElem {
		return w.ButtonIf(available, "There is no such step.", testID, label, sets(link.WalkParam.To(to)))
	}
	atLimit := walk.Step == explain.MaxWalkSteps
	goesOn := !walk.Finished && !atLimit
	return w.El("div.stack",
		w.Text("p.aside", fmt.Sprintf("%v is MAX and wants +1; %v is MIN and wants −1. So far MAX is sure of at least α, and MIN of at most β.", first, first.Other())),
		w.Group("div.row", "Steps",
			step("walk-start", "Start", walk.Step > 1, 1),
			step("walk-back", "Back", walk.Step > 1, walk.Step-1),
			step("walk-forward", "Forward", goesOn, walk.Step+1).Class("primary"),
			step("walk-cut", "Next cut", walk.NextCut != 0, walk.NextCut),
			step("walk-end", "End", goesOn, explain.MaxWalkSteps),
			w.Hooked("walk-count", w.Text("p.aside", fmt.Sprintf("Step %s · %s visited · %s", words.Number(walk.Step), words.Count(walk.Visited, "node"), words.Count(walk.Cuts, "cut")))),
		),
		w.Hooked("walk-sentence", w.Text("p.card.walk-sentence"+w.Pick(walk.Cut, ".cut", ""), walk.Sentence+w.Pick(atLimit, " The walk cannot be followed further than this.", ""))).Attr("role", "status"),
	)
}

func efforts(task job.Task[[3]explain.Effort]) app.UI {
	efforts := task.Result
	var rows []app.UI
	for memory, name := range []string{"Plain", "With transpositions", "With symmetry too"} {
		minimax, alphaBeta := "…", "…"
		if task.Has {
			minimax, alphaBeta = nodeCount(efforts[memory].Minimax), nodeCount(efforts[memory].AlphaBeta)
		}
		rows = append(rows, w.El("tr", w.RowHeading(app.Text(name)), w.Text("td.number", minimax), w.Text("td.number", alphaBeta)))
	}
	return w.El("div.columns",
		w.El("div.stack",
			w.Text("h3", "Nodes visited from this board"),
			w.Hooked("efforts", w.Table("table.figures", []string{"Search", "Minimax", "Alpha-beta"}, rows)),
			status(task.State, "Running the searches"),
		),
		w.Text("p.aside", "Each number comes from running that search now. Alpha-beta skips moves that cannot change the result, and skips more when it tries good ones first. "+
			"A transposition is a board reached again by another order of moves: a search that remembers it, or any of its images, does not visit it twice."),
	)
}

func nodeCount(nodes int) string {
	if nodes > explain.NodeLimit {
		return "over " + words.Number(explain.NodeLimit)
	}
	return words.Number(nodes)
}
