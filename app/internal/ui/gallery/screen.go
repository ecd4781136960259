// Package gallery is the screen that lists boards.
package gallery

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// Screen lists boards, a page at a time.
var Screen = screen.Screen{Draw: draw}

func draw(pg *screen.Page) app.UI {
	l := pg.Link
	if !l.Exhaustive() {
		refusal := parts.TooLarge("There is a gallery", l.Rules)
		return w.El("div.stack", w.Heading(galleryTitle(l.Query.Scope)), refusal, parts.Rules(pg.Controller, l))
	}
	task, text := pg.GalleryPage(), pg.GalleryText()
	page, tiles := task.Result, w.Nothing()
	if task.Has {
		tiles = &galleryTiles{
			Controller: pg.Controller, Rules: l.Rules, Sort: l.Query.Sort, Find: l.Find, Items: page.Items,
		}
	}
	delivering := pg.Delivering()
	return w.El("div.gallery",
		w.El("div.intro", w.Heading(galleryTitle(l.Query.Scope)), galleryScope(l, page), parts.UnusualRules(l)),
		&galleryControls{Controller: pg.Controller, Rules: l.Rules, Query: l.Query, Embed: l.Embed},
		w.El("div.row.spread.summary", selectedCount(task), exports(pg.Controller, l, pg.GalleryDownload())),
		w.Shows("page", strconv.Itoa(max(l.Page, 1)), w.El("div.stack",
			parts.Status(pg.Controller, task.State, "Listing boards"),
			parts.Status(pg.Controller, delivering, "Writing the list"),
			w.When(text.Job != delivering.Job, parts.Status(pg.Controller, text.State, "Writing the text")),
			w.When(task.Has, notFound(l, page)),
			w.When(text.Has, listAsText(text.Result)),
			tiles,
		)),
		&galleryPager{
			Controller: pg.Controller, Listing: job.Selecting{Rules: l.Rules, Query: l.Query},
			Page: w.Pick(task.Has, page.Number, max(l.Page, 1)), Pages: page.Pages,
		},
	)
}

func galleryTitle(scope engine.Scope) string {
	switch {
	case scope.PastWins && scope.AllImages:
		return "Every board, ignoring wins"
	case scope.PastWins:
		return "Every different board, ignoring wins"
	case scope.AllImages:
		return "Every board that a game can reach"
	}
	return "Every really different board"
}

func galleryScope(l link.Link, page gallery.Page) app.UI {
	counts := ""
	if page.InScope > 0 {
		counts = fmt.Sprintf("%s, %s without the empty one. ",
			words.Count(page.InScope, "board"), words.Number(page.InScope-1))
	}
	assigned := l.Rules.First == engine.X && !l.Embed
	if !l.Query.Scope.AllImages && !l.Embed {
		counts = "Boards that are turns or flips of each other count as one. " + counts
	}
	legend := fmt.Sprintf(" Under a board, FIRST means that %v wins with best play.", l.Rules.First)
	return w.El("p.lead",
		app.Text(counts+l.Rules.First.String()+" moves first"+w.Pick(assigned, ", as in ", "")),
		w.When(assigned, parts.AboutAssignment(l, "the counting assignment")),
		app.Text("."+w.Pick(l.Embed, "", legend)),
	)
}

func selectedCount(page job.Task[gallery.Page]) app.UI {
	if !page.Has {
		return w.Live(w.El("p"))
	}
	// The style sheet adds the commas, so that a script reads bare digits.
	var thousands []app.UI
	for digits := range strings.SplitSeq(words.Number(page.Result.Selected), ",") {
		thousands = append(thousands, w.Text("span", digits))
	}
	unit := w.Pick(page.Result.Selected == 1, " board selected", " boards selected")
	return w.Live(w.El("p", w.Hooked("count", w.El("b.thousands", thousands...)), app.Text(unit)))
}

func exports(ctl *screen.Controller, l link.Link, download state.Download) app.UI {
	return w.El("div.row.no-print",
		parts.Menu(ctl, link.FormatParam, "Format", link.Formats, l.Format),
		w.Button("download", "Download", ctl.Sends(download)).Class("primary"),
		w.Button("copy-list", "Copy", ctl.Sends(state.CopyList{})),
		w.When(!l.Embed, parts.SaveMenu(ctl, link.GalleryFigure)),
		parts.Switch(ctl, link.AsTextParam, "Show as text", l.AsText, true),
	)
}

func notFound(l link.Link, page gallery.Page) app.UI {
	sought := func(item gallery.Item) bool { return l.Game().Format(item.Board) == l.Find }
	found := slices.ContainsFunc(page.Items, sought)
	sentence := words.Say("The board ", words.Board(l.Find), " is not in this selection.")
	return w.When(l.Find != "" && l.Page == 0 && !found, w.Prose("p.notice", sentence))
}

// listAsText is also the way to get the list out of a frame that may not download.
func listAsText(list job.Text) app.UI {
	rest := "These are the first " + words.Number(job.TextLimit) + ". The download has them all."
	return w.Shows("text", "", w.El("div.stack.as-text",
		w.ReadOnlyText("list-text", "The selected boards as text", list.Text, 12),
		w.When(!list.Complete, w.Text("p.aside", rest)),
	))
}

// galleryPager stays while the next page is on its way, so that it keeps the focus.
type galleryPager struct {
	app.Compo
	*screen.Controller
	// Pages is 0 until the page has come.
	Page, Pages int
	Listing     job.Selecting
	// lastPages is the number of pages of lastListing.
	lastPages   int
	lastListing job.Selecting
}

func (p *galleryPager) Render() app.UI {
	if p.Pages > 0 || p.Listing != p.lastListing {
		p.lastPages, p.lastListing = p.Pages, p.Listing
	}
	turn := func(page int) w.Handler { return p.Sets(link.PageParam.To(page)) }
	return w.Pager("Pages of boards", p.Page, p.lastPages, turn)
}
