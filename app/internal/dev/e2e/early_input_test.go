package e2e

import (
	"net/http"
	"testing"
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
	p.click(hook("view-counts"))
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
