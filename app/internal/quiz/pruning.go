package quiz

import (
	"slices"

	"tictac/app/internal/search"
)

const pruningConventions = "Search from left to right. α is what MAX is sure of so far (at first −∞), " +
	"and β what MIN is sure of (+∞). " +
	"As soon as α ≥ β at a node, cut (skip) its remaining branches. " +
	"Each node takes the best value that it has seen below it: the largest for MAX, the smallest for MIN. " +
	"Of moves with equal values, pick the first."

var pruningRecipes = [SetSize]treeRecipe{
	{shape: "((n,n),(n,n),(n,n))", fits: cutsAt(1, 1)},
	{shape: "((n,n,n),(n,n,n))", fits: cutsAt(1, 1)},
	{shape: "((n,n,n),(n,n,n),(n,n,n))", fits: cutsAt(1, 2)},
	{shape: "((n,n),(n,n,n),(n,n,n))", repeats: true, fits: hasCut(isTie)},
	{shape: "(((n,n),(n,n)),((n,n),(n,n)))", fits: hasCut(isByBeta)},
	{shape: "(((n,n),(n,n)),((n,n),(n,n)))", fits: hasCut(dropsSubtree)},
	{shape: "((n,(n,n)),((n,n),n),(n,n))", board: true, fits: cutsAt(1, 3)},
	{shape: "(((n,n),(n,n,n)),(n,(n,n)),(n,n))", fits: cutsAt(2, 4)},
	{shape: "(((n,n),(n,n)),(n,(n,n,n)))", board: true, fits: cutsAt(1, 3)},
	{shape: "((n,n),(((n,n),n),(n,n)))", fits: hasCut(isDeep)},
	{shape: "((n,n),(((n,n),(n,n)),((n,n),(n,n))))", fits: hasCut(isDeep)},
	{shape: "(n,(n,(((n,n),n),(n,n))),(n,n))", fits: hasCut(func(c cut) bool { return isDeep(c) && isByBeta(c) })},
}

func drawPruning(d *dealer) ([]Question, error) {
	const ask = "Mark the cuts, fill in the values, and pick the move"
	return d.drawTrees(search.AlphaBeta, pruningRecipes, ask, pruningConventions)
}

// A cut is a node that stops early.
type cut struct {
	// at is the node, parent the index of the one above it, and first its first branch to be cut.
	at, first Node
	parent    int
}

func (t *Tree) cuts() (cuts []cut) {
	isCut := func(index int) bool { return t.Nodes[index].Cut() }
	for parent, above := range t.Nodes {
		for _, index := range above.Children {
			if at := t.Nodes[index]; !at.Cut() {
				if i := slices.IndexFunc(at.Children, isCut); i >= 0 {
					cuts = append(cuts, cut{at, t.Nodes[at.Children[i]], parent})
				}
			}
		}
	}
	return cuts
}

func cutsAt(fewest, most int) func(*Tree) bool {
	return func(t *Tree) bool { n := len(t.cuts()); return fewest <= n && n <= most }
}

func hasCut(kind func(cut) bool) func(*Tree) bool {
	return func(t *Tree) bool { return slices.ContainsFunc(t.cuts(), kind) }
}

func isTie(c cut) bool { return c.first.Before.Alpha == c.first.Before.Beta }

func isByBeta(c cut) bool { return c.at.Max }

func dropsSubtree(c cut) bool { return c.first.Children != nil }

// isDeep is for a cut by a bound that the parent has only passed on.
func isDeep(c cut) bool {
	if c.at.Max {
		return c.first.Before.BetaFrom != c.parent
	}
	return c.first.Before.AlphaFrom != c.parent
}
