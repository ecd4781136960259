// Package search is the screen that shows a search step by step.
package search

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Screen is a search at one step. Its theatre fills the window, and the tables are below.
var Screen = screen.Screen{Draw: draw, Key: stepByKey}

func draw(pg *screen.Page) app.UI {
	l := pg.Link
	if illegal := explain.Illegality(l.Game(), l.Board); illegal != nil {
		return noSearch(pg.Controller, l, illegal.Error())
	}
	step := pg.SearchStep()
	drawn := w.El("div.search-tree.waiting", parts.Status(pg.Controller, pg.Search().State, "Running the search"))
	if step != nil {
		drawn = w.El("div.search-tree", &searchTree{Controller: pg.Controller, Open: l.Open, Step: step})
	}
	told := w.El("div.narration", narration(pg, step), nodeFigures(step))
	theatre := w.El("section.theatre", told, drawn, player(pg, step))
	below := w.Nothing()
	if !l.Embed {
		theatre, below = w.OpensOn(theatre), searchNotes(pg)
	}
	return w.El("div.search-view", w.Shows("search", l.Encode(), theatre), below)
}

func noSearch(ctl *screen.Controller, l link.Link, reason string) app.UI {
	return w.El("div.stack",
		w.Heading("Watch a search"),
		w.Error("No game reaches this board, so there is nothing to search. "+words.Capital(reason)+"."),
		w.DescribedPicture(position.Drawing(l.Game(), l.Board), w.MediumPicture),
		w.El("p", changeBoard(l)),
		parts.Rules(ctl, l),
	)
}

func changeBoard(l link.Link) app.UI {
	to := link.ToBoard(l.Rules, l.Board)
	return w.Hooked("change-board", parts.LinkTo("", to, app.Text("Change the board")))
}

func searchTitle(l link.Link) string {
	pieces := []string{link.Algorithms.Label(l.Algorithm)}
	add := func(applies bool, text string) {
		if applies {
			pieces = append(pieces, text)
		}
	}
	add(l.Depth > 0, "depth "+strconv.Itoa(l.Depth)+", "+l.Evaluation.String())
	add(l.Memo, "remembering")
	add(l.Merge, "merged")
	add(l.Try != search.ReadingOrder, l.Try.String())
	return strings.Join(pieces, ", ")
}

// narration says what the step does, and is what a screen reader speaks.
func narration(pg *screen.Page, step *search.Step) app.UI {
	head := w.El("div.search-title", w.Heading(searchTitle(pg.Link)), parts.UnusualRules(pg.Link))
	if step == nil {
		return w.El("div.telling", head)
	}
	truth := pg.Truth()
	count := "Step " + words.Number(step.Number) + " of " + words.Number(step.Last) + " · " + step.Work.String()
	opinion := w.Text("strong"+w.Pick(truth.Result.Right, ".of-right", ".of-invalid"), " "+truth.Result.Sentence)
	told := w.Live(w.Hooked("search", w.El("div.told",
		w.Hooked("search-count", w.Text("p.step-count", count)),
		w.El("p.sentence"+w.Pick(step.Cut, ".cut", ""),
			w.Hooked("search-sentence", w.El("span", unbrokenFormulas(step.Sentence)...)),
			w.When(truth.Has, w.Hooked("truth", opinion).Attr("data-right", truth.Result.Right)),
		),
	))).Attr("data-step", step.Number)
	if step.Finished {
		told.Attr("data-nodes", step.Work.Nodes).Attr("data-value", step.Root.Value.Score.ASCII())
	}
	return w.El("div.telling", head, told, parts.Status(pg.Controller, truth.State, "Solving the game, to see if that is right"))
}

// unbrokenFormulas keeps each relation, such as "α = 0", on one line.
func unbrokenFormulas(sentence string) (pieces []app.UI) {
	isRelation := func(word string) bool { return word == "= " || word == "≥ " || word == "≤ " }
	list, written := strings.SplitAfter(sentence, " "), 0
	for start := 0; start < len(list); start++ {
		end := start + 1
		for end+1 < len(list) && isRelation(list[end]) {
			end += 2
		}
		if end > start+1 {
			formula, space := strings.CutSuffix(strings.Join(list[start:end], ""), " ")
			pieces = append(pieces, app.Text(strings.Join(list[written:start], "")), w.Text("span.formula", formula),
				app.Text(w.Pick(space, " ", "")))
			start, written = end-1, end
		}
	}
	return append(pieces, app.Text(strings.Join(list[written:], "")))
}

// nodeFigures are the current node's board and numbers, large.
func nodeFigures(step *search.Step) app.UI {
	if step == nil {
		return w.Nothing()
	}
	node := step.Current
	var numbers []app.UI
	add := func(look, name, value string) {
		numbers = append(numbers, w.El("div", w.Text("dt"+look, name), w.Text("dd"+look, value)))
	}
	switch {
	case node.Arithmetic != nil:
		for _, tally := range []search.Tally{node.Arithmetic.Max, node.Arithmetic.Min} {
			add(w.Tint(tally.Mark), "for "+tally.Mark.String(), tally.Score.Plain())
		}
	case node.Window != nil && !step.Finished:
		add("", "α", node.Window.Alpha.String())
		add("", "β", node.Window.Beta.String())
	case node.Position.Moves() != 0:
		add("", "to move", search.Role(node.Position))
	}
	value := "?"
	if node.Value != nil {
		value = node.Value.String()
	}
	add("", "value", value)
	return w.Hooked("current-node", w.Group("div.current-node", "The current node",
		w.DescribedPicture(node.Drawing(), w.MediumPicture),
		w.El("dl", numbers...),
	))
}
