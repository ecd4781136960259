package gallery

import (
	"fmt"
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// galleryTiles is one page of boards. It is written as one piece of HTML, all of
// it Tictac's own text, since building it element by element takes three times as long.
type galleryTiles struct {
	app.Compo
	*screen.Controller
	Rules   engine.Rules
	Sort    gallery.SortKey
	Find    string
	Items   []gallery.Item
	partial bool
}

// firstTiles fill a wide screen's first rows.
const firstTiles = 14

// OnInit decides to draw larger boards in two steps, so that neither holds the page for long.
func (t *galleryTiles) OnInit() { t.partial = t.Rules.Size() > 9 }

func (t *galleryTiles) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	if t.partial {
		ctx.After(2*w.OneFrame, func(ctx app.Context) {
			t.partial = false
			ctx.Defer(func(app.Context) { t.Grown() })
		})
	}
}

func (t *galleryTiles) Render() app.UI {
	items := t.Items
	if t.partial {
		items = items[:min(len(items), firstTiles)]
	}
	if len(items) == 0 {
		return w.Text("p.notice", "No board fits these filters.")
	}
	look := w.Pick(t.Rules.Size() > 12, " long", "")
	busy := w.Pick(t.partial, ` aria-busy="true"`, "")
	pieces := []string{`<div role="group" aria-label="Boards" class="tiles fills`, look, `"`, busy, ">"}
	for _, item := range items {
		pieces = t.appendTile(pieces, item)
	}
	return w.El("div", app.Raw(strings.Join(append(pieces, "</div>"), "")))
}

func (t *galleryTiles) appendTile(pieces []string, item gallery.Item) []string {
	written := link.GameOf(t.Rules).Format(item.Board)
	cells := strings.ReplaceAll(written, "/", "")
	sortKey := ""
	switch {
	case t.Sort == gallery.ByImages:
		sortKey = fmt.Sprint("1 of ", item.Images, " alike")
	case t.Sort == gallery.ByMarks:
		sortKey = words.Count(item.Board.Marks(), "cell") + " filled"
	case t.Sort == gallery.ByPlies && item.Value.Plies != engine.NoPlies:
		sortKey = words.Count(item.Value.Plies, "move") + " in all"
	}
	return append(pieces,
		`<a data-testid="gallery-item" class="tile`, w.Pick(written == t.Find, ` marked found" data-opens="true`, ""),
		`" data-board="`, cells, `" href="`, html.EscapeString(link.ToBoard(t.Rules, item.Board).Encode()), `">`,
		w.Inline(figure.Drawing{Board: written, Completed: item.Lines}, w.SmallPicture),
		"<code>", cells, `</code> <span class="tag `, w.VerdictTint(t.Rules, item.Value.Verdict)[1:], `">`,
		item.Value.Verdict.String(), `<span class="length">`, w.WinLength(item.Value), "</span></span> ",
		w.Pick(sortKey == "", "", "<small>"+sortKey+"</small>"), "</a>",
	)
}
