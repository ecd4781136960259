package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func moodleFolder(context, revision int) string {
	return fmt.Sprintf("moodle/pluginfile.php/%d/mod_resource/content/%d/", context, revision)
}

func TestMoodlesOwnQueryGivesTheFullApp(t *testing.T) {
	t.Parallel()
	folder := moodleFolder(42, 1)
	p, h := newTab(t), newHost(t, folder)
	h.addFile(folder+"tictac.html", release.OneFile)
	for _, page := range []string{"index.html", "tictac.html"} {
		h.addPage("view.html", strings.Replace(iframe("f", folder+page+"?embed=1", 1000), "300", "800", 1))
		p.visit(h.URL + "/view.html")
		f := p.frame("#f")
		f.waitForStart()
		f.click(hook("view-gallery"))
		f.waitFor(hook("gallery-item"))
	}

	// A snippet under that path, and that query under any other, still give one view.
	for _, address := range []string{h.URL + "/" + folder + "index.html?embed=1&first=O", siteURL + "?embed=1"} {
		p.open(address)
		p.wantVerdict(".........", "DRAW")
		p.wantCount(hook("view-gallery"), 0)
	}
}

func TestMoodlesRevisionsLeaveOneCache(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	otherResource, latest := moodleFolder(7, 1), moodleFolder(42, 3)
	for _, folder := range []string{otherResource, moodleFolder(42, 1), moodleFolder(42, 2), latest} {
		h.deploy(folder, release.Site)
		p.open(h.URL + "/" + folder + "index.html?embed=1")
		p.waitUntilOfflineReady()
	}
	want := h.URL + "/" + latest + "," + h.URL + "/" + otherResource
	waitEqual(p, `caches.keys().then((names) => names.map((name) => name.split(" ")[1]).sort().join())`, want)
	waitEqual(p, `navigator.serviceWorker.getRegistrations().then((all) => all.map((r) => r.scope).sort().join())`, want)
	h.stop()
	p.open(h.URL + "/" + latest + "index.html" + forkLink)
	p.wantWorkingApp()
}

func TestOfflineUseOutlivesAMissingExtra(t *testing.T) {
	t.Parallel()
	for _, part := range []string{"icons/", "manifest", "example", "LICENSES"} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "")
			p.allowErrors(part)
			p.allowErrors("Manifest")
			h.adopt(answering(part, http.NotFound))
			p.open(h.URL + "/" + forkLink)
			p.waitUntilOfflineReady()
			h.stop()
			p.reload()
			p.wantWorkingApp()
		})
	}
}

func TestFailedInstallSaysWhy(t *testing.T) {
	t.Parallel()
	for part, cause := range map[string]string{
		"/worker-":          "the server answered 404 for assets/worker-",
		"service-worker.js": "service-worker.js is missing",
	} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "")
			p.allowErrors("404")
			h.adopt(answering(part, http.NotFound))
			p.open(h.URL + "/" + forkLink)
			p.wantWorkingApp()
			p.wantTextWith(hook("offline"), "Not kept for offline use, because "+cause)

			h.adopt(nil)
			p.reload()
			p.waitUntilOfflineReady()
		})
	}
}

// withoutExtensions is the habit of Cloudflare Pages.
func withoutExtensions(w http.ResponseWriter, r *http.Request) bool {
	if bare, isPage := strings.CutSuffix(r.URL.Path, ".html"); isPage {
		target := *r.URL
		target.Path = strings.TrimSuffix(bare, "index")
		http.Redirect(w, r, target.String(), http.StatusPermanentRedirect)
		return true
	}
	if r.URL.Path == "/example" {
		r.URL.Path += ".html"
	}
	return false
}

func TestExampleWorksOfflineWhereTheHostDropsItsExtension(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	h.adopt(withoutExtensions)
	p.open(h.URL + "/")
	p.waitUntilOfflineReady()
	h.stop()
	for _, page := range []string{"/example", "/example.html"} {
		p.visit(h.URL + page)
		p.frame("iframe").wantText(hook("verdict"), "FIRST")
	}
}

func TestHostsOwnPageCalledExampleStaysItsOwn(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	h.addPage("ttt/example", "<p>Week 1</p>")
	p.visit(h.URL + "/ttt/example")
	p.wantText("p", "Week 1")
}

func TestFootOfThePageNamesTheVersion(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.waitUntilOfflineReady()
	p.wantTextWith(hook("version"), "Tictac 1.2 (")
	p.screenshot("foot")
}

func TestAddressKeepsUpWithAFlurryOfChanges(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	// WebKit's limit.
	p.beforeEachPage(`{
		const times = [];
		window.refused = 0;
		for (const name of ["pushState", "replaceState"]) {
			const real = history[name].bind(history);
			history[name] = (...values) => {
				if (times.filter((time) => time > Date.now() - 10000).length >= 100) throw new Error("refusal " + ++refused);
				times.push(Date.now());
				real(...values);
			};
		}
	}`)
	p.open(siteURL + "?first=O")
	p.click(cell(0))
	p.press(strings.Repeat("xo", 75))
	p.click(cell(1))
	p.wantQuery(forkLink)
	waitEqual(p, "refused", 0)
	p.reload()
	p.wantVerdict(forkBoard, "FIRST")
}
