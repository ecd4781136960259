package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/explain"
	"tictac/app/internal/figure"
	"tictac/app/internal/gallery"
	"tictac/app/internal/state"
	"tictac/app/internal/words"
	"tictac/engine"
)

// countSteps leads from all move sequences down to the really different boards.
type countSteps struct {
	app.Compo
	Rules  engine.Rules
	Census *gallery.Census
}

func (c *countSteps) Render() app.UI {
	total, size := c.Census.Total, c.Rules.Size()
	removes := func(more, fewer uint64) string { return " That removes " + words.Number(more-fewer) + "." }
	return el("ol.steps",
		c.step(total.Sequences, "move sequences", nil, nothing(),
			fmt.Sprintf("%v has %d cells to choose from, %v then has %d, and so on until the board is full, even after a win. Count every sequence of 1 to %d moves.",
				c.Rules.First, size, c.Rules.First.Other(), size-1, size)),
		c.step(total.Boards, "boards", &engine.Scope{AllImages: true, PastWins: true}, c.transposition(),
			"Different orders of the same moves give the same board, so count each board once."+removes(total.Sequences, total.Boards)),
		c.step(total.Legal, "legal boards", &engine.Scope{AllImages: true}, c.unreachable(),
			"A game stops when someone completes a line, so drop the boards that need a move after that."+removes(total.Boards, total.Legal)),
		c.step(total.Canonical, "really different boards", &engine.Scope{}, c.images(),
			"Turning or flipping a board changes nothing about the game, so keep only the image whose string sorts first."+removes(total.Legal, total.Canonical)),
	)
}

func (c *countSteps) step(count uint64, name string, scope *engine.Scope, example app.UI, explanation string) app.UI {
	browse := nothing()
	if scope != nil {
		browse = el("p.no-print", link("", state.GalleryLink(c.Rules, gallery.Query{Scope: *scope, NoEmpty: true}), app.Text("Browse the "+words.Number(count)+" "+name)))
	}
	return el("li",
		el("h2", hooked("step-count", text("b.big", words.Number(count))), text("span", " "+name)),
		el("div.stack", text("p", explanation), browse),
		example,
	)
}

func example(caption string, pictures ...app.UI) app.UI {
	return el("figure", el("div.examples", pictures...), text("figcaption.aside", caption))
}

func (c *countSteps) transposition() app.UI {
	board := c.Census.Transposed
	if board == "" {
		return nothing()
	}
	link := state.BoardLink(c.Rules, board)
	position, _ := link.Game().Position(link.Board)
	moves := explain.History(position)
	return example("Two orders, one board",
		describedPicture(figure.Drawing{Board: board, Numbers: moves}, smallPicture+24),
		describedPicture(figure.Drawing{Board: board, Numbers: []engine.Cell{moves[2], moves[1], moves[0]}}, smallPicture+24),
	)
}

func (c *countSteps) unreachable() app.UI {
	board := c.Census.Unreachable
	if board == "" {
		return nothing()
	}
	link := state.BoardLink(c.Rules, board)
	return example("Here "+explain.Illegality(link.Game(), link.Board).Error(), describedPicture(drawingOf(link.Game(), board), smallPicture+24))
}

func (c *countSteps) images() app.UI {
	if c.Census.Asymmetric == "" {
		return nothing()
	}
	link := state.BoardLink(c.Rules, c.Census.Asymmetric)
	var pictures []app.UI
	for _, image := range explain.Images(link.Game(), link.Board) {
		pictures = append(pictures, describedPicture(figure.Drawing{Board: link.Game().Format(image.Board)}, tinyPicture).Class(pick(image.Canonical, "kept", "")))
	}
	return example(fmt.Sprintf("These %d count as one: the first", len(pictures)), pictures...)
}
