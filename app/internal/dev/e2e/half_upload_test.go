package e2e

import (
	"net/http"
	"strings"
	"testing"

	"tictac/app/internal/dev/site"
)

// cachedFor10Minutes is the habit of GitHub Pages.
var cachedFor10Minutes = sending("Cache-Control", "max-age=600")

// halfUploaded is the site with only a fraction of each file whose name holds part.
func halfUploaded(part string, fraction float64) site.Files {
	files := site.Files{}
	for name, content := range release.Site {
		files[name] = content
		if strings.Contains(name, part) {
			files[name] = content[:int(fraction*float64(len(content)))]
		}
	}
	return files
}

func TestReloadRecoversFromAHalfFinishedUpload(t *testing.T) {
	t.Parallel()
	for _, cut := range []struct {
		part           string
		fraction       float64
		place, message string
	}{
		{".wasm", 0.5, hook("failure"), "Tictac could not load"},
		{"style-", 0.99, hook("failure"), "is missing or cut short"},
		{"style-", 0, hook("failure"), "is missing or cut short"},
		{"loader-", 0.5, "main", "Part of Tictac did not download"},
		{"loader-", 0, "main", "Part of Tictac did not download"},
		{"/worker-", 0.5, "main", "The worker could not start"},
		{"/worker-", 0, "main", "The worker could not start"},
	} {
		t.Run(js("%s %s", cut.part, cut.fraction), func(t *testing.T) {
			t.Parallel()
			p, h := newTab(t), newHost(t, "")
			p.allowErrors("SyntaxError")
			h.adopt(cachedFor10Minutes)
			h.deploy("", halfUploaded(cut.part, cut.fraction))
			p.visit(h.URL + "/" + largeLink)
			p.wantTextWith(cut.place, cut.message)

			h.deploy("", release.Site)
			p.reload()
			p.wantWorkingWorker()
			waitEqual(p, `getComputedStyle(document.documentElement).getPropertyValue("--styles-end")`, "1")
			p.waitUntilOfflineReady()
		})
	}
}

func TestMissingStylesheetGivesAMessageInView(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("style-")
	h.adopt(answering("style-", http.NotFound))
	p.resize(320, 480)
	p.visit(h.URL + "/")
	p.wantTextWith(hook("failure"), "is missing or cut short")
	p.wantInView(hook("failure"))
	p.screenshot("failure-unstyled")
}

func TestSandboxRecoversFromACutProgram(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "ttt/")
	p.allowErrors("SyntaxError")
	cut := halfUploaded("packed-", 0.5)
	h.adopt(func(w http.ResponseWriter, r *http.Request) bool {
		// As a cache would that holds the cut copy.
		if r.URL.RawQuery != "" || !strings.Contains(r.URL.Path, "packed-") {
			return false
		}
		http.StripPrefix("/ttt", cut).ServeHTTP(w, r)
		return true
	})
	h.addPage("lesson.html", sandboxed("small", "ttt/"+forkLink))
	p.visit(h.URL + "/lesson.html")
	p.frame("#small").wantWorkingApp()
}
