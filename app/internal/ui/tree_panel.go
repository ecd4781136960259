package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
)

// treePanel is the game tree, the alpha-beta walk, and what each search costs.
type treePanel struct {
	app.Compo
	Props
}

var orders = []option{{"reading", "Reading order"}, {"centre", "Centre first"}, {"best", "Best first"}, {"worst", "Worst first"}}

func (p *treePanel) Render() app.UI {
	s := p.Screen
	walking := s.Link.Walk > 0
	guide, drawn := nothing(), nothing()
	if walk := s.Task(job.Walk).Result.Walk; walk != nil {
		guide, drawn = p.walkControls(walk), &walkTree{Props: p.Props, Root: &walk.Root}
	} else if root := s.Task(job.GrowTree).Result.Tree; root != nil {
		guide = text("p.aside", "Choose a board to unfold its moves; the arrow keys move around the tree. “FIRST in 3” counts plies, and ★ marks the best moves.")
		drawn = &tree{Props: p.Props, Root: root}
	}
	return el("div.stack.roomy",
		el("div.row.settings",
			s.flag("merge", "Merge symmetric moves", s.Link.Merge),
			s.flag("walk", "Walk through alpha-beta", walking),
			s.parameterMenu("try", "Move order", orders, int(s.Link.Try)),
		),
		guide,
		s.status(pick(walking, job.Walk, job.GrowTree), "Growing the tree"),
		drawn,
		p.efforts(),
	)
}

func (p *treePanel) walkControls(walk *explain.Walk) app.UI {
	s := p.Screen
	step := func(testID, label string, available bool, to int) app.HTMLElem {
		return hooked(testID, s.buttonIf(available, label, state.Set{Name: "walk", Value: strconv.Itoa(to)}))
	}
	atLimit := walk.Step == explain.MaxWalkSteps
	goesOn, first := !walk.Finished && !atLimit, s.Link.Rules.First
	return el("div.stack",
		text("p.aside", fmt.Sprintf("%v is MAX and wants +1; %v is MIN and wants −1. So far MAX is sure of at least α, and MIN of at most β.", first, first.Other())),
		group("div.row", "Steps",
			step("walk-start", "Start", walk.Step > 1, 1),
			step("walk-back", "Back", walk.Step > 1, walk.Step-1),
			step("walk-forward", "Forward", goesOn, walk.Step+1).Class("primary"),
			step("walk-cut", "Next cut", walk.NextCut != 0, walk.NextCut),
			step("walk-end", "End", goesOn, explain.MaxWalkSteps),
			hooked("walk-count", text("p.aside", fmt.Sprintf("Step %s · %s visited · %s", words.Number(walk.Step), words.Count(walk.Visited, "node"), words.Count(walk.Cuts, "cut")))),
		),
		hooked("walk-sentence", text("p.card.walk-sentence"+pick(walk.Cut, ".cut", ""), walk.Sentence+pick(atLimit, " The walk cannot be followed further than this.", ""))).Attr("role", "status"),
	)
}

func (p *treePanel) efforts() app.UI {
	s := p.Screen
	efforts := s.Task(job.Measure).Result.Efforts
	var rows []app.UI
	for memory, name := range []string{"Plain", "With transpositions", "With symmetry too"} {
		minimax, alphaBeta := "…", "…"
		if efforts != nil {
			minimax, alphaBeta = nodeCount(efforts[memory].Minimax), nodeCount(efforts[memory].AlphaBeta)
		}
		rows = append(rows, el("tr", rowHeading(app.Text(name)), text("td.number", minimax), text("td.number", alphaBeta)))
	}
	return el("div.columns",
		el("div.stack",
			text("h3", "Nodes visited from this board"),
			hooked("efforts", table("table.figures", []string{"Search", "Minimax", "Alpha-beta"}, rows)),
			s.status(job.Measure, "Running the searches"),
		),
		text("p.aside", "Each number comes from running that search now. Alpha-beta skips moves that cannot change the result, and skips more when it tries good ones first. "+
			"A transposition is a board reached again by another order of moves: a search that remembers it, or any of its images, does not visit it twice."),
	)
}

func nodeCount(nodes int) string {
	if nodes > explain.NodeLimit {
		return "over " + words.Number(explain.NodeLimit)
	}
	return words.Number(nodes)
}
