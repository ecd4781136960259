package e2e

import (
	"runtime"
	"testing"
)

func TestHarnessSeesOnlyWhatAPersonCan(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	h.addPage("inner.html", `<p id="top">top</p><p id="low" style="margin-top: 400px">low</p>`)
	h.addPage("page.html", `
		<p class="word">shown<span style="visibility: hidden"> hidden</span></p>
		<p class="word" hidden>a</p>
		<p class="word" style="opacity: 0">b</p>
		<div style="clip-path: inset(50%)"><p class="word">c</p></div>
		<details><p class="word">d</p></details>
		<div style="height: 20px; overflow: auto"><p id="scrolled" style="margin-top: 50px">e</p></div>
		<iframe id="near" src="inner.html"></iframe>
		<p id="covered" style="position: absolute; top: 800px">f</p>
		<div style="position: fixed; inset: 780px 0 0"></div>
		<div id="tall" style="height: 2000px"></div>
		<iframe id="far" src="inner.html"></iframe>`)
	p.visit(h.URL + "/page.html")
	p.wantText(".word", "shown")
	p.wantCount(".word", 1)
	p.wantInView(".word")
	p.wantTopInView("#tall")
	near, far := p.frame("#near"), p.frame("#far")
	near.wantInView("#top")
	for _, place := range []struct {
		window   *tab
		selector string
	}{{p, "#scrolled"}, {p, "#covered"}, {p, "#tall"}, {near, "#low"}, {far, "#top"}} {
		place.window.waitFor(place.selector)
		if place.window.checkInView(place.selector, false) == nil {
			t.Errorf("%s counts as in view", place.selector)
		}
	}
}

// The widths are those in DejaVu's own tables.
func TestHarnessPinsTheFonts(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only fontconfig lets fonts be pinned")
	}
	p := newTab(t)
	for family, want := range map[string]int{
		"system-ui": 989, "sans-serif": 989, `Charter, "Noto Serif", serif`: 1028, "Menlo, monospace": 602,
		// The machine may have this one.
		`"DejaVu Sans Condensed", monospace`: 602,
	} {
		waitEqual(p, js(`((pen) => (pen.font = %s, Math.round(pen.measureText("W").width)))(
			document.createElement("canvas").getContext("2d"))`, "1000px "+family), want)
	}
}
