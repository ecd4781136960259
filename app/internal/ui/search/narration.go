package search

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// narration says what the step does, and is what a screen reader speaks.
func narration(pg *screen.Page, scene *search.Scene) app.UI {
	title := link.Algorithms.Label(pg.Link.Algorithm)
	if scene != nil && scene.Detail != "" {
		title += ", " + scene.Detail
	}
	head := w.El("div.search-title", w.Heading(title), w.When(pg.Link.Numbers == "", parts.UnusualRules(pg.Link)))
	if scene == nil {
		return w.El("div.telling", head)
	}
	truth := pg.Truth()
	count := "Step " + words.Number(scene.Number) + " of " + words.Number(scene.Last) + " · " + scene.Count
	opinion := w.Text("strong"+w.Pick(truth.Result.Right, ".of-right", ".of-invalid"), " "+truth.Result.Sentence)
	told := w.Live(w.Hooked("search", w.El("div.told",
		w.Hooked("search-count", w.Text("p.step-count", count)),
		w.El("p.sentence"+w.Pick(scene.Landmark, ".landmark", ""),
			w.Hooked("search-sentence", w.El("span", unbrokenFormulas(scene.Sentence)...)),
			w.When(truth.Has, w.Hooked("truth", opinion).Attr("data-right", truth.Result.Right)),
		),
	))).Attr("data-step", scene.Number)
	for _, hook := range scene.Hooks {
		told.Attr(hook.Name, hook.Value)
	}
	checking := parts.Status(pg.Controller, truth.State, "Solving the game, to see if that is right")
	return w.El("div.telling", head, told, checking)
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

// currentNode is the board and the numbers of the node that the step is about, large.
func currentNode(scene *search.Scene) app.UI {
	if scene == nil {
		return w.Nothing()
	}
	var boards, facts []app.UI
	for _, board := range scene.Boards {
		boards = append(boards, w.DescribedPicture(board, w.MediumPicture))
	}
	for _, fact := range scene.Facts {
		look := w.Pick(fact.Tint != 0, w.Tint(fact.Tint), "")
		facts = append(facts, w.El("div", w.Text("dt"+look, fact.Name), w.Text("dd"+look, fact.Value)))
	}
	return w.Hooked("current-node", w.Group("div.current-node", "The current node",
		w.El("div.boards", boards...), w.El("dl", facts...),
	))
}

// pseudocode lights the line that the step is at.
func pseudocode(l link.Link, scene *search.Scene) app.UI {
	if !l.Pseudocode || scene == nil {
		return w.Nothing()
	}
	var lines []app.UI
	for i, text := range scene.Pseudocode {
		line := w.Text("li", text)
		if i == scene.Lit {
			line.Attr("aria-current", "step")
		}
		lines = append(lines, line)
	}
	return w.Hooked("listing", w.Group("div.pseudocode", "Pseudocode", w.El("ol", lines...))).Attr("tabindex", 0)
}
