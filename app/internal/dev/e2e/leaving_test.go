package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// answerDialogs agrees to leave whenever the page asks, unless the test has chosen to stay.
func (p *tab) answerDialogs() {
	dialogs := chromedp.Events(p.ctx, page.JavascriptDialogOpening)
	go func() {
		for _, err := range dialogs {
			if err != nil {
				return
			}
			p.log.asked.Add(1)
			answer := page.HandleJavaScriptDialogParams{Accept: !p.log.stays.Load()}
			if _, err := chromedp.Call(p.ctx, page.HandleJavaScriptDialog, answer); err != nil {
				return
			}
		}
	}()
}

// reloadAndStay expects to be asked, and declines.
func (p *tab) reloadAndStay() {
	p.t.Helper()
	p.waitUntilIdle()
	before := p.log.asked.Load()
	p.log.stays.Store(true)
	defer p.log.stays.Store(false)
	p.run("window.hasStayed = true; location.reload()")
	waitEqual(p, "window.hasStayed === true", true)
	if asked := p.log.asked.Load() - before; asked != 1 {
		p.t.Fatalf("the page asked %d times before it was left", asked)
	}
}

func (p *tab) reloadUnasked() {
	p.t.Helper()
	p.waitUntilIdle()
	before := p.log.asked.Load()
	if p.reload(); p.log.asked.Load() != before {
		p.t.Fatal("the page asked before it was left, with nothing to lose")
	}
}

func TestThePageAsksBeforeWorkIsLost(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.pasteInto(hook("board-text"), "XO./.../.OX")
	p.wantBoard("XO.....OX")
	p.reloadUnasked()
	p.pasteInto(hook("board-text"), "XO./.?./.OX")
	p.waitFor(hook("error"))
	p.reloadAndStay()
	p.pasteInto(hook("board-text"), "XO..X...O\nXXXOO....\n")
	p.wantCount(hook("bulk-row"), 2)
	p.reloadAndStay()
	p.click(hook("clear"))

	p.goToCheck()
	p.pasteInto(hook("list-text"), wrongList(t))
	p.waitFor(hook("report"))
	p.click(hook("view-help"))
	p.reloadAndStay()
	p.back()
	p.click(hook("clear-check"))
	p.upload(hook("list-file"), file{"a.txt", rightList(t)}, file{"b.txt", wrongList(t)})
	p.wantCount(hook("class-row"), 2)
	p.reloadAndStay()
	p.wantCount(hook("class-row"), 2)
	p.click(hook("clear-check"))
	p.waitFor(hook("undo-clear"))
	p.reloadUnasked()
}
