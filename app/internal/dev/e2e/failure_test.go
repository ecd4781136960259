package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func TestFailedDownloadGivesAMessage(t *testing.T) {
	t.Parallel()
	half := gzippedWasm()[:len(gzippedWasm())/2]
	for name, answer := range map[string]http.HandlerFunc{
		"missing":        http.NotFound,
		"cut short":      bytesOf(half),
		"empty":          bytesOf(nil),
		"a sign-in page": bytesOf([]byte("<html>Please sign in</html>")),
		"connection lost": func(w http.ResponseWriter, _ *http.Request) {
			w.Write(half)
			panic(http.ErrAbortHandler)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "")
			p.allowErrors("Failed to load resource")
			h.adopt(answering(".wasm", answer))
			p.visit(h.URL + "/" + forkLink)
			p.wantTextWith(hook("failure"), "Tictac could not load")

			h.adopt(nil)
			p.leave(func() { p.click(hook("failure") + " button") })
			p.wantWorkingApp()
		})
	}
}

func TestMissingScriptGivesAMessage(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("loader-")
	h.adopt(answering("loader-", http.NotFound))
	p.visit(h.URL + "/")
	p.wantTextWith("main", "Part of Tictac did not download")
}

func TestShortOneFileEditionGivesAMessage(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	h.addFile("tictac.html", release.OneFile[:len(release.OneFile)/2])
	p.visit(h.URL + "/tictac.html")
	p.wantTextWith(hook("failure"), "this file is cut short")
}

func TestNoWebAssemblyGivesAMessage(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.beforeEachPage("delete window.WebAssembly")
	p.visit(siteURL + forkLink)
	p.wantTextWith(hook("failure"), "Tictac needs WebAssembly")
	p.resize(360, 640)
	for _, scheme := range []string{"light", "dark"} {
		p.emulate("prefers-color-scheme", scheme)
		p.checkAccessibility()
		p.screenshot("failure-" + scheme)
	}
}

func TestOldBrowserGivesAMessage(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.beforeEachPage("delete HTMLElement.prototype.popover")
	p.visit(siteURL)
	p.wantTextWith(hook("failure"), "This browser is too old")
}

func TestPolicyAgainstWebAssemblyGivesAMessage(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("Content Security")
	h.adopt(sending("Content-Security-Policy", "default-src 'self'"))
	p.visit(h.URL + "/")
	p.wantTextWith(hook("failure"), "Content Security")
}

func TestNoJavaScriptGivesAMessage(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	call(p, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	p.visit(siteURL)
	p.waitUntil(`document.body.innerText.includes("Tictac needs JavaScript")`)
	waitEqual(p, `document.body.innerText.includes("did not download")`, false)
	p.screenshot("no-javascript")
}

// Some editors of course pages add this attribute to a frame.
func TestEmptySandboxGivesAMessage(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	p.allowErrors("sandboxed")
	p.allowErrors("manifest")
	h.addPage("lesson.html", `<iframe sandbox="" src="ttt/?embed=1" width="320" height="540"></iframe>`)
	p.visit(h.URL + "/lesson.html")
	f := p.frame("iframe")
	f.waitUntil(`document.body.innerText.includes("sandbox must have allow-scripts")`)
	waitEqual(f, `/did not download|Loading/.test(document.body.innerText)`, false)
	p.screenshot("empty-sandbox")
}

func TestMangledLinkStillOpens(t *testing.T) {
	t.Parallel()
	for _, tail := range []string{"#50%", "#%zz%", "#nowhere", "&%", "&utm_source=100%"} {
		t.Run(tail, func(t *testing.T) {
			t.Parallel()
			open(t, forkLink+tail).wantWorkingApp()
		})
	}
	t.Run("mangled after the start", func(t *testing.T) {
		t.Parallel()
		p := open(t, forkLink)
		p.run(`location.hash = "50%"`)
		p.wantWorkingApp()
	})
}

func TestPanicGivesAMessage(t *testing.T) {
	t.Parallel()
	p := open(t, forkLink)
	p.allowErrors("panic: ")
	p.allowErrors("Go program has already exited")
	// Go panics when a function of the page that it calls throws.
	p.run(`Element.prototype.setAttribute = ((real) => function (name, value) {
		if (name === "data-mark") throw new Error("broken on purpose");
		real.call(this, name, value);
	})(Element.prototype.setAttribute)`)
	p.click(cell(2))
	p.wantTextWith(hook("failure"), "Tictac has stopped")
	waitEqual(p, element(cell(0))+`.closest("[inert]") !== null`, true)
	p.screenshot("panic")

	p.leave(func() { p.click(hook("failure") + " a") })
	p.waitForStart()
	p.wantBoard(".........")
}

func TestMissingWorkerGivesAMessage(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("worker-")
	h.adopt(answering("worker-", http.NotFound))
	p.open(h.URL + "/" + largeLink)
	p.wantTextWith("main", "The worker could not start")
	p.wantText(hook("verdict"), "")
}
