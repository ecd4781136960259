package ui

import (
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
)

// galleryTiles is one page of boards. It is written as one piece of HTML, all of
// it Tictac's own text, since building it element by element takes three times as long.
type galleryTiles struct {
	app.Compo
	Props
}

func (t *galleryTiles) Render() app.UI {
	items := t.Screen.Task(job.ListPage).Result.Page.Items
	if len(items) == 0 {
		return text("p.notice", "No board fits these filters.")
	}
	parts := []string{`<div role="group" aria-label="Boards" class="tiles`, pick(t.Screen.Link.Rules.Size() > 12, " long", ""), `">`}
	for _, item := range items {
		parts = t.appendTile(parts, item)
	}
	return el("div", app.Raw(strings.Join(append(parts, "</div>"), "")))
}

func (t *galleryTiles) appendTile(parts []string, item gallery.Item) []string {
	l, cells := t.Screen.Link, strings.ReplaceAll(item.Board, "/", "")
	sortKey := ""
	switch l.Query.Sort {
	case gallery.ByImages:
		sortKey = "<small>" + words.Count(item.Images, "image") + "</small>"
	case gallery.ByMarks:
		sortKey = "<small>" + words.Count(len(cells)-strings.Count(cells, "."), "mark") + "</small>"
	}
	return append(parts,
		`<a data-testid="gallery-item" class="tile`, pick(item.Board == l.Find, " marked found", ""), `" data-board="`, cells,
		`" href="`, html.EscapeString(state.BoardLink(l.Rules, item.Board).Encode()), `">`,
		inline(figure.Drawing{Board: item.Board, Completed: item.Lines}, smallPicture),
		"<code>", cells, `</code> <span class="tag `, verdictTint(l.Rules, item.Value.Verdict)[1:], `">`, shortVerdict(item.Value), "</span> ", sortKey, "</a>",
	)
}
