package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// visit goes to any address, and waits only until its page has replaced the last.
func (p *tab) visit(address string) {
	p.t.Helper()
	p.log.allowHostOf(address)
	p.leave(func() {
		if failure := call(p, page.Navigate, page.NavigateParams{URL: address}).ErrorText; failure != "" {
			p.t.Fatalf("opening %s: %s", address, failure)
		}
	})
}

// leave takes a step that loads a new page, and waits until the old one is gone.
func (p *tab) leave(step func()) {
	p.t.Helper()
	p.run("window.isLeaving = true")
	step()
	p.waitUntil("!window.isLeaving")
}

// open goes to an address of the app, such as siteURL+"?first=X", and waits for it to start.
func (p *tab) open(address string) {
	p.t.Helper()
	p.visit(address)
	p.waitForStart()
}

func (p *tab) waitForStart() {
	p.t.Helper()
	p.waitUntil(element("html[data-started]") + " ?? " + visible(hook("failure")))
	if p.count(hook("failure")) > 0 {
		p.t.Fatalf("the app did not start: %s", p.text(hook("failure")))
	}
}

func (p *tab) reload() {
	p.t.Helper()
	p.leave(func() { p.run("location.reload()") })
	p.waitForStart()
}

func (p *tab) back()    { p.t.Helper(); p.travel(-1) }
func (p *tab) forward() { p.t.Helper(); p.travel(+1) }

// travel moves through the history of one page, and waits until the page has heard.
func (p *tab) travel(steps int) {
	p.t.Helper()
	p.run(js(`new Promise((heard) => {
		addEventListener("popstate", () => heard(), {once: true});
		history.go(%s);
	})`, steps))
}

// beforeEachPage runs a script in every page and frame from now on, ahead of their own.
func (p *tab) beforeEachPage(script string) {
	p.t.Helper()
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

type point struct{ X, Y float64 }

// click presses the real mouse on the middle of an element, once nothing covers it. A late result
// can move the element between the aim and the press, and then it aims again, as a person would.
func (p *tab) click(selector string) {
	p.t.Helper()
	// A tab in the background draws no frames, and its clicks would wait for one.
	call(p, page.BringToFront, cdp.Empty{})
	p.eventually(func() error {
		at := p.aimAtRest(selector)
		p.must(chromedp.Do(p.ctx, chromedp.MouseClickXY(at.X, at.Y)))
		// An error means that the click has left the page.
		if missed, _ := tryEval[bool](p, "window.endAim?.() ?? false"); missed {
			return fmt.Errorf("%s moves away from each click", selector)
		}
		return nil
	})
}

// aimAtRest lets a frame come to rest first, since its host may be about to resize it.
func (p *tab) aimAtRest(selector string) point {
	p.t.Helper()
	at := p.aimAt(selector)
	for moved := p.parent != nil; moved; {
		p.letHostHear()
		before := at
		at = p.aimAt(selector)
		moved = at != before
	}
	return at
}

// aimAt scrolls an element into view, and returns its middle in the tab's window.
func (p *tab) aimAt(selector string) (at point) {
	p.t.Helper()
	p.eventually(func() (err error) {
		at, err = tryEval[point](p, js(`((selector) => {
			const target = sight.first(selector) ?? document.querySelector(selector)?.labels?.[0] ?? sight.require(selector);
			target.scrollIntoViewIfNeeded();
			const box = target.getClientRects()[0];
			const X = box.x + box.width / 2, Y = box.y + box.height / 2;
			if (!sight.reaches(document.elementFromPoint(X, Y), target)) throw new Error(selector + " is covered");
			sight.aim((hit) => sight.reaches(hit, sight.first(selector) ?? target));
			return {X, Y};
		})(%s)`, selector))
		return err
	})
	for frame := p; frame.parent != nil; frame = frame.parent {
		corner := frame.corner()
		at = point{at.X + corner.X, at.Y + corner.Y}
	}
	return at
}

// letHostHear waits until a frame has been drawn, its host has had every message that
// this sent, and the frame has been drawn again. Messages arrive in the order of sending.
func (p *tab) letHostHear() {
	p.t.Helper()
	const drawn = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`
	p.parent.run(`void (window.heard = new Promise((done) =>
		addEventListener("message", ({data}) => data === "last" && done())))`)
	p.run(drawn + `.then(() => parent.postMessage("last", "*"))`)
	p.parent.run("heard")
	p.run(drawn)
}

// press types keys, which may come from chromedp's kb package, into whatever has the focus.
func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...))))
}

// typeInto replaces a field's text, key by key.
func (p *tab) typeInto(selector, text string) {
	p.t.Helper()
	p.selectField(selector)
	p.press(text)
}

// pasteInto replaces a field's text in one stroke.
func (p *tab) pasteInto(selector, text string) {
	p.t.Helper()
	p.selectField(selector)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func (p *tab) selectField(selector string) {
	p.t.Helper()
	p.click(selector)
	p.run(visible(selector) + ".select()")
}

// choose picks the option with this value in a select element.
func (p *tab) choose(selector, value string) {
	p.t.Helper()
	p.waitFor(selector + js(" option[value=%s]", value))
	p.run(js(`((list) => {
		list.value = %s;
		for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, {bubbles: true}));
	})`, value) + "(" + visible(selector) + ")")
}

// download clicks an element, and returns the name and content of the file that it saves.
func (p *tab) download(selector string) (name string, content []byte) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 3*patience)
	defer cancel()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         cdpbrowser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		DownloadPath:     folder,
		EventsEnabled:    new(true),
	})
	p.must(err)
	events := chromedp.BrowserEvents(ctx, cdpbrowser.DownloadProgress)
	p.click(selector)
	for event, err := range events {
		p.must(err)
		if event.State == cdpbrowser.DownloadProgressStateCompleted && filepath.Dir(event.FilePath) == folder {
			content, err := os.ReadFile(event.FilePath)
			p.must(err)
			return filepath.Base(event.FilePath), content
		}
	}
	p.t.Fatalf("%s saved nothing", selector)
	return "", nil
}

// A file is something to upload.
type file struct{ name, content string }

// upload picks files in a file input.
func (p *tab) upload(selector string, files ...file) {
	p.t.Helper()
	var paths []string
	for _, f := range files {
		path := filepath.Join(p.t.TempDir(), f.name)
		p.must(os.WriteFile(path, []byte(f.content), 0o644))
		paths = append(paths, path)
	}
	p.waitForUnseen(selector)
	object := eval[*runtime.RemoteObject](p, element(selector))
	call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, ObjectID: object.ObjectID})
}

// resize sets the viewport, in CSS pixels.
func (p *tab) resize(width, height int64) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, chromedp.EmulateViewport(width, height)))
}

// emulate sets one media feature in place of the last, such as
// ("prefers-color-scheme", "dark") or ("forced-colors", "active").
func (p *tab) emulate(feature, value string) {
	p.t.Helper()
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// emulatePrint shows the page as it would be printed.
func (p *tab) emulatePrint() {
	p.t.Helper()
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
}
