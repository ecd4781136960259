package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// lectureFigure scrolls to the frame of a section, counted from 1, and waits for it to start.
func (p *tab) lectureFigure(section int) *tab {
	p.t.Helper()
	selector := fmt.Sprintf("section:nth-of-type(%d) iframe", section)
	p.waitFor(selector)
	p.run(element(selector) + ".scrollIntoView()")
	f := p.frame(selector)
	f.wantFitted()
	return f
}

func TestASearchInAFrameLeavesThePageWhereItsReaderPutIt(t *testing.T) {
	t.Parallel()
	lesson, f := inLongLesson(t, smallSearch, true)
	f.click(hook("walk-play"))
	f.wantStep(2)
	lesson.run("scrollTo(0, 4500)")
	f.wantStep(4)
	waitEqual(lesson, "scrollY", 4500)

	// The frame still has the focus, but the key now means the page.
	f.click(hook("walk-start"))
	f.wantStep(1)
	f.press(kb.PageDown)
	f.wantStep(2)
	lesson.run("scrollTo(0, 4500)")
	f.run(`new Promise((gone) =>
		new IntersectionObserver(([seen]) => seen.isIntersecting || gone()).observe(document.body))`)
	f.press(kb.PageDown)
	lesson.waitUntil("scrollY > 4600")
	f.wantStep(2)
}

func TestAFrameHasItsOldHeightAfterFullScreen(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	p.resize(1280, 900)
	p.visit(h.URL + "/ttt/example.html")
	f := p.lectureFigure(3)
	f.wantStep(14)
	before := eval[int](f, "innerHeight")
	f.click(hook("full-screen"))
	f.wantText(hook("full-screen"), "Exit full screen")
	f.waitUntil(js("innerHeight > %s", before))
	f.click(hook("full-screen"))
	f.wantText(hook("full-screen"), "Full screen")
	f.wantFitted()
	waitEqual(f, "innerHeight", before)
}

// Each figure is held to what its section says of it.
func TestExampleLecture(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	h.adopt(sending("Content-Security-Policy", strictPolicy))
	p.visit(h.URL + "/ttt/example.html")
	p.lectureFigure(1).wantText(hook("verdict"), "FIRST")
	p.lectureFigure(2).wantCount(hook("tree-node"), 1+2)

	cuts := p.lectureFigure(3)
	cuts.wantCount(prunedNodes, 0)
	cuts.click(hook("search-sentence"))
	cuts.press(kb.PageDown)
	cuts.wantTextWith(hook("search-sentence"), "Cut:")
	cuts.wantInView(currentNode)
	if _, file := cuts.saveFigure("tree", "png"); len(file) < 10_000 {
		t.Errorf("under a strict policy, the PNG has %d bytes", len(file))
	}

	p.lectureFigure(4).wantCount(`[data-state="hit"]`, 3)
	p.lectureFigure(5).wantAttribute(hook("search"), "data-nodes", "7275")
	p.lectureFigure(6).wantAttribute(hook("search"), "data-nodes", "16")
	guess := p.lectureFigure(7)
	guess.wantTextWith(hook("truth"), "turns a win for X into a draw")
	guess.click(hook("search-settings"))
	guess.choose(hook("depth-menu"), "4")
	guess.wantTextWith(hook("truth"), "keeps the win")
	numbers := p.lectureFigure(8)
	numbers.click(hook("walk-end"))
	numbers.wantCount(prunedNodes, 2)
	p.lectureFigure(9).wantBoard("O.......X")

	for _, scheme := range []string{"light", "dark"} {
		p.emulate("prefers-color-scheme", scheme)
		for _, width := range []int64{1280, 320} {
			p.resize(width, 900)
			p.checkAccessibility()
			waitEqual(p, "document.documentElement.scrollWidth <= innerWidth", true)
			p.screenshot(fmt.Sprint("example-", scheme, "-", width))
		}
	}
}
