package figure

import (
	"math/rand/v2"
	"slices"
	"strings"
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

func even(*Node) span { return span{-50, 50} }

// rowsOf lists the centres of a tree's nodes, row by row.
func rowsOf(p placement) (rows [][]int) {
	var visit func(p placement, x, depth int)
	visit = func(p placement, x, depth int) {
		if depth == len(rows) {
			rows = append(rows, nil)
		}
		rows[depth] = append(rows[depth], x)
		for _, child := range p.children {
			visit(child, x+child.offset, depth+1)
		}
	}
	visit(p, 0, 0)
	return rows
}

func wantApart(t *testing.T, p placement) {
	t.Helper()
	for depth, row := range rowsOf(p) {
		for i := 1; i < len(row); i++ {
			if row[i]-row[i-1] < 100 {
				t.Fatalf("row %d overlaps: %v", depth, row)
			}
		}
	}
}

func wantCentred(t *testing.T, p placement) {
	t.Helper()
	if last := len(p.children) - 1; last >= 0 && (p.children[0].offset+p.children[last].offset)/2 != 0 {
		t.Fatalf("a parent is off centre: %+v", p.children)
	}
	for _, child := range p.children {
		wantCentred(t, child)
	}
}

func TestATidyTreeNeverOverlapsAndCentresItsParents(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		root, outline := tidy(randomTree(r, 5), even)
		wantApart(t, root)
		wantCentred(t, root)
		for depth, row := range rowsOf(root) {
			if outline[depth] != (span{row[0] - 50, row[len(row)-1] + 50}) {
				t.Fatalf("row %d is %v, and its outline %v", depth, row, outline[depth])
			}
		}
		root.stack(0)
		wantApart(t, root)
	}
}

// lastMoves is a tree that is open along its right side, with one node fewer in each row.
func lastMoves(moves int) *Node {
	node := &Node{Drawing: Drawing{Board: ".../.../..."}, Value: "0"}
	for range moves - 1 {
		node.Children = append(node.Children, lastMoves(0))
	}
	if moves > 0 {
		node.Children = append(node.Children, lastMoves(moves-1))
	}
	return node
}

func TestAStackedTreeIsAsWideAsItsWidestRow(t *testing.T) {
	root, _ := tidy(lastMoves(9), even)
	root.stack(0)
	if left, right := root.extent(even); right-left != 900 {
		t.Errorf("it reaches from %d to %d", left, right)
	}
}

func TestATallTreeLosesMiddleRowsOnASlide(t *testing.T) {
	tree := Tree{Root: lastMoves(16), Stacked: true, Levels: make([]Level, 17)}
	slide := tree.Slide("", "")
	if slide.ValuePixels() < LegibleValue || !strings.Contains(slide.SVG(), ">8 rows<") {
		t.Errorf("values of %v pixels in %s", slide.ValuePixels(), slide.SVG())
	}
	if len(tree.Root.onlyPath()) != 16 {
		t.Error("the tree itself has changed")
	}
}

func TestCardsHoldTheirText(t *testing.T) {
	const line = "minimax(board, 3)"
	root := &Node{Value: "−1000", Children: []*Node{{Value: "7"}}}
	if card := (Tree{Root: root}).measure(); card.widthOf(root) < valueStyle.textWidth(root.Value) ||
		card.widthOf(root.Children[0]) >= card.widthOf(root) {
		t.Errorf("numbers get %+v", card)
	}
	root.Children[0].Lines = []string{line, "returned"}
	if card := (Tree{Root: root}).measure(); card.width < cardLineStyle.textWidth(line) || card.height < 60 {
		t.Errorf("lines get %+v", card)
	}
	if svg := (Tree{Root: root}).Slide("", "").SVG(); !strings.Contains(svg, ">"+line+"<") {
		t.Error(svg)
	}
}

func TestALeafTucksInAboveItsNeighboursChildren(t *testing.T) {
	wide := &Node{Children: []*Node{{}, {}, {}, {}, {}}}
	root, _ := tidy(&Node{Children: []*Node{wide, {}}}, even)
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
