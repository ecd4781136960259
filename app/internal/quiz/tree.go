package quiz

import (
	"tictac/app/internal/position"
	"tictac/app/internal/search"
	"tictac/engine"
)

// Tree is a question that is answered by doing a search by hand. It holds what the search did.
type Tree struct {
	Algorithm search.Algorithm
	// Numbers is the tree as a link writes it, or "" for the tree of the question's board.
	Numbers string
	// Nodes has the root first, and each node before those below it. They are known by their indices.
	Nodes []Node
	// Best is the child of the root that the search picks.
	Best int
}

// Node is one node of a [Tree].
type Node struct {
	// Name is a letter. Leaves have none.
	Name string
	// Board is empty in a tree of numbers. Move names the branch that leads here, as in "left" or "centre".
	Board    engine.Board
	Move     string
	Max      bool
	Children []int
	// Value is a leaf's own, or what the search hands up.
	Value search.Score
	// Entered and Settled are the steps that visit the node and that find its value. They are 0 if it is cut.
	Entered, Settled int
	// Before are the bounds as the parent comes to this branch, whether it then searches it or cuts it.
	// After are the node's own once it is done.
	Before, After Bounds
}

// Cut reports whether the search never comes to the node.
func (n Node) Cut() bool { return n.Entered == 0 }

// Player is MAX or MIN.
func (n Node) Player() string {
	if n.Max {
		return "MAX"
	}
	return "MIN"
}

// Bounds are α and β, and the nodes that set them.
type Bounds struct {
	search.Window
	AlphaFrom, BetaFrom int
}

// Leaves counts the leaves at or below a node.
func (t *Tree) Leaves(index int) (count int) {
	for _, child := range t.Nodes[index].Children {
		count += t.Leaves(child)
	}
	return max(1, count)
}

// newTree reads a question from the ends of two searches: minimax, which sees every node, and the one to do.
func newTree(algorithm search.Algorithm, whole, searched *search.Trace, rootIsMax bool) *Tree {
	t := &Tree{Algorithm: algorithm}
	t.add(whole.Unfolded(whole.Steps()).Root, searched.Unfolded(searched.Steps()).Root, rootIsMax)
	t.handDown(0, Bounds{Window: search.Window{Alpha: -search.Infinity, Beta: search.Infinity}})
	name := 'A'
	for row := []int{0}; len(row) > 0; row = row[1:] {
		if node := &t.Nodes[row[0]]; node.Children != nil {
			node.Name, name = string(name), name+1
			row = append(row, node.Children...)
		}
	}
	return t
}

// branchNames are by the number of branches. No question has more.
var branchNames = [...][]string{1: {"only"}, 2: {"left", "right"}, 3: {"left", "middle", "right"}}

// add appends a subtree, and returns its index. searched is nil below a cut.
func (t *Tree) add(whole, searched *search.Node, isMax bool) int {
	index, node := len(t.Nodes), Node{Board: whole.Position.Board(), Max: isMax, Value: whole.Value.Score}
	reached := searched != nil && searched.State != search.Pruned
	if reached {
		node.Value, node.Entered, node.Settled = searched.Value.Score, searched.Entered, searched.Settled
		if searched.Chosen {
			t.Best = index
		}
	}
	t.Nodes = append(t.Nodes, node)
	for i, below := range whole.Children {
		var twin *search.Node
		if reached {
			twin = searched.Children[i]
		}
		child := t.add(below, twin, !isMax)
		t.Nodes[index].Children = append(t.Nodes[index].Children, child)
		t.Nodes[child].Move = branchNames[len(whole.Children)][i]
		if game := whole.Position.Game(); game != nil {
			t.Nodes[child].Move = position.CellName(game.Rules(), below.Cell)
		}
	}
	return index
}

// handDown notes the bounds at each branch. Of two nodes that give the same bound it credits the nearer.
func (t *Tree) handDown(index int, bounds Bounds) {
	t.Nodes[index].Before = bounds
	node := t.Nodes[index]
	for _, child := range node.Children {
		t.handDown(child, bounds)
		switch below := t.Nodes[child]; {
		case below.Cut():
		case node.Max && below.Value >= bounds.Alpha:
			bounds.Alpha, bounds.AlphaFrom = below.Value, index
		case !node.Max && below.Value <= bounds.Beta:
			bounds.Beta, bounds.BetaFrom = below.Value, index
		}
	}
	t.Nodes[index].After = bounds
}

// Spell writes a value as the question does: with its sign for a board, as in "+1".
func (t *Tree) Spell(value search.Score) string {
	if t.Numbers == "" || value == search.Infinity {
		return value.String()
	}
	return value.Plain()
}
