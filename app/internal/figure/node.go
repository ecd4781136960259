package figure

var (
	cardStyles = [...]style{
		Solid:     {class: "card", fill: white, stroke: edgeGrey, width: 1},
		Faint:     {class: "card", fill: white, stroke: edgeGrey, width: 1, dash: [2]int{2, 4}},
		StruckOut: {class: "card struck", fill: white, stroke: crimson, width: 1.2, dash: [2]int{4, 4}},
		Doubled:   {class: "card doubled", fill: white, stroke: ink, width: 1},
	}
	currentCardStyle = style{class: "card current", fill: white, stroke: ink, width: 3.5}
	chosenCardStyle  = style{class: "card starred", fill: white, stroke: green, width: 3.5}
	veilStyle        = style{class: "veil", fill: white, opacity: 0.55}
	strikeStyle      = style{class: "strike", stroke: crimson, width: 2.5}
	valueStyle       = style{class: "value", fill: ink, size: 22, bold: true}
	tintedValueStyle = style{class: "value tinted", fill: tinted, size: 22, bold: true}
	struckValueStyle = style{class: "value struck", fill: crimson, size: 22, bold: true}
	faintValueStyle  = style{class: "value faint", fill: muted, size: 22}
	detailStyle      = style{class: "heading", fill: tinted, size: 13}
	cardLineStyle    = style{class: "words", fill: ink, size: 15}
	underStyle       = style{class: "words", fill: ink, size: 16}
	badgeStyle       = style{class: "badge-plate", fill: white, stroke: edgeGrey, width: 1}
	badgeTextStyle   = style{class: "words", fill: ink, size: 14, bold: true}
	starStyle        = style{class: "better", fill: green}
	stubStyle        = style{class: "stub", fill: wash, stroke: edgeGrey, width: 1}
	stubTextStyle    = style{class: "words", fill: ink, size: 13}
	tagStyle         = style{class: "tag-plate", fill: ink}
	tagTextStyle     = style{class: "tag-text", fill: white, size: 16, bold: true}
)

const (
	nodePadding         = 4
	valueHeight         = 23
	detailHeight        = 16
	underHeight         = 18
	stubLineHeight      = 14
	tagWidth, tagHeight = 72, 42
)

// A cardSize is the size that the nodes of a tree share.
type cardSize struct {
	// cell is the side of a board's cell.
	cell, width, height int
	// board and detail are the parts of the height that are for those.
	board, detail int
	// A bare card holds only its value. At the end of a branch it is narrower.
	bare      bool
	leafWidth int
	// valueSize is that of its type. valueBeside, unless 0, is the width of a value that stands beside the board.
	valueSize, valueBeside int
}

// measure finds the least size that holds every node.
func (t Tree) measure() (c cardSize) {
	const leastCell, boardWidth, detailedWidth, bareSide = 11, 64, 88, 42
	boardSide, value := 54, valueStyle
	if t.Steady {
		boardSide = 60
	}
	if t.Root.Drawing.Board != "" {
		rows, cols := t.Root.Drawing.Size()
		c.cell = max(leastCell, boardSide/max(rows, cols))
		c.width, c.board = max(boardWidth, cols*c.cell+nodePadding+2), rows*c.cell
	}
	if t.Detailed {
		c.width, c.detail = max(c.width, detailedWidth), detailHeight
		value.size = 19 // the values are words
	}
	lines := 0
	c.leafWidth, c.valueSize = bareSide, value.size
	c.width = max(c.width, bareSide, value.textWidth(t.LongestValue)+2)
	t.Root.each(func(node *Node) {
		needed := value.textWidth(node.Value) + 2
		if node.Children == nil {
			c.leafWidth = max(c.leafWidth, needed+2*nodePadding)
		}
		for _, line := range node.Lines {
			needed = max(needed, cardLineStyle.textWidth(line)+2*nodePadding)
		}
		c.width, lines = max(c.width, needed), max(lines, len(node.Lines))
	})
	c.height = nodePadding + c.board + lines*cardLineStyle.lineHeight() + valueHeight + c.detail
	if c.bare = c.board+lines+c.detail == 0; c.bare {
		c.height = bareSide
	}
	return c
}

// sideways is a card that is lower and wider, since its value is beside its board.
func (c cardSize) sideways() cardSize {
	c.valueBeside = c.width
	c.width, c.height = 2*c.width, c.board+2*nodePadding
	return c
}

func (c cardSize) widthOf(node *Node) int {
	if c.bare && node.Children == nil && node.Stub == nil {
		return c.leafWidth
	}
	return c.width
}

// cardOf draws a node about the middle of its top edge.
func (p *treePainter) cardOf(node *Node) []shape {
	card := p.sizeOf(node)
	width, height := card.widthOf(node), card.height
	corner := point{-width / 2, 0}
	border := cardStyles[node.Look]
	switch {
	case node.Current:
		border = currentCardStyle
	case node.Chosen:
		border = chosenCardStyle
	}
	shapes := append(make([]shape, 0, 8), stub(node.Stub, point{0, height}, width)...)
	if node.Look == Doubled {
		shapes = append(shapes, outline{cardStyles[Doubled], path{}.box(corner.plus(-3, -3), width+6, height+6, 10)})
	}
	shapes = append(shapes, outline{border, path{}.box(corner, width, height, 7)})
	shapes = append(shapes, card.contents(node)...)
	under := underStyle.fitting(node.Under, width+p.spacing()-2)
	shapes = append(shapes, label{under, point{0, height + underHeight - 2}, node.Under})
	return append(shapes, badges(node, width, height)...)
}

// contents are what is inside a node's border.
func (c cardSize) contents(node *Node) (shapes []shape) {
	if node.Drawing.Board != "" {
		shapes = c.miniature(node)
	}
	for i, line := range node.Lines {
		shapes = append(shapes, label{cardLineStyle, point{0, c.board + (i+1)*cardLineStyle.lineHeight()}, line})
	}
	value, baseline := valueStyle, c.height-c.detail-4
	switch {
	case node.Look == StruckOut:
		value = struckValueStyle
	case node.Look == Faint:
		value = faintValueStyle
	case node.Tint != 0:
		value = tintedValueStyle.of(node.Tint)
	}
	if c.bare || c.valueBeside > 0 {
		baseline = c.height/2 + 8
	}
	value.size = c.valueSize
	return append(shapes,
		label{value, point{c.valueBeside / 2, baseline}, node.Value},
		label{detailStyle.of(node.Tint).fitting(node.Detail, c.width-4), point{0, c.height - 6}, node.Detail})
}

func (c cardSize) miniature(node *Node) []shape {
	_, cols := node.Drawing.Size()
	corner, width := point{-c.width / 2, 0}, c.width-c.valueBeside
	shapes := []shape{node.Drawing.miniature(corner.plus((width-cols*c.cell)/2, nodePadding), c.cell)}
	if node.Look == Faint || node.Look == StruckOut {
		shapes = append(shapes, outline{veilStyle, path{}.box(corner.plus(3, 3), width-6, c.board+2, 0)})
	}
	if node.Look == StruckOut {
		strike := path{}.line(corner.plus(4, nodePadding+c.board), corner.plus(width-4, nodePadding))
		shapes = append(shapes, outline{strikeStyle, strike})
	}
	return shapes
}

// badges sit on a node's border.
func badges(node *Node, width, height int) (shapes []shape) {
	if node.Corner != "" {
		shapes = append(shapes, badge(point{width/2 - 10, -2}, node.Corner)...)
	}
	if node.Starred {
		shapes = append(shapes,
			outline{badgeStyle, path{}.circle(point{-width / 2, -2}, 11)},
			group{at: point{-width / 2, -2}, scale: 0.44, shapes: []shape{outline{starStyle, star(nil, point{})}}})
	}
	if node.Foldable {
		shapes = append(shapes, badge(point{0, height + 8}, "−")...)
	}
	return shapes
}

func badge(centre point, text string) []shape {
	width := max(16, badgeTextStyle.textWidth(text)+4)
	return []shape{
		outline{badgeStyle, path{}.box(centre.plus(-width/2, -8), width, 16, 7)},
		label{badgeTextStyle, centre.plus(0, 5), text},
	}
}

// stub is a second card that shows from under a node's foot, as the rest of a pack would.
func stub(lines []string, foot point, width int) (shapes []shape) {
	if lines == nil {
		return nil
	}
	const hidden = 10
	plate := path{}.box(foot.plus(-width/2, -hidden), width, hidden+len(lines)*stubLineHeight+1, 7)
	shapes = append(shapes, outline{stubStyle, plate})
	for i, line := range lines {
		shapes = append(shapes, label{stubTextStyle.fitting(line, width), foot.plus(0, (i+1)*stubLineHeight-2), line})
	}
	return shapes
}

// tag stays level with its row, where no edge runs.
func tag(lines []string, corner point) (shapes []shape) {
	if lines == nil {
		return nil
	}
	shapes = append(shapes, outline{tagStyle, path{}.box(corner, tagWidth, tagHeight, 6)})
	for i, line := range lines {
		shapes = append(shapes, label{tagTextStyle.fitting(line, tagWidth-4), corner.plus(tagWidth/2, 17+i*19), line})
	}
	return shapes
}
