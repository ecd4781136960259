package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/state"
	w "tictac/app/internal/ui/widget"
)

// masthead is the name and the navigation.
type masthead struct {
	app.Compo
	Current link.View
	// Queries say where each of [link.Views] leads.
	Queries []string
}

func mastheadOf(m *state.Model) app.UI {
	head := &masthead{Current: m.Link.View}
	for _, view := range link.Views {
		head.Queries = append(head.Queries, m.LinkTo(view.Value).Encode())
	}
	return head
}

const logo = `<svg viewBox="0 0 44 22" width="44" height="22" class="figure" aria-hidden="true">` +
	`<circle class="of-o" cx="11" cy="11" r="8"/><path class="of-x" d="M26 4l14 14m0-14-14 14"/></svg>`

// brand is a component, so that it is not drawn again when a tab's link changes.
type brand struct{ app.Compo }

func (*brand) Render() app.UI { return w.El("span.brand", app.Raw(logo), w.Text("span", "Tictac")) }

func (h *masthead) Render() app.UI {
	var tabs []app.UI
	for i, view := range link.Views {
		tab := w.Hooked("view-"+view.Name, w.Link("", h.Queries[i], app.Text(view.Label)))
		tabs = append(tabs, tab.Attr("aria-current", w.Pick(view.Value == h.Current, "page", "")))
	}
	return w.El("header.masthead",
		&brand{},
		w.El("nav", tabs...).Attr("aria-label", "Views"),
	)
}
