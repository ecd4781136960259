package e2e

import (
	"strings"
	"testing"
)

func openOn(t *testing.T, width, height int64, query string) *tab {
	t.Helper()
	p := newTab(t)
	p.resize(width, height)
	p.open(siteURL + query)
	return p
}

func TestTheFirstScreenInvitesAClick(t *testing.T) {
	t.Parallel()
	p := openOn(t, 1280, 720, "")
	p.wantTextWith("h1", "who wins any tic-tac-toe board")
	p.wantText(hook("invitation"), "Click any cell")
	p.wantText(hook("verdict"), "DRAW")
	p.wantText(hook("all-draw"), "· every move draws")
	p.wantCount(".hint", 0)
	p.wantCount(`[data-verdict="DRAW"]`, 9)
	p.wantInView(hook("show-why"))
	p.click(cell(0))
	p.click(cell(1))
	p.wantText(hook("meaning"), "O wins")
	p.resize(320, 568)
	p.wantText(".brand", "Tictac")
	p.wantCount(".masthead a", 6)
}

func TestAPanelOpensInViewTogetherWithTheBoard(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int64{{1280, 720}, {360, 640}} {
		p := openOn(t, size[0], size[1], "?board=OX./.../...")
		for _, panel := range []string{"why", "proof", "symmetry", "tree"} {
			p.click(hook("show-" + panel))
			p.wantAttribute(hook("show-"+panel), "aria-expanded", "true")
			p.waitUntilIdle()
			p.waitUntil(visible(hook("panel")) + ".getBoundingClientRect().top < 0.7 * innerHeight")
			p.wantInView(".surface")
			p.wantInView(hook("verdict"))
		}
		p.open(siteURL + "?board=O../.X./...&show=why")
		p.wantTopInView(hook("panel"))
		p.wantInView(".surface")
	}
}

func TestTheBoardStaysInViewBesideALongPanel(t *testing.T) {
	t.Parallel()
	p := openOn(t, 1280, 720, "?board=O../.../...&show=why")
	p.click(hook("notes"))
	p.waitUntil("scrollY > 200")
	p.wantInView(".surface")
}

func TestOnAPhoneWhatChangedComesIntoView(t *testing.T) {
	t.Parallel()
	p := openOn(t, 360, 640, "")
	p.click(hook("example"))
	p.wantBoard("OX.......")
	p.wantInView(".surface")
	p.click(hook("rules"))
	p.click(hook("size-4x4"))
	p.wantBoard(strings.Repeat(".", 16))
	p.wantInView(".surface")
	p.typeInto(hook("board-text"), "XO..Z...O\r")
	p.wantInView(hook("error"))

	p.open(siteURL + "?view=gallery")
	p.click(hook("next-page"))
	waitEqual(p, element(".pager input")+".value", "2")
	p.wantInView(hook("gallery-item"))
}

func TestOnAPhoneTheCountsTableShowsItsTotal(t *testing.T) {
	t.Parallel()
	const total = `[data-testid="counts-table"] .total > :last-child`
	p := openOn(t, 360, 640, "?view=counts")
	p.wantText(total, "764")
	p.run(js("scrollTo(0, sight.require(%s).getBoundingClientRect().top - 300)", total))
	p.wantInView(total)
}

func TestADisabledControlSaysWhyWhenPressed(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(hook("undo"))
	p.wantText(".toast", "There is nothing to undo.")
	p.wantInView(".toast")
}

func TestHelpExplainsTheTwoProblems(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=gallery")
	p.click(".intro a")
	p.wantText("h1", "How to use Tictac")
	for _, term := range []string{"TicSolver", "counting assignment", "ply", "Ctrl+Z"} {
		p.wantTextWith("main", term)
	}
	p.leave(func() { p.click(hook("example-lecture")) })
	p.waitFor("iframe")
}

func TestHelpLeadsToEveryView(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=help")
	p.wantCount(hook("tour")+" h3", 6)
	p.wantCount(hook("tour")+" a", 9)
	p.click(hook("tour") + ` a[href*="view=learn"]`)
	p.wantText("h1", "Watch a machine learn")
	p.back()
	p.wantTextWith(hook("tour"), "Write and run: type or paste a Python program")
}
