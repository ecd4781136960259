package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"tictac/app/internal/link"
	"tictac/app/internal/ui/screen"
	w "tictac/app/internal/ui/widget"
)

// masthead is the name and the navigation.
type masthead struct {
	app.Compo
	Tabs []tab
	// Siblings are the screens that share the current tab, if there are several.
	Siblings []tab
}

type tab struct {
	Hook, Label, Query string
	Current            bool
}

func mastheadOf(pg *screen.Page) app.UI {
	head := &masthead{}
	for _, views := range link.Tabs() {
		first, current := link.Screens[views[0]], slices.Contains(views, pg.Link.View)
		head.Tabs = append(head.Tabs, tab{"view-" + first.Name, first.Tab, pg.LinkTo(views[0]).Encode(), current})
		if !current || len(views) == 1 {
			continue
		}
		for i, view := range views {
			row := link.Screens[view]
			hook := w.Pick(i == 0, "first-view", "view-"+row.Name)
			head.Siblings = append(head.Siblings, tab{hook, row.Label, pg.LinkTo(view).Encode(), view == pg.Link.View})
		}
	}
	return head
}

const logo = `<svg viewBox="0 0 44 22" width="44" height="22" class="figure" aria-hidden="true">` +
	`<circle class="of-o" cx="11" cy="11" r="8"/><path class="of-x" d="M26 4l14 14m0-14-14 14"/></svg>`

// brand is a component, so that it is not drawn again when a tab's link changes.
type brand struct{ app.Compo }

func (*brand) Render() app.UI { return w.El("span.brand", app.Raw(logo), w.Text("span", "Tictac")) }

func (h *masthead) Render() app.UI {
	return w.El("header",
		w.El("div.masthead", &brand{}, navigation("nav", "Views", h.Tabs)),
		w.When(h.Siblings != nil, navigation("nav.siblings", "Parts of this view", h.Siblings)),
	)
}

func navigation(spec, label string, tabs []tab) app.UI {
	var links []app.UI
	for _, t := range tabs {
		anchor := w.Hooked(t.Hook, w.Link("", t.Query, app.Text(t.Label)))
		links = append(links, anchor.Attr("aria-current", w.Pick(t.Current, "page", "")))
	}
	return w.El(spec, links...).Attr("aria-label", label)
}
