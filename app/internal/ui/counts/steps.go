package counts

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/ui/parts"
	w "tictac/app/internal/ui/widget"
	"tictac/app/internal/words"
	"tictac/engine"
)

// countSteps leads from all move sequences down to the really different boards.
type countSteps struct {
	Rules  engine.Rules
	Census *gallery.Census
}

func (c countSteps) list() app.UI {
	total, size := c.Census.Total, c.Rules.Size()
	removes := func(more, fewer uint64) string { return " That removes " + words.Number(more-fewer) + "." }
	return w.El("ol.steps",
		c.step(total.Sequences, "move sequences", nil, w.Nothing(),
			fmt.Sprintf("%v has %d cells to choose from, %v then has %d, and so on until the board is full, "+
				"even after a win. Count every sequence of 1 to %d moves.",
				c.Rules.First, size, c.Rules.First.Other(), size-1, size)),
		c.step(total.Boards, "boards", &engine.Scope{AllImages: true, PastWins: true}, c.transposition(),
			"Different orders of the same moves give the same board, so count each board once."+
				removes(total.Sequences, total.Boards)),
		c.step(total.Legal, "legal boards", &engine.Scope{AllImages: true}, c.unreachable(),
			"A game stops when someone completes a line, so drop the boards that need a move after that."+
				removes(total.Boards, total.Legal)),
		c.step(total.Canonical, "really different boards", &engine.Scope{}, c.images(),
			"Turning or flipping a board changes nothing about the game, so "+
				"keep one board of each such family: the first in alphabetical order."+removes(total.Legal, total.Canonical)),
	)
}

func (c countSteps) step(count uint64, name string, scope *engine.Scope, example app.UI, explanation string) app.UI {
	browse := w.Nothing()
	if scope != nil {
		to := link.ToGallery(c.Rules, gallery.Query{Scope: *scope, NoEmpty: true})
		browse = w.El("p.no-print", parts.LinkTo("", to, app.Text("Browse the "+words.Number(count)+" "+name)))
	}
	return w.El("li",
		w.El("h2", w.Hooked("step-count", w.Text("b.big", words.Number(count))), w.Text("span", " "+name)),
		w.El("div.stack", w.Text("p", explanation), browse),
		example,
	)
}

func example(caption string, pictures ...app.UI) app.UI {
	return w.El("figure", w.El("div.examples", pictures...), w.Text("figcaption.aside", caption))
}

func (c countSteps) transposition() app.UI {
	game := link.GameOf(c.Rules)
	pos, err := game.Position(c.Census.Transposed)
	if err != nil || pos == game.Start() {
		return w.Nothing()
	}
	board, moves := game.Format(pos.Board()), explain.History(pos)
	backwards := []engine.Cell{moves[2], moves[1], moves[0]}
	return example("Two orders, one board",
		w.DescribedPicture(figure.Drawing{Board: board, Numbers: moves}, w.SmallPicture+24),
		w.DescribedPicture(figure.Drawing{Board: board, Numbers: backwards}, w.SmallPicture+24),
	)
}

func (c countSteps) unreachable() app.UI {
	game, board := link.GameOf(c.Rules), c.Census.Unreachable
	if board.Marks() == 0 {
		return w.Nothing()
	}
	picture := w.DescribedPicture(position.Drawing(game, board), w.SmallPicture+24)
	return example("Here "+explain.Illegality(game, board).Error(), picture)
}

func (c countSteps) images() app.UI {
	if c.Census.Asymmetric.Marks() == 0 {
		return w.Nothing()
	}
	game := link.GameOf(c.Rules)
	var pictures []app.UI
	for _, image := range explain.Images(game, c.Census.Asymmetric) {
		picture := w.DescribedPicture(figure.Drawing{Board: game.Format(image.Board)}, w.TinyPicture)
		pictures = append(pictures, picture.Class(w.Pick(image.Canonical, "kept", "")))
	}
	return example(fmt.Sprintf("These %d count as the boxed one", len(pictures)), pictures...)
}
