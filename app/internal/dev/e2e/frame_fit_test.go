package e2e

import (
	"fmt"
	"testing"
)

// inItsFrame opens a screen as its snippet does, and calls look at each width that a host may give it.
func inItsFrame(t *testing.T, name, query string, look func(f *tab)) {
	p := open(t, query)
	p.waitUntilIdle()
	p.click(hook("embed"))
	address := p.attribute(hook("preview"), "src")
	height := eval[int64](p, "Number("+visible(hook("preview"))+".height)")
	p.resize(320, height)
	p.open(siteURL + address)
	for _, width := range []int64{320, 560, 860, 1100} {
		p.resize(width, height)
		p.waitUntilIdle()
		p.run("scrollTo(0, 0)")
		p.screenshot(fmt.Sprint("frame-", name, "-", width))
		look(p)
		waitEqual(p, "document.documentElement.scrollWidth <= innerWidth", true)
	}
}

// wantFitsItsFrame checks that the elements need no scrolling at the snippet's height.
func wantFitsItsFrame(t *testing.T, name, query string, selectors ...string) {
	inItsFrame(t, name, query, func(f *tab) {
		for _, selector := range selectors {
			f.wantInView(selector)
		}
	})
}

func TestEmbeddedScreensFitTheirFrames(t *testing.T) {
	t.Parallel()
	judged := []string{".surface", hook("verdict"), hook("reason"), hook("clear"), hook("full-app")}
	gallery := []string{
		"h1", hook("sort-menu"), hook("download"), hook("gallery-item"), hook("next-page"), hook("full-app"),
	}
	for _, screen := range []struct {
		name, query string
		inView      []string
	}{
		{"board", "?board=OX./.../...", judged},
		{"invalid", "?board=O../XX./...", judged},
		{"8x2", "?size=8x2", judged},
		{"2x8", "?size=2x8", judged},
		{"8x8", "?size=8x8&k=3&hints=0", judged},
		{"16x1", "?size=16x1&k=3", judged},
		{"symmetry", "?board=OX./.../...&show=symmetry", append(judged, ".tiles", hook("find-in-gallery"))},
		{"question", "?mode=quiz", []string{".surface", ".answers", hook("next-question"), hook("score")}},
		{"worksheet", "?mode=quiz&sheet=1", []string{hook("print"), hook("questions") + " li", hook("full-app")}},
		{"gallery", "?view=gallery", gallery},
		{"gallery-4x4", "?view=gallery&size=4x4&marks=4&sort=images", gallery},
		{"counts", "?view=counts", []string{"h1", ".steps a", ".steps > :last-child a", hook("full-app")}},
	} {
		t.Run(screen.name, func(t *testing.T) {
			t.Parallel()
			wantFitsItsFrame(t, screen.name, screen.query, screen.inView...)
		})
	}
}

func TestEmbedSaysWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	p := open(t, "?mode=quiz&question=2")
	p.click(hook("embed"))
	p.wantTopInView(".embedding")
	p.wantCount(hook("left-out"), 0)
	p.click(hook("answer-DRAW"))
	p.wantText(hook("left-out"), "The frame leaves out your answer and its explanation.")
}
