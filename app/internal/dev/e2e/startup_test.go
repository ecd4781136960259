package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/dev/site"
)

// openSlowly opens the app from a server that sends half the wasm, and the rest when finish is called.
func openSlowly(p *tab, query string) (finish func()) {
	p.t.Helper()
	h, gate := newHost(p.t, ""), make(chan struct{})
	finish = sync.OnceFunc(func() { close(gate) })
	p.t.Cleanup(finish)
	h.adopt(answering(".wasm", func(w http.ResponseWriter, _ *http.Request) {
		wasm := gzippedWasm()
		w.Write(wasm[:len(wasm)/2])
		<-gate
		w.Write(wasm[len(wasm)/2:])
	}))
	p.visit(h.URL + "/" + query)
	p.waitUntil(visible("progress") + `?.value > 0.1 && document.readyState === "complete"`)
	return finish
}

func TestStartUpStaysUnderTheTripwire(t *testing.T) {
	t.Parallel()
	var sent atomic.Int64
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		const headers = 1000 // generous, for both directions
		answer := httptest.NewRecorder()
		release.Site.ServeHTTP(answer, r)
		sent.Add(int64(answer.Body.Len() + headers))
		release.Site.ServeHTTP(w, r)
	}))
	defer server.Close()

	// The larger board needs the worker too. What is fetched for offline use comes after the verdict.
	p := newTab(t)
	p.beforeEachPage("delete Navigator.prototype.serviceWorker")
	p.open(server.URL + "/" + largeLink)
	p.wantWorkingWorker()
	t.Logf("%d bytes before the first verdict", sent.Load())
	if sent.Load() > site.StartUpTripwire {
		t.Errorf("that is over %d: look for an import that was not meant", site.StartUpTripwire)
	}
}

func TestEarlyClicksAreKeptAndNoOtherVerdictFlashes(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.beforeEachPage(`window.verdicts = new Set();
		new MutationObserver(() => verdicts.add(` + element(hook("verdict")) + `?.textContent))
			.observe(document, {subtree: true, childList: true, characterData: true})`)
	finish := openSlowly(p, "?board=O../.../...&first=O")
	p.wantBoard("O........")
	for _, number := range []int{1, 8, 8, 8} {
		p.click(cell(number))
	}
	p.wantText(cell(1), "1")
	p.wantText(cell(8), "2, 3, 4")
	p.checkAccessibility()

	finish()
	p.waitForStart()
	p.wantBoard(forkBoard)
	p.wantText(hook("verdict"), "FIRST")
	waitEqual(p, `[...verdicts].join("")`, "FIRST")
	waitEqual(p, "document.activeElement.dataset.testid", "cell-8")
}

func TestClickThatSpansTheStartIsKept(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "")
	corner := eval[point](p, `(({x, y}) => ({X: x + 20, Y: y + 20}))(`+element(cell(4))+`.getBoundingClientRect())`)
	left, once := chromedp.ButtonLeft, chromedp.ClickCount(1)
	p.must(chromedp.Do(p.ctx, chromedp.MouseEvent(chromedp.MousePressed, corner.X, corner.Y, left, once)))
	finish()
	p.waitUntil(`(` + element("progress") + `?.value ?? 1) === 1`)
	p.must(chromedp.Do(p.ctx, chromedp.MouseEvent(chromedp.MouseReleased, corner.X, corner.Y, left, once)))
	p.waitForStart()
	p.wantBoard("....O....")
}

func TestEarlyArrowKeysMoveAsTheyWillInTheApp(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "")
	p.click(cell(0))
	p.press(kb.ArrowUp + kb.ArrowRight + kb.Enter + kb.ArrowDown + kb.Enter)
	finish()
	p.waitForStart()
	p.wantBoard("OX..O....")
}

func TestTypingGoesOnAcrossTheStart(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "")
	p.typeInto(hook("board-text"), "OX./.")
	finish()
	p.waitForStart()
	waitEqual(p, "document.activeElement.dataset.testid", "board-text")
	p.press("../...")
	waitEqual(p, element(hook("board-text"))+".value", "OX./.../...")
	p.wantBoard(forkBoard)
}

func TestNothingMovesAtTheStart(t *testing.T) {
	t.Parallel()
	const places = `[...document.querySelectorAll('[data-testid^="cell-"], .masthead a, .brand')]
		.filter((e) => e.checkVisibility())
		.map((e) => [e.dataset.testid, e.dataset.mark,
			...Object.values(e.getBoundingClientRect().toJSON()).slice(0, 4).map(Math.round)].join(" "))`
	for _, screen := range []struct {
		query string
		width int64
	}{
		{"", 1280},
		{forkLink, 360},
		{forkLink + "&embed=1", 320},
		{forkLink + "&embed=1", 700},
		{"?size=8x2&embed=1", 320},
		{"?size=16x1&k=3&embed=1", 700},
		{"?size=2x12&k=2&embed=1", 700},
		{"?size=3x4", 1280},
		{"?size=2x12&k=2", 360},
		{"?view=gallery", 1280},
	} {
		t.Run(fmt.Sprint(screen), func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			p.resize(screen.width, 900)
			finish := openSlowly(p, screen.query)
			before := eval[[]string](p, places)
			finish()
			p.waitForStart()
			if after := eval[[]string](p, places); len(after) == 0 || !slices.Equal(before, after) {
				t.Errorf("before the start: %q\nafter it: %q", before, after)
			}
		})
	}
}

func TestPlaceholderShowsNoBoardThatTheAppWillNot(t *testing.T) {
	t.Parallel()
	for _, query := range []string{
		"?mode=quiz", "?view=counts&board=XO./.../...", "?board=XO/...", "?board=<b>/<b>", "?size=99x99",
	} {
		t.Run(query, func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			openSlowly(p, query)
			p.wantCount(".cell", 0)
		})
	}
}

func TestStalledDownloadSaysSo(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.beforeEachPage(hurryTimers)
	finish := openSlowly(p, forkLink)
	p.wantTextWith(hook("loading"), "The download has stalled")
	p.reviewShell("stalled", hook("loading")+" button")
	p.leave(func() { p.click(hook("loading") + " button") })
	finish()
	p.wantWorkingApp()
}

func TestStalledFilesDoNotLeaveThePageBlank(t *testing.T) {
	t.Parallel()
	for _, part := range []string{"style-", "loader-", "assets/"} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			p, h, gate := newTab(t), newHost(t, ""), make(chan struct{})
			finish := sync.OnceFunc(func() { close(gate) })
			t.Cleanup(finish)
			h.adopt(func(_ http.ResponseWriter, r *http.Request) bool {
				if strings.Contains(r.URL.Path, part) {
					<-gate
				}
				return false
			})
			p.visit(h.URL + "/" + forkLink)
			p.waitUntil(`performance.getEntriesByName("first-contentful-paint").length`)
			p.wantTextWith("body", "If nothing happens, check your connection and reload.")
			p.wantInView("#shell-wait")
			p.screenshot("stalled-" + strings.Trim(part, "-/"))
			finish()
			p.wantWorkingApp()
			p.wantCount("#shell-wait", 0)
		})
	}
}
