package e2e

import (
	"bytes"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func treeNode(path string) string { return `[data-path="` + path + `"]` }

func TestMoveValues(t *testing.T) {
	p := open(t, "?board=XXO/OX./O..&first=X")
	p.wantAttribute(cell(7), "data-verdict", "FIRST")
	p.wantAttribute(cell(7), "data-plies", "0")
	p.wantAttribute(cell(7), "aria-label", "bottom edge, empty, Win now, best move")
	p.wantAttribute(cell(5), "data-plies", "2")
	p.wantCount(".hint.best", 2)
	p.click(hook("hints"))
	p.wantCount("[data-verdict], .hint", 0)
}

func TestReasonsAndProof(t *testing.T) {
	p := open(t, "?board=OX./.../...")
	p.click(hook("show-why"))
	p.wantTextWith(hook("story"), "O plays the bottom left and makes a fork")
	p.wantCount(hook("story")+" li:nth-child(3) .threat", 2)
	p.click(hook("show-proof"))
	p.click(hook("step-end"))
	p.wantAttribute(hook("proof-board"), "data-board", "OXX/OO./O.X")
	p.click(hook("step-back"))
	p.wantTextWith(hook("proof-sentence"), "X cannot stop both threats")
	if name, svg := p.saveFigure("step", "svg"); name != "tictac-OXX-_O_-O_X.svg" || !bytes.Contains(svg, []byte("stroke-dasharray")) {
		t.Errorf("%s:\n%s", name, svg)
	}
	p.reload()
	p.wantAttribute(hook("proof-board"), "data-board", "OXX/.O./O.X")

	p.open(siteURL + "?board=XXX/OOX/OOX&show=proof&first=X")
	p.wantText(hook("history")+" li:nth-child(9)", "X top right")
}

func TestPlayingAndReviewingAGame(t *testing.T) {
	p := open(t, "")
	p.click(hook("mode-play"))
	p.wantCount("[data-verdict]", 0)
	for _, move := range []struct {
		cell  int
		board string
	}{{0, "O...X...."}, {1, "OOX.X...."}, {8, "OOX.X.X.O"}} {
		p.click(cell(move.cell))
		p.wantBoard(move.board)
	}
	p.wantTextWith(hook("review"), "Move 5, O at the bottom right, changed the verdict from DRAW to SECOND. Better was the bottom left")
	p.click(hook("take-back"))
	p.wantVerdict("OOX.X....", "DRAW")
	p.choose(hook("opponent-menu"), "person")
	p.click(cell(6))
	p.wantVerdict("OOX.X.O..", "DRAW")
	p.choose(hook("opponent-menu"), "perfect")
	p.wantBoard("OOXXX.O..")
}

func TestSymmetryLeadsToTheGallery(t *testing.T) {
	p := open(t, "?board=XO./X../...&show=symmetry&first=X")
	p.wantCount(hook("image"), 8)
	p.wantText(`[data-canonical="true"] code`, ".....O.XX")
	p.click(hook("find-in-gallery"))
	p.wantAttribute(".found", "data-board", ".....O.XX")
}

func TestTheGameTree(t *testing.T) {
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
	p.wantTextWith(treeNode("4-1"), "FIRST in 3 moves")
}
