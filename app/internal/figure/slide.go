package figure

import (
	"math"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// LegibleValue is the least height, in pixels, at which a node's value can be read on a slide of 1280 by 720.
const LegibleValue = 14

const slideWidth, slideHeight = 1280.0, 720.0

// ValuePixels is the size of the smallest value in a tree's picture, once its file is fitted to a slide.
func (p Picture) ValuePixels() float64 {
	scale := min(slideWidth/float64(p.Width+2*fileMargin), slideHeight/float64(p.Height+2*fileMargin))
	return scale * smallestValue(p.shapes)
}

func (p Picture) tooWide() bool {
	return smallestValue(p.shapes)*slideWidth/float64(p.Width+2*fileMargin) < LegibleValue
}

func (p Picture) tooTall() bool {
	return smallestValue(p.shapes)*slideHeight/float64(p.Height+2*fileMargin) < LegibleValue
}

func smallestValue(shapes []shape) float64 {
	smallest := math.Inf(1)
	for _, s := range shapes {
		switch s := s.(type) {
		case group:
			smallest = min(smallest, smallestValue(s.shapes))
		case label:
			if s.text != "" && strings.HasPrefix(s.style.class, valueStyle.class) {
				smallest = min(smallest, float64(s.style.size))
			}
		}
	}
	return smallest
}

// Slide is the tree as a picture for a slide. If a stacked tree is too wide for one, its long rows are wrapped.
// If it is too tall, it loses some of its middle rows.
func (t Tree) Slide(name, title string) Picture {
	const keptAbove, leastBelow = 2, 2
	picture := t.Layout().Picture(name, title)
	if !t.Stacked {
		return picture
	}
	if picture.tooWide() {
		t = t.wrapped()
		picture = t.Layout().Picture(name, title)
	}
	path := t.Root.onlyPath()
	for skipped := 2; keptAbove+skipped+leastBelow <= len(path)+1 && picture.tooTall(); skipped++ {
		picture = t.without(path, keptAbove, skipped).Layout().Picture(name, title)
	}
	return picture
}

// wrapped breaks each long row on the open path. Only its last part can have anything below it.
func (t Tree) wrapped() Tree {
	card := t.measure()
	room := int(slideWidth)*card.valueSize/LegibleValue - headingsWidth - 2*(treeMargin+fileMargin)
	columns := room/(card.width+wideNodeGap+1) - 1
	levels := slices.Clone(t.Levels)
	var wrap func(node Node, depth int) *Node
	wrap = func(node Node, depth int) *Node {
		row := slices.Clone(node.Children)
		if len(row) <= columns {
			for i, child := range row {
				row[i] = wrap(*child, depth+1)
			}
			node.Children = row
			return &node
		}
		first := (len(row)-1)%columns + 1
		node.Children = []*Node{nil}
		for _, child := range row[:first] {
			alone := *child
			alone.Children = nil
			node.Children = append(node.Children, &alone)
		}
		if depth+1 < len(levels) {
			levels = slices.Insert(levels, depth+1, levels[depth+1])
		}
		rest := Node{spine: true, Children: row[first:]}
		node.Children[0] = wrap(rest, depth+1)
		return &node
	}
	t.Root = wrap(*t.Root, 0)
	t.Levels = levels
	return t
}

// onlyPath lists the nodes, from this one down, that are the only ones of their rows to have children.
func (n *Node) onlyPath() []*Node {
	if n.Children == nil {
		return nil
	}
	parents := slices.DeleteFunc(slices.Clone(n.Children), func(child *Node) bool { return child.Children == nil })
	if len(parents) != 1 {
		return []*Node{n}
	}
	return append([]*Node{n}, parents[0].onlyPath()...)
}

// without replaces some rows, from the one at a depth, by a node that counts them.
func (t Tree) without(path []*Node, depth, rows int) Tree {
	below := []*Node{{Look: Faint, Heavy: true, Value: "…", Children: path[depth+rows-1].Children}}
	for i := depth - 1; i >= 0; i-- {
		copied := *path[i]
		copied.Children = below
		below = []*Node{&copied}
		if i > 0 {
			below = slices.Clone(path[i-1].Children)
			below[slices.Index(below, path[i])] = &copied
		}
	}
	t.Root = below[0]
	if len(t.Levels) >= depth+rows {
		t.Levels = slices.Concat(t.Levels[:depth], []Level{{Name: words.Count(rows, "row")}}, t.Levels[depth+rows:])
	}
	return t
}
