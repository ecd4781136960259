//go:build browsers && unix

package browsers

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"tictac/app/internal/dev/site"
)

const (
	repository = "../../../.."
	// listDigest is the SHA-256 of the canonical list.
	listDigest = "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d"
	largeLink  = "?size=5x5&k=4"
)

// sight is the script with which the Chromium tests decide what is visible.
var sight string

// A trial gets a server of its own, and so an origin with empty caches.
type trial func(s *session, server *httptest.Server)

var trials = []struct {
	name string
	run  trial
}{
	{"judges a board", judgeABoard},
	{"saves the list", saveTheList},
	{"solves a larger board", solveALargerBoard},
	{"steps through a search", stepThroughASearch},
	{"works a tree by hand, and saves its package", workATreeByHand},
	{"saves a picture under a strict policy", saveAPicture},
	{"takes input while it loads", takeEarlyInput},
	{"runs Python in a sandbox, in a frame", runPython},
	{"works offline", workOffline},
	{"works in a frame", workInAFrame},
	{"fits frames of a fixed height", fitFrames},
	{"keeps the address through a flurry", keepTheAddress},
	{"copies from a slow worker", copyFromASlowWorker},
}

func TestOtherBrowsers(t *testing.T) {
	script, err := os.ReadFile("../e2e/sight.js")
	must(t, err)
	sight = string(script)
	program, err := site.Compile(repository, "./app")
	must(t, err)
	release, err := site.Assemble(os.DirFS(repository+"/web"), program)
	must(t, err)
	files := maps.Clone(release.Site)
	files["lesson.html"] = []byte(lesson)
	files["blank.html"] = []byte("<!doctype html><title>Lesson</title>")

	for name, start := range map[string]func(*testing.T) *session{"WebKit": startWebKit, "Firefox": startFirefox} {
		t.Run(name, func(t *testing.T) {
			browser := *start(t)
			for _, trial := range trials {
				t.Run(trial.name, func(t *testing.T) {
					server := httptest.NewServer(files)
					defer stop(server)
					browser.t = t
					trial.run(&browser, server)
				})
			}
		})
	}
}

func stop(server *httptest.Server) {
	server.CloseClientConnections()
	server.Close()
}

func sha256Of(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// playAFork starts from the empty board.
func (s *session) playAFork() {
	s.t.Helper()
	s.wantText(hook("verdict"), "DRAW")
	s.click(hook("cell-0"))
	s.click(hook("cell-1"))
	s.wantText(hook("verdict"), "FIRST")
}

func judgeABoard(s *session, server *httptest.Server) {
	s.open(server.URL)
	s.playAFork()
	s.want("location.search", "?board=OX./.../...&first=O")

	s.open(server.URL)
	s.click(hook("board-text"))
	s.press("OO./.../...")
	s.wantText(hook("verdict"), "INVALID")
}

func saveTheList(s *session, server *httptest.Server) {
	s.open(server.URL + "/?view=gallery")
	s.click(hook("download"))
	s.wantDownload("*.txt", sha256Of, listDigest)
}

func solveALargerBoard(s *session, server *httptest.Server) {
	s.open(server.URL + "/" + largeLink)
	s.wantText(hook("verdict"), "DRAW")
}

func workOffline(s *session, server *httptest.Server) {
	s.open(server.URL)
	s.wantText(hook("offline"), "Ready to work offline.")
	stop(server)
	s.open(server.URL + "/?first=O")
	s.playAFork()
	solveALargerBoard(s, server)
	saveTheList(s, server)
}

const lesson = `<!doctype html><title>Lesson</title>
<iframe src="index.html?embed=1&first=O" width="600" height="100"></iframe>
<iframe src="index.html` + largeLink + `&embed=1" width="600" height="600" sandbox="allow-scripts"></iframe>
<textarea></textarea>
<script src="embed.js"></script>`

func workInAFrame(s *session, server *httptest.Server) {
	s.visit(server.URL + "/lesson.html")
	s.do(switchToFrame, fields{"id": 0})
	s.waitForStart()
	s.want("String(innerHeight - Math.ceil(document.documentElement.getBoundingClientRect().height))", "0")
	s.playAFork()

	s.do(switchToFrame, fields{"id": nil})
	s.do(switchToFrame, fields{"id": 1})
	s.wantText(hook("verdict"), "DRAW")
}

func keepTheAddress(s *session, server *httptest.Server) {
	s.open(server.URL)
	s.click(hook("cell-0"))
	s.press(strings.Repeat("xo", 75))
	s.click(hook("cell-1"))
	s.want("location.search", "?board=OX./.../...&first=O")
}

// slowWorkers holds each request to a worker back for longer than a click's permission to copy lasts.
const slowWorkers = `window.eval("const post = Worker.prototype.postMessage;" +
	"Worker.prototype.postMessage = function (message) { setTimeout(() => post.call(this, message), 6000); }; 0")`

func copyFromASlowWorker(s *session, server *httptest.Server) {
	s.open(server.URL + "/?view=gallery&size=3x4&marks=1")
	s.want("String(sight.all(arguments[0]).length)", "4", hook("gallery-item"))
	must(s.t, s.evaluate(new(int), slowWorkers))
	s.click(hook("copy-list"))
	s.wantText(".toast", "Copied")

	s.visit(server.URL + "/lesson.html")
	s.click("textarea")
	s.paste()
	s.want(`String(document.querySelector("textarea").value.match(/[XO]/g)?.length)`, "4")
}
