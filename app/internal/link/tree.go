package link

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/explain"
)

// TreePart is the game tree's part of a link.
type TreePart struct {
	Open  OpenNodes
	Merge bool
	Try   explain.Order
	// Walk is the step of the alpha-beta walk, from 1; 0 shows the plain tree.
	Walk int
}

// Orders are the orders in which a search can try moves.
var Orders = Choices[explain.Order]{
	{explain.ReadingOrder, "reading", "Reading order"},
	{explain.CentreFirst, "centre", "Centre first"},
	{explain.BestFirst, "best", "Best first"},
	{explain.WorstFirst, "worst", "Worst first"},
}

// The game tree's parameters.
var (
	OpenParam = &Param[OpenNodes]{
		Name: "open", On: inTree, Values: checkedText[OpenNodes](parseOpenNodes), Stale: positionChanged, Minor: true,
		Field: func(l *Link) *OpenNodes { return &l.Open },
	}
	MergeParam = &Param[bool]{Name: "merge", On: inTree, Values: oneIsTrue, Field: func(l *Link) *bool { return &l.Merge }}
	TryParam   = &Param[explain.Order]{
		Name: "try", On: inTree, Values: Orders,
		Field: func(l *Link) *explain.Order { return &l.Try },
	}
	WalkParam = &Param[int]{
		Name: "walk", On: inTree, Values: upTo(explain.MaxWalkSteps), Stale: positionChanged, Minor: true,
		Field: func(l *Link) *int { return &l.Walk },
	}

	treeParameters = []parameter{OpenParam, MergeParam, TryParam, WalkParam}
)

func inTree(l *Link) bool { return onBoard(l) && l.Show == TreePanel }

// OpenNodes are the paths of a tree's unfolded nodes, joined by "_".
type OpenNodes string

// mostOpen keeps a tree small enough to draw within a few frames.
const mostOpen = 40

func parseOpenNodes(_ *Link, text string) (_ OpenNodes, err error) {
	paths := OpenNodes(text).Paths()
	if len(paths) > mostOpen {
		return "", fmt.Errorf("at most %d boards of the tree can be open", mostOpen)
	}
	for i, path := range paths {
		if paths[i], err = explain.ParsePath(string(path)); err != nil {
			return "", err
		}
	}
	return joinPaths(paths), nil
}

func joinPaths(paths []explain.Path) OpenNodes {
	texts := make([]string, len(paths))
	for i, path := range paths {
		texts[i] = string(path)
	}
	return OpenNodes(strings.Join(texts, "_"))
}

// Paths returns the path of each unfolded node.
func (o OpenNodes) Paths() (paths []explain.Path) {
	for path := range strings.SplitSeq(string(o), "_") {
		if path != "" {
			paths = append(paths, explain.Path(path))
		}
	}
	return paths
}

// Toggle unfolds a node, or folds it with all that is below it.
func (o OpenNodes) Toggle(node explain.Path) OpenNodes {
	open := o.Paths()
	if slices.Contains(open, node) {
		return joinPaths(slices.DeleteFunc(open, func(path explain.Path) bool { return within(path, node) }))
	}
	// At the limit, everything off the way to this node folds up.
	if len(open) >= mostOpen {
		open = slices.DeleteFunc(open, func(path explain.Path) bool { return !within(node, path) })
	}
	return joinPaths(append(open, node))
}

// within reports whether path is ancestor or lies below it.
func within(path, ancestor explain.Path) bool {
	return strings.HasPrefix(string(path)+"-", string(ancestor)+"-")
}
