package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/gallery"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// symmetryPanel shows what the board turns and flips into.
type symmetryPanel struct {
	app.Compo
	Props
}

func (p *symmetryPanel) Render() app.UI {
	s := p.Screen
	game := s.Link.Game()
	board, _ := s.Board()
	images := explain.Images(game, board)
	var items []app.UI
	for _, image := range images {
		var names []app.UI
		for _, symmetry := range image.By {
			names = append(names, text("span", symmetryName(symmetry)))
		}
		written := game.Format(image.Board)
		to := state.BoardLink(s.Link.Rules, written)
		to.Show = state.SymmetryPanel
		items = append(items, el("li", hooked("image", link(".tile"+pick(image.Canonical, ".marked", ""), to,
			picture(drawingOf(game, written), smallPicture),
			text("code", strings.ReplaceAll(written, "/", "")),
			when(image.Canonical, text("b.badge", "Canonical")),
			el("small.names", names...),
		)).Attr("data-canonical", image.Canonical)))
	}
	return el("div.stack.roomy",
		text("p.lead", fmt.Sprintf("The %d symmetries of the grid give %s. The canonical one is the one whose string sorts first, with blank before O before X.",
			len(game.Symmetries()), words.Count(len(images), "different board"))),
		el("ul.tiles", items...),
		p.galleryLink(board),
	)
}

func symmetryName(symmetry engine.Symmetry) string {
	return pick(symmetry == engine.Identity, "as it is", symmetry.String())
}

func (p *symmetryPanel) galleryLink(board engine.Board) app.UI {
	s := p.Screen
	if _, legal := s.Position(); !legal {
		return text("p.aside", "This board is invalid, so the gallery does not list it.")
	} else if !s.Link.Exhaustive() {
		return s.tooLarge("There is a gallery")
	}
	canonical, _ := s.Link.Game().Canonical(board)
	to := state.GalleryLink(s.Link.Rules, gallery.Query{})
	to.Find = s.Link.Game().Format(canonical)
	return el("p", hooked("find-in-gallery", link("", to, app.Text("Find the canonical board in the gallery"))))
}
