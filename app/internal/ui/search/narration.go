package search

import (
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/search"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// isLong reports whether a sentence must be set smaller, so that the tree below it keeps its size.
// An estimate's two boards leave it less room.
func isLong(sentence string, estimating bool) bool {
	return utf8.RuneCountInString(sentence) > w.Pick(estimating, 150, 190)
}

// narration says what the step does, and is what a screen reader speaks.
func narration(pg *screen.Page, scene *search.Scene) app.UI {
	if scene == nil {
		return w.El("div.telling")
	}
	truth := pg.Truth()
	count := "Step " + words.Number(scene.Number) + " of " + words.Number(scene.Last) + " · " + scene.Count
	opinion := w.Text("strong"+w.Pick(truth.Result.Right, ".of-right", ".of-invalid"), " "+truth.Result.Sentence)
	look := w.Pick(scene.Landmark, ".landmark", "")
	if isLong(scene.Sentence+truth.Result.Sentence, pg.Link.Depth > 0) {
		look += ".long"
	}
	told := w.Live(w.Hooked("search", w.El("div.told",
		w.Hooked("search-count", w.Text("p.step-count", count)),
		w.El("p.sentence"+look,
			w.Hooked("search-sentence", w.El("span", w.UnbrokenFormulas(scene.Sentence)...)),
			w.When(truth.Has, w.Hooked("truth", opinion).Attr("data-right", truth.Result.Right)),
		),
	))).Attr("data-step", scene.Number)
	for _, hook := range scene.Hooks {
		told.Attr(hook.Name, hook.Value)
	}
	checking := parts.Status(pg.Controller, truth.State, "Solving the game, to see if that is right")
	return w.El("div.telling", told, checking)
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
