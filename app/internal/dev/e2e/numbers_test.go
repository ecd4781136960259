package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/search/numbers"
)

const litLine = `[data-testid="listing"] [aria-current]`

func TestTheTabOpensOnTheTextbooksTree(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, "")
	p.click(hook("view-search"))
	p.wantTextWith(hook("search-count"), "Step 1 of 21")
	p.wantInView(hook("algorithm-minimax"))
	p.wantCount(hook("tree-node"), 13)
	p.wantWholeTreeInView()

	p.click(hook("pseudocode"))
	p.click(hook("walk-cut"))
	p.wantTextWith(litLine, "if α ≥ β")
	p.wantInView(litLine)
	p.wantText(prunedNodes, "4")
	p.wantQuery("?view=search&tree=" + numbers.Textbook + "&pseudocode=1&walk=12&first=O")
	p.checkAccessibility()

	// A clicker has no End key.
	for range 9 {
		p.press(kb.PageDown)
	}
	p.wantAttribute(hook("search"), "data-nodes", "11")
	p.click(hook("algorithm-minimax"))
	p.wantAttribute(hook("search"), "data-nodes", "13")
	p.wantAttribute(hook("search"), "data-value", "3")
}

func TestATypedTreeIsMendedSearchedAndKept(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, "?view=search&tree="+numbers.Textbook)
	field := element(hook("tree-text")) + ".value"
	p.typeInto(hook("tree-text"), "[[3, x], -5]")
	p.press(kb.Enter)
	p.wantText(hook("error"), "At character 6, “x” is not a whole number.")
	p.screenshot("tree-error")
	p.press(kb.PageDown)
	p.wantStep(2)
	waitEqual(p, field, "[[3, x], -5]")
	p.press(kb.Delete + "-7" + kb.Enter)
	p.wantCount(hook("error"), 0)
	p.wantQuery("?view=search&tree=((3,-7),-5)&first=O")
	p.click(hook("walk-end"))
	p.wantTextWith(hook("search-sentence"), "the value is −5. MAX chooses the leaf −5.")

	p.reload()
	p.click(hook("view-gallery"))
	p.click(hook("view-search"))
	p.click(hook("search-board"))
	p.wantAttribute(currentNode, "data-board", "OXO.X..O.")
	p.click(hook("search-numbers"))
	waitEqual(p, field, "((3,-7),-5)")

	p.click(hook("random-tree"))
	p.wantInView(".sheet")
	p.screenshot("tree-menu")
	p.click(hook("random-tree-3"))
	p.wantCount(hook("tree-node"), 1+3+9+27)
	p.wantWholeTreeInView()
	p.back()
	waitEqual(p, field, "((3,-7),-5)")
}
