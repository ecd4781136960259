package e2e

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"tictac/app/internal/dev/site"
)

// visitOnce opens a copy of the site in /ttt/ and waits until it is kept for offline use.
func visitOnce(t *testing.T) (*tab, *host) {
	t.Helper()
	p, h := newTab(t), newHost(t, "ttt/")
	p.open(h.URL + "/ttt/" + forkLink)
	p.waitUntilOfflineReady()
	return p, h
}

func TestIsInstallable(t *testing.T) {
	t.Parallel()
	// Not newTab, whose private window can install nothing.
	p, h := newTabIn(t, rootBrowser), newHost(t, "cs101/ttt/")
	p.open(h.URL + "/cs101/ttt/" + forkLink)
	p.waitUntilOfflineReady()
	for _, problem := range call(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		t.Errorf("not installable: %s", problem.ErrorID)
	}

	icons := eval[[]string](p, `fetch("manifest.json").then((r) => r.json()).then(({icons}) =>
		Promise.all(icons.map(async ({src, sizes, purpose}) => {
			const picture = await createImageBitmap(await (await fetch(src)).blob());
			return [purpose ?? "any", sizes, picture.width + "x" + picture.height].join(" ");
		})))`)
	want := []string{"any 192x192 192x192", "any 512x512 512x512", "maskable 192x192 192x192", "maskable 512x512 512x512"}
	if !slices.Equal(icons, want) {
		t.Errorf("icons are %q, want %q", icons, want)
	}
}

func TestEverythingWorksOfflineAfterOneVisit(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	h.stop()
	home := h.URL + "/ttt/"

	for _, address := range []string{home + forkLink, home + "index.html" + forkLink + "#top"} {
		p.open(address)
		p.wantWorkingApp()
	}
	p.waitUntilOfflineReady()

	p.open(home + largeLink)
	p.wantWorkingWorker()

	p.open(home + "?view=help")
	p.wantTextWith("main", "TicSolver")
	p.open(home + "?view=counts")
	p.wantTextWith("main", "255,168")

	p.open(home + "?view=gallery")
	_, list := p.download(hook("download"))
	const canonical = "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d"
	if got := fmt.Sprintf("%x", sha256.Sum256(list)); got != canonical {
		t.Errorf("the download has the SHA-256 %s", got)
	}

	p.open(home + "?view=check")
	p.upload(hook("list-file"), file{"list.txt", string(list)})
	p.wantAttribute(hook("report"), "data-result", "correct")
	p.click(hook("clear-check"))
	p.wantCount(hook("report"), 0)

	p.visit(home + "example.html")
	p.frame("iframe").wantText(hook("verdict"), "FIRST")
	p.waitUntil(element("iframe") + ".style.height")
}

// checkForUpdate looks for a new version as the browser does when a page opens,
// and returns how that ended: "activated", or "redundant" if it was refused.
func (p *tab) checkForUpdate() string {
	p.t.Helper()
	return eval[string](p, `navigator.serviceWorker.getRegistration().then((r) => r.update())
		.then((r) => new Promise((done) => {
		const worker = r.installing ?? r.waiting ?? r.active;
		const look = () => ["activated", "redundant"].includes(worker.state) && done(worker.state);
		worker.onstatechange = look;
		look();
	}))`)
}

func TestUpdateIsOfferedAndKeepsTheScreen(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	p.wantWorkingApp()
	p.wantText(hook("update"), "")

	h.deploy("ttt/", nextVersion(t))
	p.checkForUpdate()
	p.wantTextWith(hook("update"), "A new version is ready.")
	p.screenshot("update")
	p.click(hook("view-search"))
	p.waitFor(hook("walk-forward"))
	p.waitUntil(element(hook("update")) + ".getBoundingClientRect().top >= " +
		element(".player") + ".getBoundingClientRect().bottom")
	p.back()
	p.wantInView(hook("update"))
	p.wantBoard("OXO......")
	waitEqual(p, isNextVersion, false)
	waitEqual(p, "caches.keys().then((names) => names.length)", 1)

	// The old page can still start its worker, which the server no longer has.
	h.stop()
	p.pasteInto(hook("board-text"), "...../...../...../...../.....")
	p.press("\r")
	p.wantCount(`[data-testid^="cell-"]`, 25)
	p.wantWorkingWorker()

	p.leave(func() { p.click(hook("update") + " button") })
	p.wantWorkingWorker()
	p.wantCount(`[data-testid^="cell-"]`, 25)
	waitEqual(p, isNextVersion, true)
	p.waitUntilOfflineReady()
	p.wantText(hook("update"), "")
}

func TestNextVisitFindsAnUpdateByItself(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	h.deploy("ttt/", nextVersion(t))
	p.open(h.URL + "/ttt/")
	p.wantTextWith(hook("update"), "A new version is ready.")
	p.checkAccessibility()
	p.click(hook("update") + " button:last-child")
	p.wantText(hook("update"), "")
	p.reload()
	waitEqual(p, isNextVersion, true)
}

func TestBrokenUpdateLeavesTheOldVersionWorking(t *testing.T) {
	t.Parallel()
	next := nextVersion(t)
	for name, damage := range map[string]habit{
		"a missing file":          answering("style-", http.NotFound),
		"a short wasm":            answering(".wasm", bytesOf(gzippedWasm()[:100_000])),
		"a page in place of code": answering("loader-", bytesOf([]byte("<html>Please sign in</html>"))),
		"the old page":            answering("index.html", bytesOf(release.Site["index.html"])),
		"half a page":             answering("index.html", bytesOf(next["index.html"][:300])),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, h := visitOnce(t)
			call(p, network.ClearBrowserCache, cdp.Empty{})
			h.adopt(damage)
			h.deploy("ttt/", next)
			if end := p.checkForUpdate(); end != "redundant" {
				t.Fatalf("the broken update was %s", end)
			}
			p.wantTextWith(hook("update-problem"), "A new version could not be fetched")
			p.waitUntilOfflineReady()
			p.wantText(hook("update"), "")
			h.stop()
			p.reload()
			p.wantWorkingApp()
			waitEqual(p, isNextVersion, false)
		})
	}
}

func TestHostKeepsItsStorageCachesAndPages(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	h.addPage("ttt/notes.html", "<p>Week 1</p>")
	p.visit(h.URL + "/ttt/notes.html")
	// go-app takes this for its own expired state, and the cache holds a file of ours.
	const expired = `{"Value":"1","ExpiresAt":"2001-01-01T00:00:00Z"}`
	p.run(js(`localStorage.setItem("grades", %s); sessionStorage.setItem("tab", "2");
		caches.open("course").then((cache) => cache.put("index.html", new Response("the host's")))`, expired))

	p.open(h.URL + "/ttt/" + forkLink)
	p.waitUntilOfflineReady()
	h.deploy("ttt/", nextVersion(t))
	p.checkForUpdate()
	p.open(h.URL + "/ttt/index.html" + forkLink)
	p.wantWorkingApp()
	waitEqual(p, `Object.entries(localStorage).join()`, "grades,"+expired)
	waitEqual(p, `sessionStorage.getItem("tab")`, "2")
	waitEqual(p, `Object.keys(sessionStorage).sort().join()`, "tab,tictac.bookmarks.1")
	waitEqual(p, `caches.match("index.html", {cacheName: "course"}).then((r) => r.text())`, "the host's")

	for _, text := range []string{"Week 2", "Week 3"} {
		h.addPage("ttt/notes.html", "<p>"+text+"</p>")
		p.visit(h.URL + "/ttt/notes.html")
		p.wantText("p", text)
	}
	waitEqual(p, `caches.match("notes.html").then(Boolean)`, false)
}

func TestHostKeepsItsServiceWorker(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	h.addPage("ttt/notes.html", "")
	h.addFile("ttt/course.js", []byte("// The host's service worker."))
	p.visit(h.URL + "/ttt/notes.html")
	p.run(`navigator.serviceWorker.register("course.js").then(() => navigator.serviceWorker.ready)`)
	p.open(h.URL + "/ttt/" + forkLink)
	p.wantWorkingApp()
	p.wantTextWith(hook("offline"), "Not kept for offline use")
	waitEqual(p, `navigator.serviceWorker.getRegistration()
		.then((r) => (r.installing ?? r.waiting ?? r.active).scriptURL)`, h.URL+"/ttt/course.js")
}

func TestRecoversWhenTheHostEmptiesTheCaches(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	p.run(`caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))`)
	p.reload()
	p.waitUntilOfflineReady()
	h.stop()
	p.reload()
	p.wantWorkingApp()
}

func TestTwoCopiesDoNotDisturbEachOther(t *testing.T) {
	t.Parallel()
	next := nextVersion(t)
	for name, folder := range map[string]string{"side by side": "ttt2/", "nested": "ttt/inner/"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			first, h := visitOnce(t)
			second := first.sibling()
			h.deploy(folder, next)
			second.open(h.URL + "/" + folder + forkLink)
			second.waitUntilOfflineReady()
			first.wantText(hook("update"), "")
			second.wantText(hook("update"), "")

			// Each in turn changes version, and clears out its old one.
			for _, change := range []struct {
				tab    *tab
				folder string
				files  site.Files
			}{{first, "ttt/", next}, {second, folder, release.Site}} {
				h.deploy(change.folder, change.files)
				change.tab.checkForUpdate()
				change.tab.wantTextWith(hook("update"), "new version")
			}

			h.stop()
			for p, isNext := range map[*tab]bool{first: true, second: false} {
				p.reload()
				p.wantWorkingApp()
				waitEqual(p, isNextVersion, isNext)
			}
		})
	}
}
