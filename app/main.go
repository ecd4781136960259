// The app command is Tictac in the browser. The same WebAssembly program runs
// twice there: as the page, and as the worker that does the long jobs.
package main

import (
	"runtime/debug"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/ui"
)

func main() {
	if browser.InWorker() {
		browser.Serve()
	}
	// The page's heap is a few megabytes, so collecting it seldom costs little and
	// keeps the collector out of most clicks.
	debug.SetGCPercent(600)
	app.RouteWithRegexp("", ui.NewShell) // at any path, since the site may be in any folder
	app.RunWhenOnBrowser()
}
