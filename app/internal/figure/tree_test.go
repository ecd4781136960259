package figure

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func randomTree(r *rand.Rand, depth int) *Node {
	node := &Node{Drawing: Drawing{Board: ".../.../..."}}
	for range r.IntN(5) * min(depth, 1) {
		node.Children = append(node.Children, randomTree(r, depth-1))
	}
	if node.Children == nil && r.IntN(4) == 0 {
		node.Stub = []string{"9 nodes"}
	}
	return node
}

func TestATidyTreeNeverOverlapsAndCentresItsParents(t *testing.T) {
	const pitch = 100
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		root, outline := tidy(randomTree(r, 5), pitch)
		rows := make([][]int, len(outline))
		var visit func(p placement, x, depth int)
		visit = func(p placement, x, depth int) {
			rows[depth] = append(rows[depth], x)
			if p.node.Stub != nil {
				rows[depth+1] = append(rows[depth+1], x)
			}
			if last := len(p.children) - 1; last >= 0 && (p.children[0].offset+p.children[last].offset)/2 != 0 {
				t.Fatalf("a parent is off centre: %+v", p.children)
			}
			for _, child := range p.children {
				visit(child, x+child.offset, depth+1)
			}
		}
		visit(root, 0, 0)
		for depth, row := range rows {
			for i := 1; i < len(row); i++ {
				if row[i]-row[i-1] < pitch {
					t.Fatalf("row %d overlaps: %v", depth, row)
				}
			}
			if outline[depth].left != row[0] || outline[depth].right != row[len(row)-1] {
				t.Fatalf("row %d is %v, and its outline %v", depth, row, outline[depth])
			}
		}
	}
}

func TestALeafTucksInAboveItsNeighboursChildren(t *testing.T) {
	wide := &Node{Children: []*Node{{}, {}, {}, {}, {}}}
	root, _ := tidy(&Node{Children: []*Node{wide, {}}}, 100)
	if root.children[1].offset-root.children[0].offset != 100 {
		t.Errorf("%+v", root.children)
	}
}

func TestADetailIsInsideItsNodeAndATreeWithoutLevelsHasNoHeadings(t *testing.T) {
	root := &Node{Drawing: Drawing{Board: ".../.../..."}, Value: "FIRST", Detail: "in 3 moves"}
	layout := Tree{Root: root, Detailed: true}.Layout()
	if layout.Headings.Width != 0 {
		t.Errorf("the headings are %d wide", layout.Headings.Width)
	}
	card := layout.Nodes.shapes[len(layout.Nodes.shapes)-1].(group)
	cardHeight := layout.Nodes.Height - 2*treeMargin
	i := slices.IndexFunc(card.shapes, func(s shape) bool {
		text, isLabel := s.(label)
		return isLabel && text.text == root.Detail
	})
	if i < 0 || card.shapes[i].(label).at.y >= cardHeight {
		t.Errorf("a card of height %d has %+v", cardHeight, card.shapes)
	}
}
