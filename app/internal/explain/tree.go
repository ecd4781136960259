package explain

import (
	"context"
	"slices"

	"tictac/engine"
)

// Node is a position in a drawn game tree.
type Node struct {
	// Path leads from the root to the node.
	Path  Path
	Board string
	// Cell is the move that made the position; it means nothing at the root.
	Cell engine.Cell
	// Twins counts the symmetric moves that the node stands for, itself included.
	Twins int
	Over  bool
	Value engine.Value
	// Best marks the best moves, unless all are equally good.
	Best     bool
	Children []Node `json:",omitempty"`
}

// A branch is a move, and how many symmetric moves it stands for.
type branch struct {
	cell  engine.Cell
	twins int
}

// branches lists a position's moves in reading order. With merge, a move that
// gives an image of an earlier move's board is counted with that move.
func branches(p engine.Position, merge bool) []branch {
	list := make([]branch, 0, p.Moves().Len())
	var seen []engine.Board
	for cell := range p.Moves().All() {
		if merge {
			canonical, _ := p.Game().Canonical(p.Board().With(cell, p.Turn()))
			if i := slices.Index(seen, canonical); i >= 0 {
				list[i].twins++
				continue
			}
			seen = append(seen, canonical)
		}
		list = append(list, branch{cell, 1})
	}
	return list
}

func nodeAt(p engine.Position, path Path, by branch) Node {
	return Node{Path: path, Board: p.Game().Format(p.Board()), Cell: by.cell, Twins: by.twins, Over: p.Moves() == 0}
}

// Tree returns the game tree below a position, with the children of the root and
// of every node whose path is in open.
func Tree(ctx context.Context, solver *engine.Solver, p engine.Position, open []Path, merge bool) (Node, error) {
	var grow func(node *Node, p engine.Position) error
	grow = func(node *Node, p engine.Position) error {
		moves, err := Moves(ctx, solver, p)
		if err != nil {
			return err
		}
		best := Best(p, moves)
		for _, by := range branches(p, merge) {
			next := After(p, by.cell)
			child := nodeAt(next, node.Path.Then(by.cell), by)
			i := slices.IndexFunc(moves, func(move engine.Move) bool { return move.Cell == by.cell })
			child.Value = moves[i].Value
			child.Best = best.Has(by.cell) && best != p.Moves()
			if slices.Contains(open, child.Path) {
				if err := grow(&child, next); err != nil {
					return err
				}
			}
			node.Children = append(node.Children, child)
		}
		return nil
	}
	root := nodeAt(p, "", branch{twins: 1})
	var err error
	if root.Value, err = solver.Solve(ctx, p); err == nil {
		err = grow(&root, p)
	}
	return root, err
}
