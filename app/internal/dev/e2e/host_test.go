package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"tictac/app/internal/dev/site"
)

// The board that the hosting tests open: O wins it.
const (
	forkLink  = "?board=OX./.../...&first=O"
	forkBoard = "OX......."
)

const strictPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"

// A host is someone's web server, whose files and habits a test can change.
type host struct {
	*httptest.Server
	mutex sync.Mutex
	files site.Files
	habit habit
}

// A habit sees each request first, and reports whether it has answered it.
type habit func(w http.ResponseWriter, r *http.Request) (answered bool)

// newHost serves the site from a folder, which is "" or ends in a slash.
func newHost(t *testing.T, folder string) *host {
	h := &host{files: site.Files{"favicon.ico": nil}}
	h.deploy(folder, release.Site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		files, habit := h.files, h.habit
		h.mutex.Unlock()
		if habit == nil || !habit(w, r) {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(h.stop)
	return h
}

// deploy puts files in a folder in place of all that it held.
func (h *host) deploy(folder string, files site.Files) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.files = maps.Clone(h.files)
	maps.DeleteFunc(h.files, func(name string, _ []byte) bool { return strings.HasPrefix(name, folder+"assets/") })
	for name, content := range files {
		h.files[folder+name] = content
	}
}

// addPage adds a page of the host's own.
func (h *host) addPage(name, body string) {
	h.addFile(name, []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><body>`+body))
}

func (h *host) addFile(name string, content []byte) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.files = maps.Clone(h.files)
	h.files[name] = content
}

func (h *host) adopt(habit habit) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.habit = habit
}

func (h *host) stop() {
	h.CloseClientConnections()
	h.Close()
}

// sending is the habit of adding a header to every answer.
func sending(header, value string) habit {
	return func(w http.ResponseWriter, _ *http.Request) bool {
		w.Header().Set(header, value)
		return false
	}
}

// answering is the habit of giving another answer for files whose name holds part.
func answering(part string, answer http.HandlerFunc) habit {
	return func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.Contains(r.URL.Path, part) {
			return false
		}
		answer(w, r)
		return true
	}
}

func bytesOf(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.Write(content) }
}

// gzippedWasm is the site's largest download.
func gzippedWasm() []byte {
	for name, content := range release.Site {
		if strings.HasSuffix(name, ".wasm.gz") {
			return content
		}
	}
	panic("the site has no wasm")
}

// nextVersion is the site as a later build would make it, with a new style,
// worker and loader. Its pages have the CSS variable --next set to 1.
func nextVersion(t *testing.T) site.Files {
	t.Helper()
	web := t.TempDir()
	changed := site.Files{"styles/zz-next.css": []byte(":root { --next: 1; }")}
	worker, err := os.ReadFile(repository + "/web/scripts/worker.js")
	if err == nil {
		changed["scripts/worker.js"] = append(worker, "self.isNext = true;\n"...)
		err = os.CopyFS(web, os.DirFS(repository+"/web"))
	}
	if err == nil {
		err = changed.Write(web)
	}
	if err != nil {
		t.Fatal(err)
	}
	next, err := site.Assemble(os.DirFS(web), program)
	if err != nil {
		t.Fatal(err)
	}
	return next.Site
}

const isNextVersion = `getComputedStyle(document.documentElement).getPropertyValue("--next") === "1"`

// wantWorkingApp checks that the page, opened with forkLink, judges that board and answers a click.
func (p *tab) wantWorkingApp() {
	p.t.Helper()
	p.waitForStart()
	p.wantBoard(forkBoard)
	p.wantText(hook("verdict"), "FIRST")
	p.click(cell(2))
	p.wantBoard("OXO......")
	p.wantText(hook("verdict"), "DRAW")
}

// largeLink needs the worker: it is too large to solve on the page's thread.
const largeLink = "?size=5x5&k=4"

func (p *tab) wantWorkingWorker() {
	p.t.Helper()
	p.waitForStart()
	p.wantText(hook("verdict"), "DRAW")
}

func (p *tab) waitUntilOfflineReady() {
	p.t.Helper()
	p.wantText(hook("offline"), "Ready to work offline.")
}
