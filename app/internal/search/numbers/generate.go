package numbers

import (
	"math/rand/v2"
	"slices"

	"tictac/app/internal/dice"
)

// Shape is a kind of tree to make at random. It must allow no more than [MaxLeaves].
type Shape struct {
	// Depth is the number of moves from the root to the deepest leaf.
	Depth int
	// A node has from Fewest to Most moves.
	Fewest, Most int
	// Leaves are from 0 to Highest, and differ for as long as they can.
	Highest int
	// Ragged lets some branches end early.
	Ragged bool
}

// Generate makes a tree of a shape. Stored seeds rely on the order of its draws.
func Generate(shape Shape, source *rand.PCG) *Tree {
	g := generator{Shape: shape, source: source}
	return g.grow(0, true).named()
}

type generator struct {
	Shape
	source *rand.PCG
	unused []int
}

// grow makes a subtree, which if it is the deepest may not end early.
func (g *generator) grow(depth int, deepest bool) *Tree {
	const earlyEndOdds = 4
	if depth == g.Depth || g.Ragged && !deepest && dice.Below(earlyEndOdds, g.source) == 0 {
		return &Tree{Value: g.number()}
	}
	moves := g.Fewest + dice.Below(g.Most-g.Fewest+1, g.source)
	longest, node := dice.Below(moves, g.source), &Tree{}
	for move := range moves {
		node.Children = append(node.Children, g.grow(depth+1, deepest && move == longest))
	}
	return node
}

func (g *generator) number() int {
	if len(g.unused) == 0 {
		for value := range g.Highest + 1 {
			g.unused = append(g.unused, value)
		}
	}
	i := dice.Below(len(g.unused), g.source)
	value := g.unused[i]
	g.unused = slices.Delete(g.unused, i, i+1)
	return value
}
