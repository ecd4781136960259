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

// Node is a board in a tree.
type Node struct {
	Drawing Drawing
	Look    Look
	// Current nodes have a heavy border, Heavy nodes a heavy edge from their parent, and Chosen nodes both, in green.
	Current, Heavy, Chosen, Starred bool
	// Value and then Detail are written inside the node, in the colour of Tint.
	Value, Detail string
	Tint          engine.Mark
	// Corner is written on the node's top right, Under below it, and Tag above.
	Corner, Under, Tag string
	// Stub is the lines of a label that stands in for the node's subtree. Foldable nodes could have one.
	Stub     []string
	Foldable bool
	// Attributes go on the node's element in the page.
	Attributes []Attribute
	Children   []*Node
}

// Level is the heading of one row of a tree.
type Level struct {
	Name, Below string
	Tint        engine.Mark
}

// Tree is a tidy tree of boards.
type Tree struct {
	Root *Node
	// Level, if set, heads the row at a depth, from 0 at the root.
	Level func(depth int) Level
	// RoomUnder leaves room for [Node.Under] below the last row, whether or not it is there yet.
	RoomUnder bool
	// Spaced sets the nodes further apart, so that what is under them may be wider than they are.
	Spaced bool
	// Detailed makes the nodes large enough for [Node.Detail].
	Detailed bool
}

// TreeLayout is a tree in two pictures of one height, so that the page can scroll the nodes past the headings.
type TreeLayout struct {
	Headings, Nodes Picture
	// Focus is the current node, or else the root, with its children. A chosen child matters most.
	Focus Area
}

// Area is a rectangle of a picture, and the point in it that matters most.
type Area struct{ Left, Top, Right, Bottom, X, Y int }

const (
	treeMargin    = 10
	headingsWidth = 62
	nodeGap       = 7 // between neighbours
	wideNodeGap   = 20
	levelGap      = 34 // between rows, where the edges and tags go
	nodePadding   = 5
	valueHeight   = 22
	detailHeight  = 16
	underHeight   = 20
)

var (
	bandStyle      = style{class: "band", fill: wash}
	levelStyle     = style{class: "heading", fill: tinted, size: 20, bold: true}
	levelNoteStyle = style{class: "small-words", fill: muted, size: 15}

	edgeStyles = [...]style{
		Solid:     {class: "edge", stroke: edgeGrey, width: 1.5},
		Faint:     {class: "edge", stroke: edgeGrey, width: 1, dash: [2]int{2, 5}},
		StruckOut: {class: "edge struck", stroke: crimson, width: 1.5, dash: [2]int{5, 5}},
		Doubled:   {class: "edge", stroke: edgeGrey, width: 1.5},
	}
	heavyEdgeStyle  = style{class: "edge heavy", stroke: ink, width: 3.5}
	chosenEdgeStyle = style{class: "edge starred", stroke: green, width: 5}
)

// A treePainter turns placements into shapes.
type treePainter struct {
	// cell is the side of a board's cell; width and height are a node's; pitch is from one node to the next.
	cell, width, height, pitch int
	// detail is the part of the height that is for [Node.Detail].
	detail        int
	roomUnder     bool
	edges         [len(edgeStyles)]path
	heavy, chosen path
	nodes, tags   []shape
	focus         Area
	// right and bottom are as far as anything reaches.
	right, bottom int
}

// Layout places the nodes.
func (t Tree) Layout() TreeLayout {
	const boardSide, leastCell, leastWidth, detailedWidth = 48, 11, 60, 84
	rows, cols := t.Root.Drawing.Size()
	p := treePainter{cell: max(leastCell, boardSide/max(rows, cols)), roomUnder: t.RoomUnder}
	p.width = max(leastWidth, cols*p.cell+2*nodePadding)
	if t.Detailed {
		p.width, p.detail = max(p.width, detailedWidth), detailHeight
	}
	p.height = rows*p.cell + nodePadding + valueHeight + p.detail
	p.pitch = p.width + nodeGap
	if t.Spaced {
		p.pitch = p.width + wideNodeGap
	}
	placed, levels := tidy(t.Root, p.pitch)
	left := 0
	for _, span := range levels {
		left = min(left, span.left)
	}
	// A tag is wider than its node, and needs room at either side of the tree.
	side := max(p.width, tagWidth)/2 + 4
	p.paint(placed, point{side - left, treeMargin}, 0)

	layout := TreeLayout{Focus: p.focus}
	layout.Nodes = Picture{Width: p.right + side, Height: p.bottom + treeMargin}
	if t.Level != nil {
		layout.Headings = Picture{Width: headingsWidth, Height: layout.Nodes.Height}
		for depth := range levels {
			p.heading(&layout, depth, t.Level(depth))
		}
	}
	for look, edges := range p.edges {
		layout.Nodes.add(outline{edgeStyles[look], edges})
	}
	layout.Nodes.add(outline{heavyEdgeStyle, p.heavy}, outline{chosenEdgeStyle, p.chosen})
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

// heading names a row, and shades every second one.
func (p *treePainter) heading(layout *TreeLayout, depth int, level Level) {
	top := treeMargin + depth*(p.height+levelGap)
	if depth%2 == 1 {
		for _, picture := range []*Picture{&layout.Headings, &layout.Nodes} {
			picture.add(outline{bandStyle, path{}.box(point{0, top - 6}, picture.Width, p.height+12, 0)})
		}
	}
	middle := point{headingsWidth / 2, top + p.height/2}
	layout.Headings.add(
		label{levelStyle.of(level.Tint).fitting(level.Name, headingsWidth-4), middle, level.Name},
		label{levelNoteStyle.fitting(level.Below, headingsWidth-4), middle.plus(0, 19), level.Below})
}

// paint draws a subtree, given the middle of its root's top edge.
func (p *treePainter) paint(placed placement, top point, depth int) {
	node, foot := placed.node, top.plus(0, p.height)
	p.right, p.bottom = max(p.right, top.x), max(p.bottom, foot.y)
	if node.Under != "" || p.roomUnder {
		p.bottom = max(p.bottom, foot.y+underHeight)
	}
	if node.Stub != nil {
		p.bottom = max(p.bottom, foot.y+levelGap+p.height)
	}
	if node.Current || depth == 0 {
		p.focusOn(placed, top)
	}
	if node.Chosen {
		p.focus.X = top.x
	}
	if node.Look != Invisible {
		p.nodes = append(p.nodes, group{at: top, attributes: node.Attributes, shapes: p.card(node)})
		p.tag(node.Tag, top, depth)
	}
	for _, child := range placed.children {
		childTop := foot.plus(child.offset, levelGap)
		p.edge(child.node, foot, childTop)
		p.paint(child, childTop, depth+1)
	}
}

func (p *treePainter) focusOn(placed placement, top point) {
	reach := max(p.width, tagWidth) / 2
	p.focus = Area{
		Left: top.x - reach, Top: top.y - levelGap, Right: top.x + reach, Bottom: top.y + p.height + underHeight,
		X: top.x, Y: top.y + p.height/2,
	}
	for _, child := range placed.children {
		p.focus.Left = min(p.focus.Left, top.x+child.offset-p.width/2)
		p.focus.Right = max(p.focus.Right, top.x+child.offset+p.width/2)
		p.focus.Bottom = top.y + 2*p.height + levelGap + underHeight
	}
}

func (p *treePainter) edge(child *Node, from, to point) {
	switch {
	case child.Look == Invisible:
	case child.Chosen:
		p.chosen = p.chosen.line(from, to)
	case child.Heavy:
		p.heavy = p.heavy.line(from, to)
	default:
		p.edges[child.Look] = p.edges[child.Look].line(from, to)
	}
}
