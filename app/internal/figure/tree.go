package figure

import "tictac/engine"

// Look is the way that a node is drawn.
type Look uint8

// The looks of a node.
const (
	Solid     Look = iota
	Invisible      // takes up its place, and no more
	Faint          // dashed and pale
	StruckOut      // faint, and crossed by a line
	Doubled        // with a double border
)

// Node is a card in a tree. It holds a board, some lines of text, both, or only its value.
type Node struct {
	Drawing Drawing
	Lines   []string
	Look    Look
	// Current nodes have a heavy border, Heavy nodes a heavy edge from their parent, and Chosen nodes both, in green.
	Current, Heavy, Chosen, Starred bool
	// Value and then Detail are written inside the node, in the colour of Tint.
	Value, Detail string
	Tint          engine.Mark
	// Corner is written on the node's top right, and Under below it.
	Corner, Under string
	// Tag is two short lines beside a node that has children, in the room that [Tree.Tagged] leaves.
	Tag []string
	// Stub is the lines of a label that stands in for the node's subtree. Foldable nodes could have one.
	Stub     []string
	Foldable bool
	// Attributes go on the node's element in the page.
	Attributes []Attribute
	Children   []*Node
	// A spine is no card, but a line down to the rest of a row that was too long.
	spine bool
}

// each visits a subtree, parents first.
func (n *Node) each(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.each(visit)
	}
}

// Level is the heading of one row of a tree.
type Level struct {
	Name, Below string
	Tint        engine.Mark
	// Tag is two short lines about the row, in the room that [Tree.TaggedLevels] leaves.
	Tag []string
}

// Tree is a tidy tree of cards.
type Tree struct {
	Root *Node
	// Levels head the rows, from the root down.
	Levels []Level

	// The next fields leave room for what a node may show later, so that the tree stands still as it fills in.
	RoomUnder, Tagged, TaggedLevels bool
	StubLines                       int
	LongestValue                    string

	// Spaced sets the nodes further apart, so that what is under them may be wider than they are.
	Spaced bool
	// Detailed makes the nodes large enough for [Node.Detail].
	Detailed bool
	// Steady is for a tree that never changes shape. It is spread out towards the shape of a screen.
	Steady bool
	// Shared is for a steady tree that has only part of the screen's width.
	Shared bool
	// Stacked is for a tree that is open along one path. It has square edges, and is no wider than its widest row.
	Stacked bool
	// Stage, for a tree that changes shape, is how much of it a screen should have room for.
	Stage Stage
}

// Stage is a size in nodes.
type Stage struct{ Columns, Rows int }

// TreeLayout is a tree in two pictures of one height, so that the page can scroll the nodes past the headings.
type TreeLayout struct {
	Headings, Nodes Picture
	// Focus is the current node, or else the root, with its children. A chosen child matters most.
	Focus Area
	// Stage is the room that [Tree.Stage] asks for, from the origin of Nodes.
	Stage  Area
	Steady bool
}

// Area is a rectangle of a picture, and the point in it that matters most.
type Area struct{ Left, Top, Right, Bottom, X, Y int }

// Layout places the nodes.
func (t Tree) Layout() TreeLayout {
	p := treePainter{Tree: t, card: t.measure()}
	placed, rows := p.arrange()
	left, right := placed.extent(p.reach)
	p.paint(placed, point{treeMargin - left, treeMargin}, 0)

	layout := TreeLayout{Focus: p.focus, Steady: t.Steady}
	layout.Nodes = Picture{Width: right - left + 2*treeMargin, Height: p.bottom + treeMargin}
	if t.Stage != (Stage{}) {
		layout.Stage.Right = t.Stage.Columns*(p.card.width+p.spacing()) + 2*treeMargin
		layout.Stage.Bottom = t.Stage.Rows*(p.card.height+p.gap) + 2*treeMargin
	}
	if t.Levels != nil {
		layout.Headings = Picture{Width: headingsWidth, Height: layout.Nodes.Height}
		for depth, level := range t.Levels[:min(rows, len(t.Levels))] {
			p.heading(&layout, depth, level)
		}
	}
	// Square edges overlap, so the stronger go on top.
	for _, look := range [...]Look{Faint, StruckOut, Doubled, Solid} {
		layout.Nodes.add(outline{edgeStyles[look], p.edges[look]})
	}
	layout.Nodes.add(outline{heavyEdgeStyle, p.heavy}, outline{chosenEdgeStyle, p.chosen}, outline{strikeStyle, p.snips})
	layout.Nodes.add(p.nodes...)
	layout.Nodes.add(p.tags...)
	return layout
}

// Picture is the tree with its headings beside it.
func (l TreeLayout) Picture(name, title string) Picture {
	p := Picture{Name: name, Title: title, Width: l.Headings.Width + l.Nodes.Width, Height: l.Nodes.Height, Zoom: 1.25}
	p.add(l.Headings.shapes...)
	p.add(group{at: point{l.Headings.Width, 0}, shapes: l.Nodes.shapes})
	return p
}
