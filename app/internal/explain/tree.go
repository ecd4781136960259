package explain

import (
	"context"
	"slices"

	"tictac/app/internal/position"
	"tictac/engine"
)

// Node is a position in a drawn game tree.
type Node struct {
	// Path leads from the root to the node.
	Path  position.Path
	Board engine.Board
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

func nodeAt(p engine.Position, path position.Path, by position.Branch) Node {
	return Node{Path: path, Board: p.Board(), Cell: by.Cell, Twins: by.Twins, Over: p.Moves() == 0}
}

// Tree returns the game tree below a position, with the children of the root and
// of every node whose path is in open.
func Tree(
	ctx context.Context, solver *engine.Solver, p engine.Position, open []position.Path, merge bool,
) (Node, error) {
	var grow func(node *Node, p engine.Position) error
	grow = func(node *Node, p engine.Position) error {
		moves, err := Moves(ctx, solver, p)
		if err != nil {
			return err
		}
		best := Best(p, moves)
		for _, by := range position.AppendBranches(nil, p, merge) {
			next := position.After(p, by.Cell)
			child := nodeAt(next, node.Path.Then(by.Cell), by)
			i := slices.IndexFunc(moves, func(move engine.Move) bool { return move.Cell == by.Cell })
			child.Value = moves[i].Value
			child.Best = best.Has(by.Cell) && best != p.Moves()
			if slices.Contains(open, child.Path) {
				if err := grow(&child, next); err != nil {
					return err
				}
			}
			node.Children = append(node.Children, child)
		}
		return nil
	}
	root := nodeAt(p, "", position.Branch{Twins: 1})
	var err error
	if root.Value, err = solver.Solve(ctx, p); err == nil {
		err = grow(&root, p)
	}
	return root, err
}
