package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/dev/programs"
	"tictac/app/internal/dev/site"
	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers"
)

// Starting Python takes seconds of the processor, so each test here makes one start go a long way.

func needPython(t *testing.T) {
	t.Helper()
	isForCode := func(name string) bool { return strings.HasPrefix(name, site.CodeFolder) }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(release.Site)), isForCode) {
		t.Skip("the site has no Python: run ./build.sh once, with npm")
	}
	t.Parallel()
}

// goToCheck goes by the navigation, where Check shares a tab with the Code view.
func (p *tab) goToCheck() {
	p.t.Helper()
	p.click(hook("view-code"))
	p.click(hook("view-check"))
}

func (p *tab) pasteCode(text string) {
	p.t.Helper()
	p.click(hook("code"))
	p.press("a", chromedp.ModifierCtrl)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *tab) runCode(text string) {
	p.t.Helper()
	p.upload(hook("code-file"), file{"mine.py", text})
	p.wantTextWith(".desk", "Opened mine.py.")
	p.waitUntil(js(`Object.values(localStorage).some((kept) => JSON.parse(kept).text === %s)`, text))
	p.click(hook("run"))
}

func (p *tab) lookAtCode(name string) {
	p.t.Helper()
	p.lookNarrowAndWide("code-"+name, 320, 900)
}

func TestAWrongProgramIsTracedOnlineAndOffline(t *testing.T) {
	needPython(t)
	p, h := newTab(t), newHost(t, "ttt/")
	var fetched atomic.Int32
	h.adopt(func(_ http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, site.CodeFolder) {
			fetched.Add(1)
		}
		return false
	})
	p.open(h.URL + "/ttt/")
	p.waitUntilOfflineReady()
	if fetched.Load() > 0 {
		t.Error("a visit to the board fetches the editor or Python")
	}
	p.click(hook("view-code"))
	p.pasteCode(programs.NeverPasses)
	p.waitUntil(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
		.then((kept) => kept.filter(({url}) => url.includes("/code/")).length === 6)`)

	// An update keeps Python without fetching it again.
	before := fetched.Load()
	h.deploy("ttt/", nextVersion(t))
	if state := p.checkForUpdate(); state != "activated" || fetched.Load() != before {
		t.Errorf("the update is %s, and fetched %d of Python's files", state, fetched.Load()-before)
	}
	h.stop()
	p.reload()
	p.click(hook("code"))
	p.press(kb.Enter, chromedp.ModifierCtrl)
	p.wantAttribute(hook("report"), "data-function", "whoWins")
	p.wantTextWith(hook("trace-findings"), "Out of turn")
	p.waitFor(hook("score"))
	board := p.attribute(hook("report"), "data-board")
	p.wantAttribute(hook("call-node"), "data-board", board)
	p.click(hook("call-node") + `[data-path="0"]`)
	p.wantAttribute(hook("call-node"), "aria-pressed", "true")
	waitEqual(p, "document.activeElement.dataset.path ?? ''", "0")
	p.wantTextWith(hook("code-line"), `return ["DRAW", "FIRST", "SECOND"]`)
	p.lookAtCode("trace")

	p.run(`document.querySelector('[data-testid="trace-board"]').focus()`)
	for _, key := range []string{kb.ArrowDown, kb.ArrowDown, kb.ArrowUp, kb.ArrowUp} {
		before := p.attribute(hook("call-node"), "data-board")
		p.press(key)
		p.waitFor(hook("call-node") + `[data-path="0"]:not([data-board="` + before + `"])`)
		waitEqual(p, "document.activeElement.dataset.testid ?? ''", "trace-board")
	}
	p.click(hook("call-node") + `[data-path="0"]`)

	p.click(hook("open-board"))
	p.wantBoard(board)
	p.back()
	p.wantAttribute(hook("report"), "data-board", board)
	p.wantTextWith(hook("code-line"), `return ["DRAW", "FIRST", "SECOND"]`)
	waitEqual(p, "location.search", "?view=code")
}

func TestThePageAndTheCommandAgree(t *testing.T) {
	needPython(t)
	right, err := os.ReadFile(repository + "/app/cmd/tictac/testdata/solver.py")
	if _, missing := exec.LookPath("python3"); err != nil || missing != nil {
		t.Skip(err, missing)
	}
	wrong := programs.Edit(string(right), ", (2, 4, 6)]", "]")
	p, path := open(t, "?view=code"), filepath.Join(t.TempDir(), "TicSolver.py")
	p.runCode(wrong)
	p.must(os.WriteFile(path, []byte(wrong), 0o600))
	output, _ := exec.Command("go", "run", repository+"/app/cmd/tictac", "mark", "-unconfined", "-task", "ticsolver",
		"-json", path).Output() // it ends with 1 for a wrong program
	var want solvers.Report
	p.must(json.Unmarshal(output, &want))
	p.wantText(hook("score"), "Score: "+grade.Percent(want.Score))
	p.wantText(hook("report-summary"), want.Detail())
	p.wantAttribute(hook("report"), "data-board", strings.ReplaceAll(want.Smallest.Board, "/", ""))
	p.waitFor(hook("call-node"))
	p.lookAtCode("report")

	lister, err := os.ReadFile(repository + "/app/cmd/tictac/testdata/lister.py")
	p.must(err)
	p.click(hook("task-list"))
	p.runCode(string(lister))
	p.wantAttribute(hook("report"), "data-result", "correct")

	p.runCode(programs.StartsAtZero)
	p.click(hook("switch-task"))
	p.click(hook("run"))
	p.wantAttribute(hook("report"), "data-function", "minimax")
	p.waitFor(hook("call-node") + `[data-function="minimax"]`)
	p.click(hook("cancel"))
	p.wantTextWith(hook("report-summary"), "so there is no score")
	p.lookAtCode("cs50")
}

// policyForPython is the manual's. It allows requests to the host, so only the sandbox can have stopped them.
const policyForPython = "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval' data:; " +
	"worker-src 'self' data:; style-src 'self' 'unsafe-inline'"

func TestBadProgramsAreNamedStoppedAndKeptIn(t *testing.T) {
	needPython(t)
	p, h := newTab(t), newHost(t, "")
	h.adopt(func(w http.ResponseWriter, r *http.Request) bool {
		if strings.Contains(r.URL.Path, "secret") {
			t.Errorf("the code reached %s", r.URL)
		}
		return sending("Content-Security-Policy", policyForPython)(w, r)
	})
	p.allowErrors("secret")
	p.open(h.URL + "/?view=code")
	p.click(hook("run"))
	p.wantTextWith(hook("exception"), "NotImplementedError")
	p.wantTextWith(hook("code-line"), "raise NotImplementedError")
	p.wantCount(hook("failing-alike")+" a", 12)
	p.wantCount(hook("more-boards")+" li", 0)

	p.run(`caches.open("secret").then(() => {})`)
	p.runCode(programs.Reacher(h.URL))
	for _, way := range programs.Refused {
		p.wantTextWith(hook("console"), way)
	}
	p.wantTextWith(hook("console"), "origin null")

	p.runCode("x = 1\ndef f(:\n")
	p.wantTextWith(hook("exception"), "SyntaxError")
	p.wantText(hook("code-line"), "def f(:")
	p.lookAtCode("syntax")
	p.runCode("import numpy\n")
	p.wantTextWith(hook("exception"), "The package numpy is not available here.")
	p.runCode("board = input('Board? ')\n")
	p.wantTextWith(hook("exception"), "nobody is there to type")

	p.runCode("def whoWins(board):\n    while True:\n        print('again')\n")
	p.wantTextWith(hook("console"), "(The rest is left out.)")
	p.wantTextWith(hook("code-status"), "It has been working on")
	p.click(hook("cancel"))
	p.wantTextWith(hook("report-summary"), "You stopped it (on the board")
	p.wantTextWith(hook("call"), "Still on line")
	p.runCode("def whoWins(board):\n    return whoWins(board)\n")
	p.wantTextWith(hook("exception"), "RecursionError")
	p.wantTextWith(hook("trace-findings"), "Same call")

	p.click(hook("earlier-code"))
	p.wantTextWith(".sheet", "import numpy")
	p.screenshot("code-earlier")
	p.press(kb.Tab + kb.Tab + kb.Enter)
	p.wantTextWith(hook("code"), "input('Board? ')")
}

func TestCodeIsKeptAndAStrictHostRunsNone(t *testing.T) {
	needPython(t)
	p, h := newTab(t), newHost(t, "")
	h.adopt(sending("Content-Security-Policy", strictPolicy))
	p.allowErrors("Content Security Policy")
	p.open(h.URL + "/?view=code&task=list")
	p.click(hook("code"))
	p.press("a", chromedp.ModifierCtrl)
	p.press("mine = 1")
	p.click(hook("run"))
	p.wantTextWith(hook("no-sandbox"), "Your code was not run.")
	p.lookAtCode("strict")

	other := p.sibling()
	other.allowErrors("Content Security Policy")
	other.open(h.URL + "/?view=code&task=list&embed=1")
	other.wantTextWith(hook("code"), "mine = 1")
	other.click(hook("reset-code"))
	p.wantTextWith(hook("code"), "really_different_boards")
	other.click(hook("undo-code"))
	other.lookAtCode("embedded")
	p.wantTextWith(hook("code"), "mine = 1")

	p.click(hook("task-ticsolver"))
	p.pasteCode("public class TicSolver {\n  public String whoWins(String[] board) { return \"DRAW\"; }\n}\n")
	p.wantText(hook("mark-command"), "tictac mark -task ticsolver TicSolver.java")
	p.press(kb.Escape + kb.Tab)
	waitEqual(p, `Boolean(document.activeElement.closest("code-editor"))`, false)
	p.reload()
	p.click(hook("task-list"))
	if name, content := p.download(hook("save-code")); name != "boards.py" || string(content) != "mine = 1" {
		t.Errorf("%s holds %q", name, content)
	}
}

func TestTheOneFileEditionSaysThatItHasNoPython(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	h.addFile("tictac.html", release.OneFile)
	p.open(h.URL + "/tictac.html?view=code")
	p.wantTextWith(hook("no-python"), "Python is not included")
}

func TestASiteBuiltWithoutNpmOffersNoPython(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	bare, err := site.Assemble(site.WithoutPackages(os.DirFS(repository+"/web")), program)
	p.must(err)
	h.deploy("", bare.Site)
	p.open(h.URL + "/?view=code")
	p.wantTextWith(hook("no-python"), "it was built without npm")
	p.click(hook("view-check"))
	p.pasteInto(hook("list-text"), programs.Solver)
	p.wantText(hook("mark-command"), "tictac mark -task ticsolver TicSolver.py")
	p.wantCount(hook("to-code"), 0)
}
