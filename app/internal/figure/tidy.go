package figure

// A span is a stretch from left to right.
type span struct{ left, right int }

// A contour is the outline of a subtree: for each level from its root down, how far its
// nodes reach, measured from the centre of the root.
type contour []span

// A placement is a node's place in a tidy tree.
type placement struct {
	node *Node
	// offset is the distance from the parent's centre to the node's.
	offset   int
	children []placement
}

// tidy lays a subtree out as Reingold and Tilford do: each child's subtree as far left as
// its elder siblings allow, with no node in the reach of another, and the parent centred
// over its children.
func tidy(node *Node, reach func(*Node) span) (placement, contour) {
	placed := placement{node: node}
	if len(node.Children) == 0 {
		return placed, contour{reach(node)}
	}
	var below contour
	for _, child := range node.Children {
		next, outline := tidy(child, reach)
		for level := range min(len(below), len(outline)) {
			next.offset = max(next.offset, below[level].right-outline[level].left)
		}
		below = below.joined(outline, next.offset)
		placed.children = append(placed.children, next)
	}
	middle := placed.children[len(placed.children)-1].offset / 2
	for i := range placed.children {
		placed.children[i].offset -= middle
	}
	return placed, append(contour{reach(node)}, contour{}.joined(below, -middle)...)
}

// joined adds, on the right, another contour that is moved by shift.
func (c contour) joined(other contour, shift int) contour {
	for level, span := range other {
		span.left += shift
		span.right += shift
		if level < len(c) {
			c[level].right = span.right
		} else {
			c = append(c, span)
		}
	}
	return c
}

// stack slides the children of a node at x towards the middle, as far as leaves the node above
// one of them. It goes on down for as long as no other subtree could be in the way.
func (p *placement) stack(x int) {
	if p.children == nil {
		return
	}
	shift := max(p.children[0].offset, min(-x, p.children[len(p.children)-1].offset))
	var parents []*placement
	for i := range p.children {
		child := &p.children[i]
		child.offset += shift
		if child.children != nil {
			parents = append(parents, child)
		}
	}
	if len(parents) == 1 {
		parents[0].stack(x + parents[0].offset)
	}
}

// spread widens every distance by a factor.
func (p *placement) spread(factor float64) {
	p.offset = int(float64(p.offset) * factor)
	for i := range p.children {
		p.children[i].spread(factor)
	}
}

// extent is how far a subtree reaches from the centre of its root.
func (p placement) extent(reach func(*Node) span) (left, right int) {
	own := reach(p.node)
	left, right = own.left, own.right
	for _, child := range p.children {
		from, to := child.extent(reach)
		left, right = min(left, child.offset+from), max(right, child.offset+to)
	}
	return left, right
}
