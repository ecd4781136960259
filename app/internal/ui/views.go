package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
)

// A view is how one value of [link.View] is drawn.
type view struct {
	title string
	draw  func(*state.Model) app.UI
}

var views = [...]view{
	link.BoardView:   {"Judge a board", boardView},
	link.SearchView:  {"Watch a search", searchView},
	link.GalleryView: {"Every really different board", galleryView},
	link.CountsView:  {"How many boards are there?", countsView},
	link.CheckView:   {"Check a list or a solver", checkView},
	link.HelpView:    {"How to use Tictac", helpView},
}

// panels draw the explanation of a board for each value of [link.Panel].
var panels = [...]func(*state.Model) app.UI{
	link.WhyPanel:      ofLegalBoard(whyPanel),
	link.ProofPanel:    ofLegalBoard(proofPanel),
	link.SymmetryPanel: symmetryPanel,
	link.TreePanel:     ofLegalBoard(treePanel),
}

// These do not compile while the last view or panel is missing above.
var (
	_ [link.ViewCount]view                       = views
	_ [link.PanelCount]func(*state.Model) app.UI = panels
)
