package search

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/search"
	"tictac/app/internal/search/mcts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// An algorithm needs a row in extras only for controls or tables of its own.
var extras = map[search.Algorithm]struct {
	// Settings go in the popup of that name, Beside next to the tree, and Notes under the theatre.
	Settings, Beside, Notes func(*screen.Page) app.UI
}{
	search.Minimax:   {Settings: depthFirstSettings, Notes: depthFirstNotes},
	search.AlphaBeta: {Settings: depthFirstSettings, Notes: depthFirstNotes},
	mcts.Name:        {Settings: monteCarloSettings, Beside: monteCarloMoves, Notes: monteCarloNotes},
}

func extra(pg *screen.Page, draw func(*screen.Page) app.UI) app.UI {
	if draw == nil {
		return w.Nothing()
	}
	return draw(pg)
}
