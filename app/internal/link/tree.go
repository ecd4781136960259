package link

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/position"
)

// TreePart is the game tree's part of a link.
type TreePart struct {
	Open  OpenNodes
	Merge bool
}

// The game tree's parameters, which the search view has too.
var (
	OpenParam = &Param[OpenNodes]{
		Name: "open", On: hasTree, Values: checkedText[OpenNodes](parseOpenNodes), Minor: true,
		Stale: func(before, after *Link) bool {
			return searchRootChanged(before, after) || inSearch(after) && before.Search() != after.Search()
		},
		Field: func(l *Link) *OpenNodes { return &l.Open },
	}
	MergeParam = &Param[bool]{
		Name: "merge", On: hasTree, Values: oneIsTrue,
		Field: func(l *Link) *bool { return &l.Merge },
	}

	treeParameters = []parameter{OpenParam, MergeParam}
)

func hasTree(l *Link) bool { return inSearch(l) || onBoard(l) && l.Show == TreePanel }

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
		if paths[i], err = position.ParsePath(string(path)); err != nil {
			return "", err
		}
	}
	return joinPaths(paths), nil
}

func joinPaths(paths []position.Path) OpenNodes {
	texts := make([]string, len(paths))
	for i, path := range paths {
		texts[i] = string(path)
	}
	return OpenNodes(strings.Join(texts, "_"))
}

// Paths returns the path of each unfolded node.
func (o OpenNodes) Paths() []position.Path { return position.SplitPaths(string(o)) }

// Toggle unfolds a node, or folds it with all that is below it.
func (o OpenNodes) Toggle(node position.Path) OpenNodes {
	open := o.Paths()
	if slices.Contains(open, node) {
		return joinPaths(slices.DeleteFunc(open, func(path position.Path) bool { return path.Continues(node) }))
	}
	// At the limit, everything off the way to this node folds up.
	if len(open) >= mostOpen {
		open = slices.DeleteFunc(open, func(path position.Path) bool { return !node.Continues(path) })
	}
	return joinPaths(append(open, node))
}
