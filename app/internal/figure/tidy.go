package figure

// A contour is the outline of a subtree: for each level from its root down, the centres
// of its leftmost and rightmost nodes, measured from the centre of the root.
type contour []struct{ left, right int }

// A placement is a node's place in a tidy tree.
type placement struct {
	node *Node
	// offset is the distance from the parent's centre to the node's.
	offset   int
	children []placement
}

// tidy lays a subtree out as Reingold and Tilford do: each child's subtree as far left as
// its elder siblings allow, with no two nodes of a level closer than pitch, and the parent
// centred over its children.
func tidy(node *Node, pitch int) (placement, contour) {
	placed := placement{node: node}
	if len(node.Children) == 0 {
		if node.Stub != nil {
			return placed, contour{{}, {}}
		}
		return placed, contour{{}}
	}
	var below contour
	for _, child := range node.Children {
		next, outline := tidy(child, pitch)
		for level := range min(len(below), len(outline)) {
			next.offset = max(next.offset, below[level].right+pitch-outline[level].left)
		}
		below = below.joined(outline, next.offset)
		placed.children = append(placed.children, next)
	}
	middle := placed.children[len(placed.children)-1].offset / 2
	for i := range placed.children {
		placed.children[i].offset -= middle
	}
	return placed, append(contour{{}}, contour{}.joined(below, -middle)...)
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
