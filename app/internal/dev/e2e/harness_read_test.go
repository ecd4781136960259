package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience bounds each wait. It is generous because it measures nothing.
// PATIENCE, such as 10s, sets another bound.
var patience = func() time.Duration {
	set, err := time.ParseDuration(os.Getenv("PATIENCE"))
	if err != nil {
		return 2 * time.Minute
	}
	return set
}()

// hook is the CSS selector of the element with this data-testid.
func hook(testID string) string {
	return `[data-testid="` + testID + `"]`
}

// cell is the CSS selector of a cell of the main board.
func cell(number int) string {
	return hook(fmt.Sprint("cell-", number))
}

// js is fmt.Sprintf with each value written as a JavaScript literal for a %s.
func js(format string, values ...any) string {
	literals := make([]any, len(values))
	for i, value := range values {
		literal, err := json.Marshal(value)
		if err != nil {
			panic(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(format, literals...)
}

// element is JavaScript for the first match of a CSS selector, visible or not.
func element(selector string) string {
	return js("document.querySelector(%s)", selector)
}

func tryEval[T any](p *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	inFrame := func(params *runtime.EvaluateParams) { params.ContextID = p.log.contextOf(p.frameID) }
	return chromedp.Run(ctx, chromedp.Evaluate[T](withSight(expression), chromedp.EvalAwaitPromise, inFrame))
}

// eval returns the value of a JavaScript expression, awaiting a promise.
func eval[T any](p *tab, expression string) T {
	p.t.Helper()
	value, err := tryEval[T](p, expression)
	if err != nil {
		p.t.Fatalf("%.200s: %v", expression, err)
	}
	return value
}

// run evaluates JavaScript for its effect.
func (p *tab) run(script string) {
	p.t.Helper()
	eval[chromedp.Void](p, script)
}

// call sends a command of the DevTools protocol to the tab.
func call[P, R any](p *tab, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.must(err)
	return result
}

// eventually retries check until it passes, and fails with its last error if it never does.
func (p *tab) eventually(check func() error) {
	p.t.Helper()
	deadline := time.Now().Add(patience)
	pause := 20 * time.Millisecond
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			p.t.Fatal(err)
		}
		time.Sleep(pause)
		// Asking often would take the processor from what is awaited.
		pause = min(pause*5/4, 500*time.Millisecond)
	}
}

// waitEqual waits until a JavaScript expression has the value want.
func waitEqual[T comparable](p *tab, expression string, want T) {
	p.t.Helper()
	p.eventually(func() error {
		got, err := tryEval[T](p, expression)
		if err != nil {
			return fmt.Errorf("%s: %w", expression, err)
		}
		if got != want {
			return fmt.Errorf("%s is %#v, want %#v", expression, got, want)
		}
		return nil
	})
}

// waitUntil waits until a JavaScript expression is truthy.
func (p *tab) waitUntil(condition string) {
	p.t.Helper()
	waitEqual(p, "(async () => Boolean(await ("+condition+")))()", true)
}

// frame returns the content of an iframe, to be driven like a tab.
func (p *tab) frame(selector string) *tab {
	p.t.Helper()
	p.waitFor(selector)
	object := eval[*runtime.RemoteObject](p, element(selector))
	id := call(p, dom.DescribeNode, dom.DescribeNodeParams{ObjectID: object.ObjectID}).Node.FrameID
	p.eventually(func() error {
		if p.log.contextOf(id) == 0 {
			return fmt.Errorf("the frame %s has no page", selector)
		}
		return nil
	})
	return &tab{t: p.t, ctx: p.ctx, log: p.log, frameID: id, parent: p, selector: selector}
}

// checkAccessibility fails the test for whatever axe-core finds, by WCAG 2.2 AA and its best practices.
func (p *tab) checkAccessibility() {
	p.t.Helper()
	axe, err := os.ReadFile(repository + "/.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		p.t.Fatalf("axe-core is not installed; ./build.sh test installs it: %v", err)
	}
	if !eval[bool](p, `"axe" in window`) {
		p.run(string(axe))
	}
	// Colours are judged once they have stopped changing.
	p.waitUntil(`document.getAnimations()
		.every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`)
	findings := eval[[]string](p, `axe.run({
			iframes: false, preload: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
		.then(({violations}) => violations.flatMap((v) =>
			v.nodes.slice(0, 3).map((n) => v.id + " at " + n.target + ": " + n.failureSummary)))`)
	for _, finding := range findings {
		p.t.Errorf("axe-core: %s", finding)
	}
}

// screenshot saves the whole page as name.png in the folder that SCREENSHOTS names, if it is set.
func (p *tab) screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
	p.must(err)
	p.must(os.MkdirAll(folder, 0o755))
	p.must(os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
}
