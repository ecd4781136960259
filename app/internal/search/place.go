package search

import (
	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/engine"
)

// A place is what a node of a recorded search stands for: a board, or a part of a tree of numbers.
type place interface {
	// branches lists the moves in the order of trying, as far as that is known without a solver.
	branches() []position.Branch
	after(by engine.Cell) place
	maximises() bool
	// given reports whether the tree is there before the search, and so is drawn from the first step.
	given() bool
	// arithmetic works out the estimate of a leaf that is not the end of the game.
	arithmetic() *Arithmetic
	// request names the place for [Request.root].
	request() Request

	identify(*Node)
	// decorate adds to a node's card what is particular to the place.
	decorate(card *figure.Node, n *Node)
	level() figure.Level

	wording
}

// A wording is how sentences speak of a place.
type wording interface {
	spell(Score) string
	// mover is who is to move, in a word, and player the same in full.
	mover() string
	player() string
	// name is the place itself, and move the one that a move leads to.
	name() string
	move(by engine.Cell) string
	// lastMove is a move that has just been searched.
	lastMove(by engine.Cell) string
	// spoken tells a screen reader which child this is.
	spoken(by engine.Cell) string
	// ending says why a leaf has its score.
	ending(Score) string
	// meaning is what the root's value says of the game, to follow that value in a sentence.
	meaning(Score) string
}

func role(maximises bool) string {
	if maximises {
		return "MAX"
	}
	return "MIN"
}
