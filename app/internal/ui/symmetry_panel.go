package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// symmetryPanel shows what the board turns and flips into.
func symmetryPanel(m *state.Model) app.UI {
	game := m.Link.Game()
	board, _ := m.Board()
	images := explain.Images(game, board)
	var items []app.UI
	for _, image := range images {
		var names []app.UI
		for _, symmetry := range image.By {
			names = append(names, w.Text("span", state.SymmetryName(symmetry)))
		}
		written := game.Format(image.Board)
		to := link.ToBoard(m.Link.Rules, written)
		to.Show = link.SymmetryPanel
		items = append(items, w.El("li", w.Hooked("image", linkTo(".tile"+w.Pick(image.Canonical, ".marked", ""), to,
			w.Picture(w.DrawingOf(game, written), w.SmallPicture),
			w.Text("code", strings.ReplaceAll(written, "/", "")),
			w.When(image.Canonical, w.Text("b.badge", "Canonical")),
			w.El("small.names", names...),
		)).Attr("data-canonical", image.Canonical)))
	}
	return w.El("div.stack.roomy",
		w.Text("p.lead", fmt.Sprintf("The %d symmetries of the grid give %s. "+
			"The canonical one is the one whose string sorts first, with blank before O before X.",
			len(game.Symmetries()), words.Count(len(images), "different board"))),
		w.El("ul.tiles", items...),
		w.El("div.row.spread", galleryLink(m, board), saveMenu(state.ImagesFigure)),
	)
}

func galleryLink(m *state.Model, board engine.Board) app.UI {
	if _, legal := m.Position(); !legal {
		return w.Text("p.aside", "This board is invalid, so the gallery does not list it.")
	} else if !m.Link.Exhaustive() {
		return tooLarge("There is a gallery", m.Link.Rules)
	}
	canonical, _ := m.Link.Game().Canonical(board)
	to := link.ToGallery(m.Link.Rules, gallery.Query{})
	to.Find = m.Link.Game().Format(canonical)
	return w.El("p", w.Hooked("find-in-gallery", linkTo("", to, app.Text("Find the canonical board in the gallery"))))
}
