package e2e

import (
	"bytes"
	"compress/gzip"
	"html"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tictac/app/internal/dev/site"
)

func TestSiteWorksFromAnyFolder(t *testing.T) {
	t.Parallel()
	for _, place := range []struct{ folder, page string }{
		{"", ""},
		{"cs101/tools/ttt/", ""},
		{"cs101/tools/ttt/", "index.html"},
	} {
		t.Run("/"+place.folder+place.page, func(t *testing.T) {
			t.Parallel()
			p, path := newTab(t), "/"+place.folder+place.page
			p.open(newHost(t, place.folder).URL + path + forkLink)
			p.wantWorkingApp()
			waitEqual(p, "location.pathname", path)
			p.waitUntilOfflineReady()
			waitEqual(p, "document.cookie", "")
		})
	}
}

func TestSiteWorksOnAnyServer(t *testing.T) {
	t.Parallel()
	withBanner := []byte(string(release.Site["index.html"]) + "<!-- banner -->")
	withReturns := bytes.ReplaceAll(release.Site["embed.js"], []byte("\n"), []byte("\r\n"))
	inflater, err := gzip.NewReader(bytes.NewReader(gzippedWasm()))
	if err != nil {
		t.Fatal(err)
	}
	plainWasm, err := io.ReadAll(inflater)
	if err != nil {
		t.Fatal(err)
	}
	for name, habit := range map[string]habit{
		"with a strict policy": sending("Content-Security-Policy", strictPolicy),
		"with no MIME type for the wasm": answering(".wasm", func(w http.ResponseWriter, _ *http.Request) {
			w.Header()["Content-Type"] = nil
			w.Write(gzippedWasm())
		}),
		"that calls .gz an encoding": answering(".wasm", func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			w.Write(gzippedWasm())
		}),
		"that inflates .gz itself": answering(".wasm", bytesOf(plainWasm)),
		"that redirects index.html": answering("index.html", func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, "./", http.StatusMovedPermanently)
		}),
		"that adds to pages":     answering("index.html", bytesOf(withBanner)),
		"that changes line ends": answering("embed.js", bytesOf(withReturns)),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "ttt/")
			h.adopt(habit)
			p.open(h.URL + "/ttt/" + forkLink)
			p.wantWorkingApp()
			p.waitUntilOfflineReady()
			h.stop()
			p.open(h.URL + "/ttt/" + largeLink)
			p.wantWorkingWorker()
		})
	}
}

func TestBothEditionsWorkFromAFile(t *testing.T) {
	t.Parallel()
	siteFolder, mailFolder := t.TempDir(), t.TempDir()
	for name, address := range map[string]string{
		"site":     "file://" + siteFolder + "/index.html",
		"one file": "file://" + mailFolder + "/my%20copy.html",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTab(t)
			p.must(release.Site.Write(siteFolder))
			p.must(site.Files{"my copy.html": release.OneFile}.Write(mailFolder))
			p.open(address + forkLink)
			p.wantWorkingApp()
			p.reload()
			p.wantBoard("OXO......")
			p.open(address + largeLink)
			p.wantWorkingWorker()
		})
	}
}

func TestALinkToAFileComesWithAWarning(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	folder := t.TempDir()
	p.must(os.WriteFile(filepath.Join(folder, "tictac.html"), release.OneFile, 0o644))
	p.open("file://" + folder + "/tictac.html" + forkLink)
	p.click(hook("copy-link"))
	p.wantTextWith(hook("local-link"), "The link works only here")
	p.wantInView(hook("local-link"))
	p.wantText(".toast", "")
}

func TestBothEditionsWorkInASandbox(t *testing.T) {
	t.Parallel()
	for _, address := range []string{"ttt/", "ttt/index.html", "tictac.html"} {
		t.Run(address, func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "ttt/")
			h.addFile("tictac.html", release.OneFile)
			h.addPage("lesson.html", sandboxed("small", address+forkLink)+sandboxed("large", address+largeLink))
			p.visit(h.URL + "/lesson.html")
			p.frame("#small").wantWorkingApp()
			p.frame("#large").wantWorkingWorker()
		})
	}
}

func TestSiteWorksInASandboxUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	h.adopt(sending("Content-Security-Policy", strictPolicy))
	h.addPage("lesson.html", sandboxed("small", "ttt/"+forkLink))
	p.visit(h.URL + "/lesson.html")
	p.frame("#small").wantWorkingApp()
}

func sandboxed(id, address string) string {
	return `<iframe id="` + id + `" sandbox="allow-scripts" width="600" height="800" src="` +
		html.EscapeString(address) + `"></iframe>`
}

func TestBothEditionsCarryTheLicences(t *testing.T) {
	t.Parallel()
	for _, want := range []string{
		"The Go Authors", "github.com/maxence-charriere/go-app/v10 v10.1.11", "Permission is hereby granted",
		"github.com/google/uuid",
	} {
		if !strings.Contains(string(release.Site["LICENSES.txt"]), want) ||
			!strings.Contains(string(release.OneFile), want) {
			t.Errorf("an edition's notices lack %q", want)
		}
	}
}

func TestStartsInABrowserThatCallsItselfABot(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	p.beforeEachPage(`Object.defineProperty(navigator, "userAgent",
		{value: "Mozilla/5.0 (Linux; Android 13; CUBOT X70)"})`)
	p.open(siteURL + forkLink)
	p.wantWorkingApp()
}
