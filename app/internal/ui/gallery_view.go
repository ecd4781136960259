package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// galleryView lists boards, a page at a time.
type galleryView struct {
	app.Compo
	Props
	// pages is kept while the next page is on its way, so the pager keeps the focus.
	pages int
}

func (v *galleryView) Render() app.UI {
	s := v.Screen
	if !s.Link.Exhaustive() {
		return el("div.stack", s.heading(), s.tooLarge("There is a gallery"), s.rulesPicker())
	}
	page := s.Task(job.ListPage).Result.Page
	number, tiles := max(s.Link.Page, 1), nothing()
	if page != nil {
		number, v.pages = page.Number, page.Pages
		tiles = &galleryTiles{Props: s.showing(s.Task(job.ListPage).ID)}
	}
	return el("div.gallery",
		el("div.intro", s.heading().Text(v.title()), text("p.lead", v.scope(page)), s.unusualRules()),
		&galleryControls{Props: v.Props},
		el("div.row.spread.summary", v.count(page), v.exports()),
		el("div.stack",
			s.status(job.ListPage, "Listing boards"),
			s.status(job.ExportList, "Writing the file"),
			s.status(job.ListText, "Writing the text"),
			v.notFound(page),
			v.asText(),
		),
		tiles,
		text("p.aside", "“FIRST in 5” counts plies: the moves of both players until the game is won."),
		s.pager("Pages of boards", number, v.pages, func(page int) state.Action { return state.Set{Name: "page", Value: strconv.Itoa(page)} }),
	)
}

func (v *galleryView) title() string {
	switch scope := v.Screen.Link.Query.Scope; {
	case scope.PastWins && scope.AllImages:
		return "Every board, ignoring wins"
	case scope.PastWins:
		return "Every different board, ignoring wins"
	case scope.AllImages:
		return "Every legal board"
	}
	return titles[state.GalleryView]
}

func (v *galleryView) scope(page *gallery.Page) string {
	first := v.Screen.Link.Rules.First
	starts := fmt.Sprintf("%v moves first%s.", first, pick(first == engine.X, ", as in the assignment", ""))
	if page == nil {
		return starts
	}
	return fmt.Sprintf("%s, %s without the empty one. %s", words.Count(page.InScope, "board"), words.Number(page.InScope-1), starts)
}

func (v *galleryView) count(page *gallery.Page) app.UI {
	if page == nil {
		return el("p").Attr("role", "status")
	}
	// The style sheet adds the commas, so that a script reads bare digits.
	var thousands []app.UI
	for digits := range strings.SplitSeq(words.Number(page.Selected), ",") {
		thousands = append(thousands, text("span", digits))
	}
	return el("p", hooked("count", el("b.thousands", thousands...)), app.Text(pick(page.Selected == 1, " board selected", " boards selected"))).Attr("role", "status")
}

var formats = []option{{"spaces", "Text, as assigned"}, {"dots", "Text with dots"}, {"csv", "CSV with verdicts"}}

func (v *galleryView) exports() app.UI {
	s := v.Screen
	return el("div.row.no-print",
		s.parameterMenu("format", "Format", formats, int(s.Link.Format)),
		hooked("download", s.button("Download", state.SaveList{})).Class("primary"),
		hooked("copy-list", s.button("Copy", state.CopyList{})),
		s.flag("text", "Show as text", s.Link.AsText),
	)
}

func (v *galleryView) notFound(page *gallery.Page) app.UI {
	l := v.Screen.Link
	missing := page != nil && l.Find != "" && l.Page == 0 && !slices.ContainsFunc(page.Items, func(item gallery.Item) bool { return item.Board == l.Find })
	return when(missing, prose("p.notice", words.Say("The board ", words.Board(l.Find), " is not in this selection.")))
}

// asText is also the way to get the list out of a frame that may not download.
func (v *galleryView) asText() app.UI {
	list := v.Screen.Task(job.ListText).Result.Text
	if list == nil || !v.Screen.Link.AsText {
		return nothing()
	}
	return el("div.stack",
		readOnlyText("list-text", "The selected boards as text", list.Text, 12),
		when(!list.Complete, text("p.aside", "These are the first "+words.Number(job.TextLimit)+". The download has them all.")),
	)
}
