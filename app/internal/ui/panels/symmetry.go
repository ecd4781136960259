package panels

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/illustrate"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/engine"
)

// symmetryPanel shows what the board turns and flips into.
func symmetryPanel(pg *screen.Page) app.UI {
	game := pg.Link.Game()
	board, _ := pg.Board()
	images := explain.Images(game, board)
	var items []app.UI
	for _, image := range images {
		var names []app.UI
		for _, symmetry := range image.By {
			names = append(names, w.Text("span", illustrate.SymmetryName(symmetry)))
		}
		written := game.Format(image.Board)
		to := link.ToBoard(pg.Link.Rules, image.Board)
		to.Show = link.SymmetryPanel
		items = append(items, w.El("li", w.Hooked("image", parts.LinkTo(".tile"+w.Pick(image.Canonical, ".marked", ""), to,
			w.Picture(position.Drawing(game, image.Board), w.SmallPicture),
			w.Text("code", strings.ReplaceAll(written, "/", "")),
			w.When(image.Canonical, w.Text("b.badge", "Canonical")),
			w.El("small.names", names...),
		)).Attr("data-canonical", image.Canonical)))
	}
	said := fmt.Sprintf("Turns and flips give %d images of this board. They play the same, so the gallery lists "+
		"only the canonical one, whose text sorts first (dot, O, X).", len(images))
	return w.El("div.stack.roomy",
		w.Text("p", w.Pick(len(images) == 1, "No turn or flip changes this board.", said)),
		w.El("ul.tiles", items...),
		w.El("div.row.spread", galleryLink(pg, board), parts.SaveMenu(pg.Controller, link.ImagesFigure)),
	)
}

func galleryLink(pg *screen.Page, board engine.Board) app.UI {
	if _, legal := pg.Position(); !legal {
		return w.Text("p.aside", "This board is invalid, so the gallery does not list it.")
	} else if !pg.Link.Exhaustive() {
		return parts.TooLarge("There is a gallery", pg.Link.Rules)
	}
	canonical, _ := pg.Link.Game().Canonical(board)
	to := link.ToGallery(pg.Link.Rules, gallery.Query{})
	to.Find = pg.Link.Game().Format(canonical)
	find := parts.LinkTo("", to, app.Text("Find the canonical board in the gallery"))
	return w.El("p", w.Hooked("find-in-gallery", find))
}
