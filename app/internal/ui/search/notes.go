package search

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// searchNotes are under the tree: the algorithm's own, how to read the tree, and other searches to open.
func searchNotes(pg *screen.Page) app.UI {
	return w.El("div.search-notes.columns",
		w.El("div.stack.roomy", extra(pg, extras[pg.Link.Algorithm].Notes)),
		&searchGuide{Controller: pg.Controller, Link: unstepped(pg.Link)},
	)
}

// depthFirstNotes compare minimax and alpha-beta.
func depthFirstNotes(pg *screen.Page) app.UI {
	l := pg.Link
	if l.Numbers != "" {
		return &numbersNotes{Tree: l.Numbers, Shown: l.Algorithm}
	}
	counting := job.CountNodes{On: pg.SearchRoot(), Order: l.Try, Depth: l.Depth, Evaluation: l.Evaluation}
	nodes, accuracy := state.Need(pg.Model, counting), w.Nothing()
	if l.Depth > 0 && l.Rules.Size() <= search.MaxSurveyCells {
		accuracy = accuracyTable(pg.Controller, l, state.Need(pg.Model, job.SurveyDepths{Rules: l.Rules, Order: l.Try}))
	}
	return w.El("div.stack.roomy", effortTable(pg.Controller, l.Search(), nodes), accuracy)
}

// effortTable compares the searches, and marks the one on screen.
func effortTable(ctl *screen.Controller, shown search.Settings, task job.Task[[]search.Effort]) app.UI {
	headings := []string{"Search", "Minimax", "Alpha-beta"}
	var rows []app.UI
	for _, effort := range task.Result {
		isShown := effort.Memo == shown.Memo && effort.Merge == shown.Merge
		cell := func(algorithm search.Algorithm, count search.Count) app.UI {
			return numberCell(isShown && algorithm == shown.Algorithm, app.Text(count.String()))
		}
		rows = append(rows, w.El("tr", w.RowHeading(app.Text(effort.Name())),
			cell(search.Minimax, effort.Minimax), cell(search.AlphaBeta, effort.AlphaBeta)))
	}
	return w.El("section.stack",
		w.Text("h2", "Nodes visited"),
		w.When(task.Has, w.Hooked("efforts", w.Table("table.figures", headings, rows))),
		parts.Status(ctl, task.State, "Running the searches"),
		w.Hooked("efforts-caption", w.Text("p.aside", shown.Caption(task.Result))),
	)
}

func numberCell(shown bool, content app.UI) app.UI {
	if shown {
		return w.El("td.number", w.El("mark", content, w.Text("span.unseen", " (on screen)")))
	}
	return w.El("td.number", content)
}

// accuracyTable counts the positions that each depth and evaluation gets wrong. Each count leads to one of them.
func accuracyTable(ctl *screen.Controller, l link.Link, task job.Task[search.Accuracy]) app.UI {
	headings := []string{"Depth"}
	for _, evaluation := range link.Evaluations {
		headings = append(headings, evaluation.Label)
	}
	var rows []app.UI
	for i, byEvaluation := range task.Result.ByDepth {
		cells := []app.UI{w.RowHeading(app.Text(strconv.Itoa(i + 1)))}
		for _, evaluation := range link.Evaluations {
			to := l.With(link.DepthParam.To(i+1), link.EvaluationParam.To(evaluation.Value))
			mistakes := mistakesLink(to, byEvaluation[evaluation.Value])
			cells = append(cells, numberCell(to.Search() == l.Search(), mistakes))
		}
		rows = append(rows, w.El("tr", cells...))
	}
	caption := fmt.Sprintf("There are %s with a move to make. The table counts those where the search picks "+
		"a move that throws away a win or a draw. Ties go to the first move tried (%v). Choose a number to see an example.",
		words.Count(task.Result.Positions, "position"), l.Try)
	return w.El("section.stack",
		w.Text("h2", "Positions that a depth limit gets wrong"),
		w.When(task.Has, w.Hooked("accuracy", w.Table("table.figures", headings, rows))),
		parts.Status(ctl, task.State, "Searching every position"),
		w.When(task.Has, w.Text("p.aside", caption)),
	)
}

func mistakesLink(to link.Link, mistakes search.Mistakes) app.UI {
	count := app.Text(words.Number(mistakes.Count))
	if mistakes.Count == 0 {
		return count
	}
	to = to.WithBoard(mistakes.Example).With(link.WalkParam.To(link.LastStep), link.OpenParam.To(""))
	return w.Hooked("mistake", parts.LinkTo("", to, count))
}
