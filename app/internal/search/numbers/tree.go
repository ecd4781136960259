// Package numbers has the trees of numbers on which exams ask for minimax and alpha-beta.
// MAX is at the root, and the players take turns.
package numbers

import (
	"strconv"
	"strings"
)

// Textbook is Russell and Norvig's tree.
const Textbook = "((3,12,8),(2,4,6),(14,5,2))"

// The limits on a tree.
const (
	MaxLeaves = 256
	// MaxDepth counts the moves from the root to a leaf, and MaxMoves the children of one node.
	MaxDepth = 12
	MaxMoves = 20
	// MaxValue is the size of the largest number, of either sign.
	MaxValue = 9999
)

// Tree is a leaf with a value, or else a named node with children.
type Tree struct {
	Value    int
	Name     string
	Children []*Tree
}

// IsLeaf reports whether the tree is only a number.
func (t *Tree) IsLeaf() bool { return t.Children == nil }

// String writes the tree as [Parse] reads it, with no spaces.
func (t *Tree) String() string {
	if t.IsLeaf() {
		return strconv.Itoa(t.Value)
	}
	texts := make([]string, len(t.Children))
	for i, child := range t.Children {
		texts[i] = child.String()
	}
	return "(" + strings.Join(texts, ",") + ")"
}

// named letters the nodes that are not leaves, row by row, as a spreadsheet does its columns.
func (t *Tree) named() *Tree {
	count := 0
	for queue := []*Tree{t}; len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; !node.IsLeaf() {
			count++
			for n := count; n > 0; n = (n - 1) / 26 {
				node.Name = string(rune('A'+(n-1)%26)) + node.Name
			}
			queue = append(queue, node.Children...)
		}
	}
	return t
}
