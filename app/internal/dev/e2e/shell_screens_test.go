package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

// hurryTimers makes a quarter of a minute pass in a moment.
const hurryTimers = "window.setTimeout = ((real) => (call, delay) => real(call, delay / 100))(setTimeout)"

// reviewShell checks that a message of the page shell is in view and accessible in each look.
func (p *tab) reviewShell(name, selector string) {
	p.t.Helper()
	for _, look := range []struct {
		scheme        string
		width, height int64
	}{{"light", 1280, 720}, {"dark", 320, 640}} {
		p.emulate("prefers-color-scheme", look.scheme)
		p.resize(look.width, look.height)
		p.wantInView(selector)
		p.checkAccessibility()
		p.screenshot(fmt.Sprint(name, "-", look.scheme, "-", look.width))
	}
}

func TestEveryScreenShowsThatItIsLoading(t *testing.T) {
	t.Parallel()
	for name, query := range map[string]string{
		"board": "", "gallery": "?view=gallery", "exercise": "?mode=quiz&embed=1",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			finish := openSlowly(p, query)
			p.wantTextWith(hook("loading"), "Loading…")
			if text := p.text("main"); strings.Contains(text, "W") {
				t.Errorf("the font samples show: %q", text)
			}
			p.reviewShell("loading-"+name, hook("loading"))
			finish()
			p.waitForStart()
			p.wantCount(hook("loading"), 0)
		})
	}
}

func TestEveryScreenShowsAFailure(t *testing.T) {
	t.Parallel()
	for name, query := range map[string]string{"board": "", "exercise": "?mode=quiz&embed=1"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "")
			p.allowErrors("Failed to load resource")
			h.adopt(answering(".wasm", http.NotFound))
			p.visit(h.URL + "/" + query)
			p.wantTextWith(hook("failure"), "Tictac could not load")
			p.wantCount(hook("loading"), 0)
			p.reviewShell("failure-"+name, hook("failure"))
		})
	}
}
