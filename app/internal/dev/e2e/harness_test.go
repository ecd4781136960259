package e2e

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"tictac/app/internal/dev/chrome"
	"tictac/app/internal/dev/fonts"
	"tictac/app/internal/dev/site"
)

const repository = "../../../.."

// One build, one server and one browser serve all the tests.
var (
	program     *site.Program
	release     *site.Release
	siteURL     string // ends in a slash
	rootBrowser context.Context
)

func TestMain(m *testing.M) {
	if err := setUpAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, "browser tests:", err)
		os.Exit(1)
	}
}

func setUpAndRun(m *testing.M) (err error) {
	if program, err = site.Compile(repository, "./app"); err != nil {
		return err
	}
	if release, err = site.Assemble(os.DirFS(repository+"/web"), program); err != nil {
		return err
	}
	server := httptest.NewServer(release.Site)
	defer server.Close()
	siteURL = server.URL + "/"

	fontFolder, err := os.MkdirTemp("", "tictac-fonts-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(fontFolder)
	pinnedFonts, err := fonts.Pin(fontFolder)
	if err != nil {
		return err
	}

	// With every frame in its tab's process, one connection sees them all.
	var stop func()
	rootBrowser, stop, err = chrome.Start(
		chromedp.Env(pinnedFonts),
		chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", chrome.UnusedFeatures+",IsolateSandboxedIframes"),
	)
	if err != nil {
		return err
	}
	defer stop()
	m.Run()
	return nil
}

// A tab is a page under test, or one frame of it. Its methods fail the test
// when they cannot do their work.
type tab struct {
	t   *testing.T
	ctx context.Context
	log *tabLog

	// Set only for a frame.
	frameID  cdp.FrameID
	parent   *tab
	selector string
}

// open shows the app with a query such as "?view=gallery", once it has started.
func open(t *testing.T, query string) *tab {
	t.Helper()
	p := newTab(t)
	p.open(siteURL + query)
	return p
}

// newTab opens a blank tab, 1280 by 900 and light, with storage and caches of its own.
// The test fails on any console error, and on any request to another host.
func newTab(t *testing.T) *tab {
	t.Helper()
	return newTabIn(t, rootBrowser, chromedp.WithNewBrowserContext())
}

// sibling opens a second tab that shares this one's storage and caches.
func (p *tab) sibling() *tab {
	p.t.Helper()
	return newTabIn(p.t, p.ctx)
}

func newTabIn(t *testing.T, parent context.Context, options ...chromedp.ContextOption) *tab {
	t.Helper()
	log := &tabLog{contexts: map[cdp.FrameID]runtime.ExecutionContextID{}, hosts: map[string]bool{"": true}}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(log.record))...)
	p := &tab{t: t, ctx: ctx, log: log}
	p.must(chromedp.Do(ctx))
	t.Cleanup(func() {
		closeTab()
		for _, problem := range log.unexpected() {
			t.Error(problem)
		}
	})
	// Tests run side by side, and each tab must act as if it had the keyboard.
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.answerDialogs()
	p.resize(1280, 900)
	p.emulate("prefers-color-scheme", "light")
	return p
}

// allowErrors lets pass the console errors that contain text.
func (p *tab) allowErrors(text string) {
	p.log.mutex.Lock()
	defer p.log.mutex.Unlock()
	p.log.allowed = append(p.log.allowed, text)
}

func (p *tab) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}
