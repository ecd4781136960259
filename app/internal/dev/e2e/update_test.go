package e2e

import (
	"regexp"
	"testing"

	"tictac/app/internal/dev/site"
)

func TestEachReleaseUpdatesToThisOne(t *testing.T) {
	t.Parallel()
	for _, commit := range []string{"a96dfbb", "887cb8d"} {
		t.Run(commit, func(t *testing.T) {
			t.Parallel()
			wantUpdateFrom(t, releasedSite(t, commit))
		})
	}
}

var versionOnPage = regexp.MustCompile(`data-testid="version">([^<]+)`)

func wantUpdateFrom(t *testing.T, old site.Files) {
	p, h := newTab(t), newHost(t, "")
	h.adopt(cachedFor10Minutes)
	h.deploy("ttt/", old)
	p.open(h.URL + "/ttt/" + forkLink)
	p.waitUntilOfflineReady()

	h.deploy("ttt/", release.Site)
	p.reload()
	p.wantTextWith(hook("update"), "A new version is ready.")
	thisVersion := string(versionOnPage.FindSubmatch(release.Site["index.html"])[1])
	waitEqual(p, js("document.body.textContent.includes(%s)", thisVersion), false)
	h.stop()
	p.leave(func() { p.click(hook("update") + " button") })
	p.wantWorkingApp()
	p.wantText(hook("version"), thisVersion)
	p.waitUntilOfflineReady()
	p.wantText(hook("update"), "")
	waitEqual(p, "caches.keys().then((names) => names.length)", 1)
	p.open(h.URL + "/ttt/" + largeLink)
	p.wantWorkingWorker()
}

func TestUpdateWarnsBeforeItDiscardsWork(t *testing.T) {
	t.Parallel()
	p, h := visitOnce(t)
	h.deploy("ttt/", nextVersion(t))
	p.checkForUpdate()
	p.wantTextWith(hook("update"), "A new version is ready.")
	p.run(`tictacHost.setUnsaved("the class table")`)
	p.click(hook("update") + " button")
	p.wantTextWith(hook("update"), "Reloading discards the class table.")
	p.reviewShell("update-warning", hook("update"))
	waitEqual(p, isNextVersion, false)

	p.leave(func() { p.click(hook("update") + " button") })
	p.waitForStart()
	waitEqual(p, isNextVersion, true)
}
