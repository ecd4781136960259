package figure

import (
	"cmp"
	"math"
)

const (
	treeMargin    = 10
	headingsWidth = 80
	nodeGap       = 7 // between neighbours
	wideNodeGap   = 16
	levelGap      = 24 // between rows, where the edges go
	// These are the width over the height of the box that a projector leaves for a tree.
	wholeScreen, sharedScreen = 2.8, 1.8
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
	Tree
	card cardSize
	// The nodes of the first sidewaysRows are sideways.
	sidewaysRows int
	depths       map[*Node]int
	// gap is the height between two rows.
	gap                  int
	edges                [len(edgeStyles)]path
	heavy, chosen, snips path
	nodes, tags          []shape
	focus                Area
	// bottom is as far down as anything reaches.
	bottom int
}

func (p *treePainter) spacing() int {
	if p.Spaced {
		return wideNodeGap
	}
	return nodeGap
}

func (p *treePainter) rowSize(depth int) cardSize {
	if depth < p.sidewaysRows {
		return p.card.sideways()
	}
	return p.card
}

func (p *treePainter) sizeOf(node *Node) cardSize { return p.rowSize(p.depths[node]) }

// rowTop is the distance from the top of the root to that of a row.
func (p *treePainter) rowTop(depth int) (top int) {
	for above := range depth {
		top += p.rowSize(above).height + p.gap
	}
	return top
}

// reach is how far a node's room extends to either side of its centre.
func (p *treePainter) reach(node *Node) span {
	half := (p.sizeOf(node).widthOf(node) + p.spacing() + 1) / 2
	if p.Tagged && node.Children != nil {
		return span{-half, half + tagWidth}
	}
	return span{-half, half}
}

// arrange places the nodes across the picture, and sets the gap between the rows.
func (p *treePainter) arrange() (placed placement, rows int) {
	placed, outline := tidy(p.Root, p.reach)
	rows, p.gap = len(outline), levelGap
	switch {
	case p.Stacked:
		p.gap = max(underHeight, p.StubLines*stubLineHeight+4) + squareEdgeDrop
		placed.stack(0)
	case p.Steady && rows > 1:
		placed = p.fillScreen(placed, rows)
	}
	return placed, rows
}

// fillScreen brings a tree near the shape of a screen, where its nodes are then as large as they can be.
func (p *treePainter) fillScreen(placed placement, rows int) placement {
	const widestGap, mostSpread = 90, 1.8
	shape := wholeScreen
	if p.Shared {
		shape = sharedScreen
	}
	// needs are the heights of a screen that would just hold the tree's width, and its height.
	needs := func(placed placement) (forWidth, forHeight int) {
		left, right := placed.extent(p.reach)
		return int(float64(right-left+headingsWidth) / shape), p.rowTop(rows) - p.gap
	}
	forWidth, forHeight := needs(placed)
	if p.card.board > 0 {
		p.depths = map[*Node]int{}
		p.noteDepths(p.Root, 0)
	}
	for p.depths != nil && p.sidewaysRows < rows {
		p.sidewaysRows++
		wider, _ := tidy(p.Root, p.reach)
		across, down := needs(wider)
		if max(across, down) >= max(forWidth, forHeight) {
			p.sidewaysRows--
			break
		}
		placed, forWidth, forHeight = wider, across, down
	}
	p.gap = min(p.gap+max(0, forWidth-forHeight)/(rows-1), widestGap)
	placed.spread(max(1, min(float64(forHeight)/float64(forWidth), mostSpread)))
	return placed
}

func (p *treePainter) noteDepths(node *Node, depth int) {
	p.depths[node] = depth
	for _, child := range node.Children {
		p.noteDepths(child, depth+1)
	}
}

// heading names a row, and shades every second one.
func (p *treePainter) heading(layout *TreeLayout, depth int, level Level) {
	top, height := treeMargin+p.rowTop(depth), p.rowSize(depth).height
	if depth%2 == 1 {
		for _, picture := range []*Picture{&layout.Headings, &layout.Nodes} {
			picture.add(outline{bandStyle, path{}.box(point{0, top - 6}, picture.Width, height+12, 0)})
		}
	}
	name := point{headingsWidth / 2, top + height/2}
	switch {
	case p.TaggedLevels:
		name.y -= 16
		if level.Below != "" {
			level.Name, level.Below = level.Name+" ("+level.Below+")", ""
		}
		layout.Headings.add(tag(level.Tag, name.plus(-tagWidth/2, 6))...)
	case level.Below == "":
		name.y += 7
	}
	layout.Headings.add(
		label{levelStyle.of(level.Tint).fitting(level.Name, headingsWidth-10), name, level.Name},
		label{levelNoteStyle.fitting(level.Below, headingsWidth-4), name.plus(0, 17), level.Below})
}

// paint draws a subtree, given the middle of its root's top edge.
func (p *treePainter) paint(placed placement, top point, depth int) {
	node, card := placed.node, p.rowSize(depth)
	foot := top.plus(0, card.height)
	p.bottom = max(p.bottom, foot.y+len(node.Stub)*stubLineHeight)
	if node.Under != "" || p.RoomUnder {
		p.bottom = max(p.bottom, foot.y+underHeight)
	}
	if node.Current || depth == 0 {
		p.focusOn(placed, top)
	}
	if node.Chosen {
		p.focus.X = top.x
	}
	if node.spine {
		p.edges[Solid] = p.edges[Solid].line(top, foot)
	} else if node.Look != Invisible {
		p.nodes = append(p.nodes, group{at: top, attributes: node.Attributes, shapes: p.cardOf(node)})
		p.tags = append(p.tags, tag(node.Tag, top.plus(card.widthOf(node)/2+4, (p.card.height-tagHeight)/2))...)
	}
	for _, child := range placed.children {
		childTop := foot.plus(child.offset, p.gap)
		p.edge(child.node, foot, childTop)
		if child.node.Look == StruckOut && node.Look != StruckOut && p.card.bare {
			p.snip(foot, childTop)
		}
		p.paint(child, childTop, depth+1)
	}
}

func (p *treePainter) focusOn(placed placement, top point) {
	own, row := p.reach(placed.node), p.card.height+p.gap
	p.focus = Area{
		Left: top.x + own.left, Top: max(0, top.y-p.gap), Right: top.x + own.right, Bottom: top.y + row,
		X: top.x, Y: top.y + p.card.height/2,
	}
	for _, child := range placed.children {
		p.focus.Left = min(p.focus.Left, top.x+child.offset-p.card.width/2)
		p.focus.Right = max(p.focus.Right, top.x+child.offset+p.card.width/2)
		p.focus.Bottom = top.y + 2*row
	}
}

// squareEdgeDrop is the length of a square edge's last, upright part.
const squareEdgeDrop = 9

func (p *treePainter) edge(child *Node, from, to point) {
	edges := &p.edges[child.Look]
	switch {
	case child.Look == Invisible:
		return
	case child.Chosen:
		edges = &p.chosen
	case child.Heavy:
		edges = &p.heavy
	}
	if !p.Stacked {
		*edges = edges.line(from, to)
		return
	}
	bend := to.y - squareEdgeDrop
	*edges = edges.polyline(point{}, from, point{from.x, bend}, point{to.x, bend}, to)
}

// snip draws two strokes across an edge, as one marks a cut by hand.
func (p *treePainter) snip(from, to point) {
	const half, apart = 7.0, 3.0
	if p.Stacked {
		return
	}
	dx, dy := float64(to.x-from.x), float64(to.y-from.y)
	length := cmp.Or(math.Hypot(dx, dy), 1)
	at := func(along, across float64) point {
		along += 0.65 * length
		return from.plus(int(math.Round((along*dx-across*dy)/length)), int(math.Round((along*dy+across*dx)/length)))
	}
	p.snips = p.snips.line(at(-apart, -half), at(-apart, half)).line(at(apart, -half), at(apart, half))
}
