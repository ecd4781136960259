package mcts

import (
	"fmt"

	"tictac/app/internal/figure"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// figure draws the root's moves, and those of each node that the round has passed through.
func (s step) figure() figure.Tree {
	const stageRows, mostColumns = 3, 9
	root := s.boards[0]
	tree := figure.Tree{
		Root: card(root, "", Tally{}), Detailed: true, Stacked: true, RoomUnder: true,
		Stage: figure.Stage{Columns: max(1, min(root.Moves().Len(), mostColumns)), Rows: stageRows},
	}
	tree.Root.Value, tree.Root.Tint, tree.Root.Detail = "", engine.Empty, words.Count(s.done, "visit")
	parent := tree.Root
	for depth := range s.rows {
		parent = s.addRow(parent, depth)
	}
	for depth, mark := 0, root.Turn(); depth <= len(s.rows); depth, mark = depth+1, mark.Other() {
		tree.Levels = append(tree.Levels, figure.Level{Name: mark.String(), Below: "to move", Tint: mark})
	}
	return tree
}

// addRow gives a node its children, and returns the one that the round went on to.
func (s step) addRow(parent *figure.Node, depth int) (next *figure.Node) {
	p, lowest := s.boards[depth], depth == len(s.rows)-1
	moves, above := p.Moves(), position.PathOf(s.way[:depth])
	// Every row of a deep way through a large board would be too much to draw.
	if depth > 0 && !lowest && p.Game().Rules().Size() > engine.MaxExhaustiveCells {
		moves = engine.CellsOf(s.way[depth])
	}
	chosen := favourite(s.rows[0]).Cell
	for cell := range moves.All() {
		tally := s.rows[depth][cell].Tally
		child := card(position.After(p, cell), above.Then(cell), tally)
		if s.phase == selection && lowest {
			child.Under = fmt.Sprintf("%.3f", s.priority(tally))
		}
		switch {
		case s.phase == choosing:
			child.Chosen, child.Starred = cell == chosen, cell == chosen
		case cell == s.way[depth]:
			next, child.Heavy, child.Current = child, true, lowest
		}
		if tally.Visits == 0 && child != next {
			child.Look = figure.Faint
		}
		parent.Children = append(parent.Children, child)
	}
	return next
}

func card(p engine.Position, path position.Path, tally Tally) *figure.Node {
	mover, spoken := p.Turn().Other(), "The root"
	node := &figure.Node{
		Drawing: position.Drawing(p.Game(), p.Board()), Tint: mover, Value: tally.SpellMean(), Detail: "untried",
	}
	if tally.Visits > 0 {
		node.Detail = words.Count(tally.Visits, "visit")
	}
	if cells := path.Cells(); cells != nil {
		cell := cells[len(cells)-1]
		node.Drawing.Focus = engine.CellsOf(cell)
		spoken = fmt.Sprintf("Depth %d, %v %s, %s, mean %s",
			len(cells), mover, position.CellName(p.Game().Rules(), cell), node.Detail, node.Value)
	}
	node.Attributes = []figure.Attribute{
		{Name: "data-testid", Value: "tree-node"}, {Name: "data-path", Value: string(path)},
		{Name: "role", Value: "img"}, {Name: "aria-label", Value: spoken},
	}
	return node
}
