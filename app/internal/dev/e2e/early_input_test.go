package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEarlyInputOutlivesAFailedDownload(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("Failed to load resource")
	gate := make(chan struct{})
	h.adopt(answering(".wasm", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-gate:
			http.NotFound(w, r)
		case <-r.Context().Done():
		}
	}))
	p.visit(h.URL + "/")
	p.click(cell(0))
	p.leave(func() { p.run("location.reload()") })
	p.wantText(cell(0), "1")
	p.click(cell(1))
	close(gate)
	p.wantTextWith(hook("failure"), "Tictac could not load")

	h.adopt(nil)
	p.leave(func() { p.click(hook("failure") + " button") })
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
	// The clicks are played once.
	p.reload()
	p.wantVerdict(forkBoard, "FIRST")
}

func TestEarlyClicksOutliveTheBoardTab(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "?board=O../.../...")
	p.click(cell(1))
	p.click(hook("view-board"))
	p.click(hook("view-gallery"))
	p.wantCount(".cell", 0)
	p.click(hook("view-board"))
	p.wantText(cell(1), "1")
	finish()
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
}

func TestEarlyTabOpensAndKeepsTheClicks(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "?board=O../.../...")
	p.click(cell(1))
	p.click(hook("view-gallery"))
	p.wantAttribute(hook("view-gallery"), "aria-current", "page")
	finish()
	p.waitFor(hook("gallery-item"))
	p.click(hook("view-board"))
	p.wantVerdict(forkBoard, "FIRST")
}

func TestEarlyClickFollowsEarlyTyping(t *testing.T) {
	t.Parallel()
	p := newTab(t)
	finish := openSlowly(p, "")
	p.typeInto(hook("board-text"), "O../.../...")
	p.click(cell(1))
	finish()
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
	waitEqual(p, element(hook("board-text"))+".value", "OX./.../...")
}

// hangingUp is the habit of a server that cannot be reached.
func hangingUp(http.ResponseWriter, *http.Request) bool { panic(http.ErrAbortHandler) }

// loseConnection clicks two cells during the download, which then breaks off for good.
func loseConnection(t *testing.T) (*tab, *host) {
	t.Helper()
	p, h := newTab(t), newHost(t, "")
	p.allowErrors("Failed to load resource")
	p.allowErrors("anifest")
	h.adopt(answering(".wasm", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	p.visit(h.URL + "/")
	p.click(cell(0))
	p.click(cell(1))
	h.adopt(hangingUp)
	h.CloseClientConnections()
	p.wantTextWith(hook("failure"), "Tictac could not load")
	return p, h
}

func TestReloadButtonWaitsForTheConnection(t *testing.T) {
	t.Parallel()
	p, h := loseConnection(t)
	p.click(hook("failure") + " button")
	p.wantTextWith(hook("failure"), "Still no connection.")
	p.reviewShell("no-connection", hook("failure"))

	h.adopt(nil)
	p.leave(func() { p.click(hook("failure") + " button") })
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
}

func TestEarlyClicksOutliveTheBrowsersErrorPage(t *testing.T) {
	t.Parallel()
	p, h := loseConnection(t)
	p.log.allowHostOf("chrome-error://chromewebdata/")
	p.leave(func() { call(p, page.Reload, page.ReloadParams{}) })
	waitEqual(p, "location.protocol", "chrome-error:")

	h.adopt(nil)
	p.leave(func() { call(p, page.Reload, page.ReloadParams{}) })
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
	// The clicks are played once, also at the address where they were made.
	p.open(h.URL + "/")
	p.reload()
	p.wantVerdict(".........", "DRAW")
}

func TestEarlyKeysDoWhatTheyWillInTheApp(t *testing.T) {
	t.Parallel()
	typeOnBoard := func(p *tab) {
		p.click(cell(4))
		p.press(kb.Backspace + kb.ArrowUp + "x" + kb.Home + "O" + kb.End + "x." + kb.ArrowDown + "o" + kb.Delete + "xq")
		p.press("zzy", chromedp.ModifierCtrl)
	}
	started := open(t, "")
	typeOnBoard(started)
	started.wantVerdict(forkBoard, "FIRST")

	p := newTab(t)
	finish := openSlowly(p, "")
	typeOnBoard(p)
	p.wantText(cell(0), "4: O")
	p.wantText(cell(5), "7: O, 8: empty")
	p.reviewShell("early-keys", ".surface")
	// A key that comes just as the app takes over must find the focus in place.
	p.run(`void new MutationObserver((_, observer) => {
		if (document.getElementById("shell-placeholder")) return;
		window.firstFocus = document.activeElement.dataset.testid ?? "nothing";
		observer.disconnect();
	}).observe(document.body, {childList: true})`)
	finish()
	p.waitForStart()
	p.wantVerdict(forkBoard, "FIRST")
	waitEqual(p, "firstFocus", "cell-5")
}

func TestEarlyClicksStayInTheirOwnFrame(t *testing.T) {
	t.Parallel()
	p, h := newTab(t), newHost(t, "")
	h.adopt(answering(".wasm", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	h.addPage("lesson.html", `<iframe id="a" src="./?embed=1" width="500" height="540"></iframe>
		<iframe id="b" src="./?embed=1" width="500" height="540"></iframe>`)
	p.visit(h.URL + "/lesson.html")
	p.frame("#a").click(cell(0))
	p.frame("#b").click(cell(4))

	h.adopt(nil)
	p.visit(h.URL + "/lesson.html")
	p.frame("#a").wantVerdict("O........", "DRAW")
	p.frame("#b").wantVerdict("....O....", "DRAW")
}
