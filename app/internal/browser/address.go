package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Query returns the query that is in the address bar, or soon will be.
func Query() string { return global("tictacHost").Call("wantedQuery").String() }

// Address returns the full address of this page with another query.
func Address(query string) string {
	address := global("location").Get("href").String()
	if end := strings.IndexAny(address, "?#"); end >= 0 {
		address = address[:end]
	}
	return address + query
}

// SetAddress shows a query in the address bar: by the end of the event, or after a flurry of changes within a moment.
func SetAddress(query string, push bool) { global("tictacHost").Call("setAddress", query, push) }

// ShowAddress writes the address that was set, without waiting for the end of the event.
func ShowAddress() { global("tictacHost").Call("showAddress") }

// TakeOverNavigation calls arrive after Back and Forward, and stops go-app from
// handling them and from intercepting links, which it does as if it owned the site.
func TakeOverNavigation(arrive func()) {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", app.FuncOf(func(app.Value, []app.Value) any {
		arrive()
		return nil
	}))
}
