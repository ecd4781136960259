package parts

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	w "tictac/app/internal/ui/widget"
)

// LinkTo leads to another screen of the app.
func LinkTo(look string, to link.Link, children ...app.UI) app.HTMLElem {
	return w.Link(look, to.Encode(), children...)
}

// AboutAssignment names the counting assignment, and outside a frame leads to what it is.
func AboutAssignment(l link.Link, name string) app.UI {
	if l.Embed {
		return app.Text(name)
	}
	return LinkTo("", link.Start(link.HelpView), app.Text(name))
}
