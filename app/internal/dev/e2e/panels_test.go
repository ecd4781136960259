package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func treeNode(path string) string { return `[data-path="` + path + `"]` }

func TestMoveValues(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=XXO/OX./O..&first=X")
	p.wantAttribute(cell(7), "data-verdict", "FIRST")
	p.wantAttribute(cell(7), "data-plies", "0")
	p.wantAttribute(cell(7), "aria-label", "bottom edge, empty, Win now, best move")
	p.wantAttribute(cell(5), "data-plies", "2")
	p.wantCount(".hint.best", 2)
	p.click(hook("hints"))
	p.wantCount("[data-verdict], .hint", 0)
}

func TestSymmetryLeadsToTheGallery(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=XO./X../...&show=symmetry&first=X")
	p.wantCount(hook("image"), 8)
	p.wantText(`[data-canonical="true"] code`, ".....O.XX")
	p.click(hook("find-in-gallery"))
	p.wantAttribute(".found", "data-board", ".....O.XX")
}

func TestTheGameTree(t *testing.T) {
	t.Parallel()
	p := open(t, "?show=tree")
	p.wantCount(hook("tree-node"), 1+9)
	p.click(hook("merge"))
	p.wantCount(hook("tree-node"), 1+3)
	p.click(treeNode("0"))
	p.wantCount(hook("tree-node"), 1+3+5)
	p.press(kb.ArrowRight + kb.ArrowRight + kb.ArrowDown)
	p.wantCount(hook("tree-node"), 1+3+5+2)
	p.press(kb.ArrowDown + kb.ArrowRight)
	p.wantFocus(treeNode("4-1"))
	p.wantTextWith(treeNode("4-1"), "FIRST")
	p.wantTextWith(treeNode("4-1"), "in 3 moves")
}
