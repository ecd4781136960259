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
	valueStyle       = style{class: "value", fill: ink, size: 19, bold: true}
	tintedValueStyle = style{class: "heading", fill: tinted, size: 19, bold: true}
	detailStyle      = style{class: "heading", fill: tinted, size: 13}
	struckValueStyle = style{class: "value struck", fill: crimson, size: 17, bold: true}
	underStyle       = style{class: "words", fill: ink, size: 16}
	badgeStyle       = style{class: "badge-plate", fill: white, stroke: edgeGrey, width: 1}
	badgeTextStyle   = style{class: "words", fill: ink, size: 14, bold: true}
	starStyle        = style{class: "better", fill: green}
	stubStyle        = style{class: "stub", fill: white, stroke: edgeGrey, width: 1.2}
	stubTextStyle    = style{class: "words", fill: ink, size: 14}
	tagStyle         = style{class: "tag-plate", fill: ink}
	tagTextStyle     = style{class: "tag-text", fill: white, size: 18, bold: true}
)

// card draws a node about the middle of its top edge.
func (p *treePainter) card(node *Node) []shape {
	_, cols := node.Drawing.Size()
	corner := point{-p.width / 2, 0}
	border := cardStyles[node.Look]
	switch {
	case node.Current:
		border = currentCardStyle
	case node.Chosen:
		border = chosenCardStyle
	}
	shapes := make([]shape, 0, 8)
	if node.Look == Doubled {
		outer := path{}.box(corner.plus(-3, -3), p.width+6, p.height+6, 10)
		shapes = append(shapes, outline{cardStyles[Doubled], outer})
	}
	shapes = append(shapes,
		outline{border, path{}.box(corner, p.width, p.height, 7)},
		node.Drawing.miniature(point{-cols * p.cell / 2, nodePadding}, p.cell))
	boardHeight := p.height - valueHeight - p.detail
	if node.Look == Faint || node.Look == StruckOut {
		shapes = append(shapes, outline{veilStyle, path{}.box(corner.plus(3, 3), p.width-6, boardHeight, 0)})
	}
	value := valueStyle
	if node.Tint != 0 {
		value = tintedValueStyle.of(node.Tint)
	}
	if node.Look == StruckOut {
		value = struckValueStyle
		strike := path{}.line(corner.plus(4, boardHeight), corner.plus(p.width-4, 4))
		shapes = append(shapes, outline{strikeStyle, strike})
	}
	shapes = append(shapes,
		label{value.fitting(node.Value, p.width-4), point{0, p.height - p.detail - 5}, node.Value},
		label{detailStyle.of(node.Tint).fitting(node.Detail, p.width-4), point{0, p.height - 6}, node.Detail},
		label{underStyle.fitting(node.Under, p.pitch-4), point{0, p.height + underHeight - 2}, node.Under})
	return append(shapes, p.trimmings(node)...)
}

// trimmings are the badges on a node's border, and its stub.
func (p *treePainter) trimmings(node *Node) (shapes []shape) {
	if node.Corner != "" {
		shapes = append(shapes, badge(point{p.width/2 - 10, -4}, node.Corner)...)
	}
	if node.Starred {
		shapes = append(shapes,
			outline{badgeStyle, path{}.circle(point{-2 - p.width/2, -3}, 12)},
			group{at: point{-2 - p.width/2, -3}, scale: 0.48, shapes: []shape{outline{starStyle, star(nil, point{})}}})
	}
	if node.Foldable {
		shapes = append(shapes, badge(point{0, p.height + 9}, "−")...)
	}
	if node.Stub == nil {
		return shapes
	}
	// A triangle, the usual sign for a subtree, stands on a label as tall as a node. Its "+" is
	// low enough to clear a neighbour's tag.
	foot, half := point{0, p.height}, p.width/2+1
	base := levelGap + p.height
	corners := []point{{0, 0}, {half, levelGap + 4}, {half, base}, {-half, base}, {-half, levelGap + 4}}
	shapes = append(shapes,
		outline{stubStyle, path{}.polygon(foot, corners...)},
		label{valueStyle, foot.plus(0, levelGap+6), "+"})
	spacing := min(17, (p.height-8)/len(node.Stub))
	for i, line := range node.Stub {
		look := stubTextStyle.fitting(line, p.width-4)
		look.size = min(look.size, spacing)
		shapes = append(shapes, label{look, foot.plus(0, levelGap+4+(i+1)*spacing), line})
	}
	return shapes
}

func badge(centre point, text string) []shape {
	width := badgeTextStyle.textWidth(text) + 4
	return []shape{
		outline{badgeStyle, path{}.box(centre.plus(-width/2, -8), width, 16, 7)},
		label{badgeTextStyle, centre.plus(0, 5), text},
	}
}

const tagWidth, tagHeight = 136, 23

// tag goes over the edge into a node. The root has no edge, and takes it at its side.
func (p *treePainter) tag(text string, top point, depth int) {
	if text == "" {
		return
	}
	corner := top.plus(-tagWidth/2, -tagHeight-8)
	if depth == 0 {
		corner = top.plus(p.width/2+8, (p.height-tagHeight)/2)
		p.right = max(p.right, corner.x+tagWidth/2)
	}
	p.tags = append(p.tags,
		outline{tagStyle, path{}.box(corner, tagWidth, tagHeight, 6)},
		label{tagTextStyle.fitting(text, tagWidth), corner.plus(tagWidth/2, tagHeight-5), text})
}
