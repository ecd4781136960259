package e2e

import (
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

const (
	smallSearch = "?view=search&board=OXO/.X./.O."
	currentNode = `[data-testid="tree-node"][aria-current]`
	prunedNodes = `[data-testid="tree-node"][data-state="pruned"]`
)

func (p *tab) wantStep(step int) {
	p.t.Helper()
	p.wantAttribute(hook("search"), "data-step", strconv.Itoa(step))
}

// wantWholeTreeInView waits until every drawn node is inside both the tree's box and the window.
func (p *tab) wantWholeTreeInView() {
	p.t.Helper()
	p.wantInView(hook("tree"))
	waitEqual(p, js(`((box) => sight.all(%s).map((node) => node.getBoundingClientRect()).filter((node) =>
		node.left < box.left || node.right > box.right || node.top < box.top || node.bottom > box.bottom).length)`,
		hook("tree-node"))+"("+element(hook("tree"))+".getBoundingClientRect())", 0)
}

func openOnProjector(t *testing.T, query string) *tab {
	p := newTab(t)
	p.resize(1280, 720)
	p.open(siteURL + query)
	return p
}

func TestASearchStepsByKeyFromTheMomentItOpens(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, smallSearch)
	p.wantStep(1)
	p.press(kb.ArrowRight + kb.PageDown + kb.ArrowDown + kb.PageDown + kb.PageUp)
	p.wantStep(4)
	p.wantAttribute(currentNode, "data-board", "OXOXXOXO.")
	p.press(kb.ArrowLeft + kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.ArrowRight)
	p.wantStep(2)
	p.wantSpokenWith(`[role="status"]`+hook("search"), "X tries the left edge")
	p.wantCount(hook("search")+":is([data-value], [data-nodes]), [data-chosen]", 0)
	waitEqual(p, `/DRAW/.test(document.body.innerText)`, false)

	p.click(hook("walk-cut"))
	p.wantTextWith(hook("search-sentence"), "Cut: α = 0 ≥ β = −1. Higher up")
	p.wantText(hook("current-node")+" dl", "α0β−1value−1")
	p.wantCount(prunedNodes, 1)
	p.wantQuery(smallSearch + "&walk=15&first=O")
	p.reload()
	p.wantStep(15)

	p.press(kb.End + kb.PageDown)
	p.wantStep(57)
	p.wantAttribute(hook("search"), "data-nodes", "29")
	p.wantAttribute(hook("search"), "data-value", "0")
	p.wantAttribute("[data-chosen]", "data-board", "OXOXX..O.")
	p.wantCount(hook("tree-node"), 29+8)
	p.wantCount(prunedNodes, 8)
	p.wantWholeTreeInView()
	for _, part := range []string{"search", "current-node", "walk-slider", "full-screen"} {
		p.wantInView(hook(part))
	}
	for _, words := range []string{hook("search-sentence"), hook("current-node") + " dd"} {
		waitEqual(p, "parseFloat(getComputedStyle("+element(words)+").fontSize) >= 24", true)
	}
	waitEqual(p, "scrollY", 0)
}

func TestATreeReachedByStepsIsTheTreeOfItsLink(t *testing.T) {
	t.Parallel()
	const drawn = `[...document.querySelectorAll("tree-viewport svg")]
		.map((svg) => svg.getAttribute("viewBox") + svg.innerHTML).join()`
	p := openOnProjector(t, "?view=search&memo=1&walk=700")
	p.press(kb.PageDown + kb.End)
	p.click(treeNode("4"))
	p.waitFor(treeNode("4-0"))
	p.click(hook("walk-slider"))
	p.wantCount(hook("search")+"[data-value]", 0)
	for range 5 {
		step, _ := strconv.Atoi(p.attribute(hook("search"), "data-step"))
		p.press(kb.PageUp)
		p.wantStep(step - 1)
	}
	p.waitUntil(`location.search.includes("walk=" + ` + element(hook("search")) + `.dataset.step + "&")`)
	stepped := eval[string](p, drawn)
	p.reload()
	waitEqual(p, drawn, stepped)
}

func TestTheSliderPlayAndFullScreen(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, smallSearch+"&walk=5")
	waitEqual(p, element(hook("walk-slider"))+".value", "5")
	p.click(hook("walk-slider"))
	p.wantStep(29)
	p.press(kb.PageDown)
	p.wantStep(30)
	p.press(kb.ArrowDown)
	p.wantStep(31)
	waitEqual(p, element(hook("walk-slider"))+".value", "31")

	p.press(kb.End)
	p.wantStep(57)
	p.press(kb.PageUp + kb.PageUp + kb.PageUp)
	p.wantStep(54)
	p.click(hook("walk-play"))
	p.wantStep(57)
	p.wantText(hook("walk-play"), "Play")
	p.click(hook("walk-play"))
	p.wantText(hook("walk-play"), "Pause")
	p.click(hook("walk-play"))
	p.wantText(hook("walk-play"), "Play")

	p.click(hook("full-screen"))
	p.wantText(hook("full-screen"), "Exit full screen")
	p.wantCount("nav", 0)
	p.wantWholeTreeInView()
	p.click(hook("full-screen"))
	p.wantCount("nav", 2)
}

func TestALargeSearchFollowsFoldsAndZooms(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, "?view=search&walk=5000")
	p.wantInView(currentNode)
	p.press(kb.End)
	p.wantAttribute(hook("search"), "data-nodes", "18297")
	p.wantInView(currentNode)
	p.wantTextWith(treeNode("4"), "nodes")
	p.wantCount(treeNode("4-0"), 0)
	p.click(treeNode("4"))
	p.wantInView(treeNode("4-0"))
	p.wantFocus(treeNode("4"))
	p.press(kb.Enter)
	p.wantCount(treeNode("4-0"), 0)

	width := element(treeNode("4")) + ".getBoundingClientRect().width"
	before := eval[float64](p, width)
	p.click(hook("zoom-in"))
	p.click(hook("zoom-in"))
	p.waitUntil(js(width+" > %s", 1.5*before))
	p.wantInView(currentNode)
	p.click(hook("zoom-fit"))
	p.wantWholeTreeInView()
}

func TestASearchIsReachedFromABoardAndKeptThroughAVisit(t *testing.T) {
	t.Parallel()
	p := open(t, "?board=O../.X./..O&show=tree")
	p.click(hook("watch-search"))
	p.wantAttribute(currentNode, "data-board", "O...X...O")
	p.press(kb.PageDown + kb.PageDown)
	p.wantStep(3)
	p.click(hook("view-gallery"))
	p.waitFor(hook("gallery-item"))
	p.click(hook("view-search"))
	p.wantStep(3)
	p.back()
	p.back()
	p.wantStep(3)
	p.back()
	p.wantVerdict("O...X...O", "DRAW")

	p.open(siteURL + "?view=search&board=O../.X./..O&try=centre&walk=20&first=O")
	p.wantStep(20)
	p.wantInView(currentNode)

	p.open(siteURL + "?view=search&board=XX./.../...")
	p.wantTextWith(hook("error"), "X has too many marks")
	p.click(hook("change-board"))
	p.wantVerdict("XX.......", "INVALID")
}

func TestTheNodeTableFollowsTheSettings(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=search&walk=end")
	p.wantTextWith(hook("efforts"), "Plain549,94618,297")
	p.click(hook("algorithm-minimax"))
	p.wantAttribute(hook("search"), "data-nodes", "549946")
	p.click(hook("search-settings"))
	p.click(hook("memo"))
	p.click(hook("merge"))
	p.wantAttribute(hook("search"), "data-nodes", "765")
	p.wantTextWith(hook("efforts")+" mark", "765")
	p.choose(hook("try-menu"), "centre")
	p.wantTextWith(hook("efforts"), "Plain549,9467,275")

	p.open(siteURL + smallSearch + "&memo=1&walk=end")
	p.wantTextWith(`[data-state="hit"]`, "hit")

	p.open(siteURL + "?view=search&board=O../.X./..O&merge=1")
	p.wantTextWith(hook("efforts"), "Both6164")
	p.wantTextWith(hook("efforts-caption"), "that accounts for 8 of its 159 nodes and")
	p.wantTextWith(hook("efforts-caption"), "of its 64 nodes.")
}

func TestADepthLimitIsJudged(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, "?view=search&algorithm=minimax&merge=1&depth=2&walk=end&first=X")
	p.wantAttribute(hook("search"), "data-value", "1")
	p.wantCount(hook("tree-node"), 1+3+12)
	p.wantWholeTreeInView()
	p.wantTextWith(hook("truth"), "Truly right: the centre keeps the draw")
	p.wantTextWith(treeNode("4-1"), "6−4=2")
	p.click(treeNode("4-1"))
	p.wantText(hook("current-node")+" dl", "for X6for O4value+2")
	p.wantCount(hook("current-node")+" .counted", 6+4)
	p.wantCount(hook("tree")+" .counted", 0)
	p.wantCount(hook("truth"), 0)

	p.click(hook("accuracy") + " mark a")
	p.wantAttribute(hook("truth"), "data-right", "false")
	p.wantInView(hook("truth"))
}

func TestAnEmbeddedSearchFitsItsFrame(t *testing.T) {
	t.Parallel()
	for name, query := range map[string]string{
		"search": smallSearch + "&walk=15",
		"depth":  "?view=search&board=X.O/.../...&depth=1&eval=weighted&memo=1&merge=1&try=centre&walk=end&first=X",
	} {
		inItsFrame(t, name, query, func(f *tab) {
			waitEqual(f, "document.documentElement.scrollHeight <= innerHeight", true)
			f.waitUntil(element(hook("tree")) + ".clientHeight >= 220")
			for _, part := range []string{"search", "walk-forward", "walk-play", "walk-slider", "search-settings"} {
				f.wantInView(hook(part))
			}
			f.wantInView(map[string]string{"search": currentNode, "depth": "[data-chosen]"}[name])
		})
	}
}

func TestAPhoneOnItsSideShowsTheStepAndItsButtons(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.resize(640, 360)
	p.open(siteURL + smallSearch + "&walk=15")
	p.wantStep(15)
	p.screenshot("search-sideways")
	for _, part := range []string{hook("search-sentence"), currentNode, hook("walk-forward")} {
		p.wantInView(part)
	}
}

func TestTheMousePansAndZoomsWithoutChoosingANode(t *testing.T) {
	t.Parallel()
	p := openOnProjector(t, "?view=search&walk=5000")
	p.wantInView(currentNode)
	middle := `((box) => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(` +
		element(currentNode) + ".previousElementSibling.getBoundingClientRect())"
	from := eval[point](p, middle)
	mouse := func(event input.DispatchMouseEventParams, down float64) {
		event.X, event.Y = from.X, from.Y+down
		call(p, input.DispatchMouseEvent, event)
	}
	mouse(input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", ClickCount: 1}, 0)
	mouse(input.DispatchMouseEventParams{Type: "mouseMoved", Button: "left"}, 30)
	mouse(input.DispatchMouseEventParams{Type: "mouseReleased", Button: "left", ClickCount: 1}, 30)
	isAt := func(down float64) string {
		return js("((at) => Math.abs(at.Y - %s) < 2)", from.Y+down) + "(" + middle + ")"
	}
	p.waitUntil(isAt(30))

	const ctrl = 2
	width := element(currentNode) + ".getBoundingClientRect().width"
	before := eval[float64](p, width)
	mouse(input.DispatchMouseEventParams{Type: "mouseWheel", DeltaX: 1, DeltaY: -100, Modifiers: ctrl}, 30)
	p.waitUntil(js(width+" > %s", 1.2*before))
	p.waitUntil(isAt(30))
	p.wantStep(5000)
}

func TestAProjectorShowsLargeBoardsAtOneZoom(t *testing.T) {
	t.Parallel()
	const boardWidth = `Math.round(3 * 100 * document.querySelector("tree-viewport .grid").getScreenCTM().a)`
	p := openOnProjector(t, "")
	for _, c := range []struct {
		query              string
		from, steps, least int
	}{
		{smallSearch, 1, 57, 50},
		{smallSearch + "&algorithm=minimax&merge=1", 55, 7, 50},
		{"?view=search", 1, 25, 60},
		{"?view=search&depth=2&first=X", 45, 27, 60},
	} {
		p.open(siteURL + c.query + "&walk=" + strconv.Itoa(c.from))
		p.wantInView(currentNode)
		width := eval[int](p, boardWidth)
		t.Logf("%s has boards of %d pixels", c.query, width)
		for step := c.from + 1; step < c.from+c.steps; step++ {
			p.press(kb.PageDown)
			p.wantStep(step)
			if now := eval[int](p, boardWidth); now != width || now < c.least {
				t.Fatalf("%s, step %d: boards go from %d to %d pixels", c.query, step, width, now)
			}
		}
	}
	p.wantCount(hook("tree-node")+`[data-path]:not([data-path*="-"])`, 1+9)
	p.wantWholeTreeInView()
}
