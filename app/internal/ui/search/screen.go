// Package search is the screen that shows a search step by step.
package search

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
)

// Screen is a search at one step. Its theatre fills the window, and the tables are below.
var Screen = screen.Screen{Draw: draw, Key: stepper.Key}

func draw(pg *screen.Page) app.UI {
	l := pg.Link
	if illegal := explain.Illegality(l.Game(), l.Board); illegal != nil && l.Numbers == "" {
		return noSearch(pg.Controller, l, illegal.Error())
	}
	scene, detail := pg.SearchScene(), ""
	drawn := w.El("div.search-tree.waiting", parts.Status(pg.Controller, pg.Search().State, "Running the search"))
	if scene != nil {
		detail = scene.Detail
		tree := &searchTree{Page: pg, Scene: scene, Request: l.SearchRequest(), Open: l.Open, Shared: l.Pseudocode}
		drawn = w.El("div.search-tree", tree)
	}
	theatre := w.El("section.theatre",
		// The step is left out, so that stepping does not draw the choices again.
		&choices{Controller: pg.Controller, Link: unstepped(l), Detail: detail},
		w.El("div.narration"+w.Pick(l.Depth > 0, ".estimating", ""), narration(pg, scene), currentNode(scene)),
		w.El("div.search-stage", drawn, extra(pg, extras[l.Algorithm].Beside), pseudocode(l, scene)),
		player(pg, scene),
	)
	below := w.Nothing()
	if !l.Embed {
		theatre, below = w.OpensOn(theatre), searchNotes(pg)
	}
	return w.El("div.search-view", w.Shows("search", l.Encode(), theatre), below)
}

func unstepped(l link.Link) link.Link { return l.With(link.WalkParam.To(1), link.OpenParam.To("")) }

func noSearch(ctl *screen.Controller, l link.Link, reason string) app.UI {
	return w.El("div.stack",
		w.Heading("Watch a search"),
		w.Error("No game reaches this board, so there is nothing to search. "+words.Capital(reason)+"."),
		w.DescribedPicture(position.Drawing(l.Game(), l.Board), w.MediumPicture),
		w.El("p", changeBoard(l)),
		parts.Rules(ctl, l),
	)
}

func changeBoard(l link.Link) app.UI {
	to := link.ToBoard(l.Rules, l.Board)
	return w.Hooked("change-board", parts.LinkTo("", to, app.Text("Change the board")))
}
