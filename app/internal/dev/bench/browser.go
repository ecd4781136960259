//go:build unix

package main

import (
	"context"
	_ "embed"
	"fmt"
	"net/http/httptest"
	"os"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"tictac/app/internal/dev/chrome"
	"tictac/app/internal/dev/site"
)

//go:embed probe.js
var probe string

// A browser has two sites to open: Tictac, and in the same shell one button on stock go-app.
type browser struct {
	ctx               context.Context
	stop              func()
	tictac, oneButton *httptest.Server
}

func (b *bench) needBrowser() (err error) {
	if b.browser != nil {
		return nil
	}
	var started browser
	if started.tictac, err = serve(site.Compile(".", "./app")); err != nil {
		return err
	}
	if started.oneButton, err = serve(site.CompileStock(".", "./app/internal/dev/bench/onebutton")); err != nil {
		return err
	}
	if started.ctx, started.stop, err = chrome.Start(chromedp.WindowSize(1280, 900)); err != nil {
		return err
	}
	b.browser = &started
	return nil
}

func serve(program *site.Program, err error) (*httptest.Server, error) {
	if err != nil {
		return nil, err
	}
	release, err := site.Assemble(os.DirFS("web"), program)
	if err != nil {
		return nil, err
	}
	return httptest.NewServer(release.Site), nil
}

func (b *browser) close() {
	if b != nil {
		b.stop()
		b.tictac.Close()
		b.oneButton.Close()
	}
}

// settlingTime lets the browser finish opening a window, which keeps two cores
// busy for a while and is no part of what is measured.
const settlingTime = 1500 * time.Millisecond

// inNewTab does some work in a tab whose caches are empty.
func (b *browser) inNewTab(work func(tab context.Context) error) error {
	tab, closeTab := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	defer closeTab()
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: "{" + probe + "}"}
	if _, err := chromedp.Call(tab, page.AddScriptToEvaluateOnNewDocument, script); err != nil {
		return err
	}
	time.Sleep(settlingTime)
	return work(tab)
}

// ask returns the value of a call to probe.js.
func ask[T any](tab context.Context, format string, args ...any) (T, error) {
	ctx, cancel := context.WithTimeout(tab, longestSearch)
	defer cancel()
	expression := "probe." + fmt.Sprintf(format, args...)
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		err = fmt.Errorf("%s: %w", expression, err)
	}
	return value, err
}

// An arrival says how a page came to show something. Times are in milliseconds.
type arrival struct {
	At           float64 `json:"at"`
	SinceGo      float64 `json:"sinceGo"`
	Bytes        float64 `json:"bytes"`
	LongestStall float64 `json:"longestStall"`
	Verdict      string  `json:"verdict"`
}

// visit opens an address and waits for its first "verdict" or "gallery".
func visit(tab context.Context, address, what string) (arrival, error) {
	if err := chromedp.Do(tab, chromedp.Navigate(address)); err != nil {
		return arrival{}, err
	}
	return ask[arrival](tab, "arrival(%q)", what)
}

func waitUntilOfflineReady(tab context.Context) error {
	_, err := ask[arrival](tab, `arrival("offline")`)
	time.Sleep(settlingTime)
	return err
}
