package site

import "tictac/app/internal/link"

// A Tab is one link of the navigation that shows while the app loads.
type Tab struct{ Name, Label, Query string }

// Tabs are the same as the app's, since both come from [link.Screens].
func (pageData) Tabs() (tabs []Tab) {
	for _, views := range link.Tabs() {
		first := link.Screens[views[0]]
		tabs = append(tabs, Tab{first.Name, first.Tab, views[0].Query() + first.Opens})
	}
	return tabs
}
