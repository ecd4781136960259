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
	partial bool
}

// firstTiles fill a wide screen's first rows.
const firstTiles = 14

// OnInit decides to draw a page from the worker in two steps, so that neither holds
// the page for long. One that must be scrolled to a place is needed whole.
func (t *galleryTiles) OnInit() {
	s := t.Screen
	t.partial = !s.Task(job.ListPage).Request.Quick() && !s.returning && s.Link.Find == ""
}

func (t *galleryTiles) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	if t.partial {
		ctx.After(2*oneFrame, func(app.Context) { t.partial = false })
	}
}

func (t *galleryTiles) Render() app.UI {
	items := t.Screen.Task(job.ListPage).Result.Page.Items
	if t.partial {
		items = items[:min(len(items), firstTiles)]
	}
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
