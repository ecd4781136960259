// The app command is Tictac in the browser. The same WebAssembly program runs
// twice there: as the page, and as the worker that does the long jobs.
package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/browser"
	"tictac/app/internal/ui"
)

func main() {
	if browser.InWorker() {
		browser.Serve()
	}
	// Every path is the app, so that it works from any folder.
	app.RouteWithRegexp(".*", ui.NewPage)
	app.RunWhenOnBrowser()
}
