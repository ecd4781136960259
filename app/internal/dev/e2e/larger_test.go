package e2e

import (
	"bytes"
	"strings"
	"testing"
)

func TestPickingRules(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(hook("rules"))
	p.click(hook("size-4x4"))
	p.wantVerdict(strings.Repeat(".", 16), "DRAW")
	p.choose(hook("k-menu"), "3")
	p.wantTextWith(hook("reason"), "wins in 3 moves (5 plies)")
	p.click(hook("misere"))
	p.wantTextWith(hook("reason"), "X, the second player, wins: O must complete a line within 8 moves (15 plies)")
	p.wantCount("[data-verdict]", 16)
	p.wantQuery("?size=4x4&k=3&misere=1&first=O")
	p.click(hook("mode-play"))
	p.click(cell(5))
	p.wantCount(`[data-mark="X"]`, 1)
}

func TestTheWhole4x4Gallery(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=gallery&size=4x4")
	p.wantText(hook("count"), "1217977")
	p.wantCount(hook("gallery-item"), 96)
	_, list := p.download(hook("download"))
	if bytes.Count(list, []byte("\n")) != 1217977 ||
		sha(list) != "fca862c7a1aaa4de043c781c85dfc06d13de03de79c0503ee6dc8737fe655145" {
		t.Errorf("%d bytes with the sum %s", len(list), sha(list))
	}
	p.choose(hook("sort-menu"), "plies")
	p.choose(hook("marks-menu"), "7")
	p.wantFirstItem(".........OOOXXXX")
	p.click(hook("view-counts"))
	p.wantTextWith(hook("burnside"), "(9,722,011 + ")
	p.wantTextWith(hook("burnside"), "= 1,217,977")
}

func TestProvingALargerBoard(t *testing.T) {
	t.Parallel()
	p := open(t, "?size=5x5&k=4")
	p.wantText(hook("verdict"), "DRAW")
	p.wantCount(`[data-verdict="DRAW"]`, 25)
	p.click(hook("view-gallery"))
	p.wantTextWith(hook("too-large"), "up to 16 cells")
}

func TestCancellingASearch(t *testing.T) {
	t.Parallel()
	p := open(t, "?size=8x8&k=5")
	p.wantTextWith(".status", "positions")
	p.click(hook("cancel"))
	p.wantTextWith(hook("reason"), "has not found who wins")
	p.wantText(hook("verdict"), "")
	p.click(hook("go-on"))
	p.wantTextWith(hook("unbounded"), "no telling how much is left")
	p.wantTextWith(".status", "positions in ")
	p.screenshot("long-proof")
	p.click(cell(0))
	p.click(cell(0))
	p.wantText(hook("verdict"), "INVALID")
	p.wantCount(hook("cancel"), 0)
}

func TestAStoppedListingShowsNoOtherListsPager(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=gallery&sort=verdict&symmetry=0&stop=0")
	p.waitFor(".pager")
	p.click(hook("rules"))
	p.click(hook("size-4x4"))
	p.click(hook("cancel"))
	p.waitFor(hook("go-on"))
	p.wantCount(".pager", 0)
}
