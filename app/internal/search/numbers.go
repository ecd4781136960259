package search

import (
	"cmp"
	"strconv"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

// A numberGame is a tree of numbers as the searcher sees it. A move is the index of a child.
type numberGame struct{}

func (numberGame) leaf(t *numbers.Tree, _ int) (Score, bool) { return Score(t.Value), t.IsLeaf() }

func (numberGame) branches(t *numbers.Tree, _ int) ([]position.Branch, error) {
	return numberPlace{Tree: t}.branches(), nil
}

func (numberGame) after(t *numbers.Tree, by engine.Cell) *numbers.Tree { return t.Children[by] }
func (numberGame) maximises(_ *numbers.Tree, depth int) bool           { return depth%2 == 0 }
func (numberGame) checkIn(int) error                                   { return nil }

// key is never asked for: no node of such a tree is met twice.
func (numberGame) key(*numbers.Tree) (none engine.Board) { return none }

// A numberPlace is a node of a tree of numbers in a recorded search.
type numberPlace struct {
	*numbers.Tree
	isMax bool
}

func (n numberPlace) branches() (list []position.Branch) {
	for i := range n.Children {
		list = append(list, position.Branch{Cell: engine.Cell(i), Twins: 1})
	}
	return list
}

func (n numberPlace) after(by engine.Cell) place { return numberPlace{n.Children[by], !n.isMax} }
func (n numberPlace) maximises() bool            { return n.isMax }
func (numberPlace) given() bool                  { return true }
func (numberPlace) arithmetic() *Arithmetic      { return nil }
func (n numberPlace) request() Request           { return Request{Tree: n.String()} }
func (n numberPlace) identify(node *Node)        { node.Name = n.Name }

// level names nobody for a leaf, where nobody moves.
func (n numberPlace) level() (level figure.Level) {
	if !n.IsLeaf() {
		level.Name = n.mover()
	}
	return level
}

func (n numberPlace) decorate(card *figure.Node, _ *Node) {
	card.Corner = n.Name
	if n.IsLeaf() {
		card.Value = n.spell(Score(n.Value))
	}
}

// spell keeps the plus sign for infinity alone, as textbooks do.
func (numberPlace) spell(s Score) string {
	if s == Infinity {
		return s.String()
	}
	return s.Plain()
}

func (n numberPlace) mover() string              { return role(n.isMax) }
func (n numberPlace) player() string             { return n.mover() + " at " + n.Name }
func (n numberPlace) move(by engine.Cell) string { return n.after(by).name() }
func (numberPlace) meaning(Score) string         { return "" }

func (n numberPlace) name() string {
	if n.IsLeaf() {
		return "the leaf " + n.spell(Score(n.Value))
	}
	return n.Name
}

func (n numberPlace) lastMove(by engine.Cell) string { return cmp.Or(n.Children[by].Name, "that leaf") }

func (n numberPlace) spoken(by engine.Cell) string {
	return "move " + strconv.Itoa(int(by)+1) + ", " + n.name()
}

func (numberPlace) ending(Score) string { return "A leaf has no moves, so its number is its value." }
