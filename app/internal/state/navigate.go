package state

import (
	"tictac/app/internal/link"
)

// Follow goes where a link inside the app leads.
type Follow struct{ Query string }

func (a Follow) apply(m *Model) {
	from := m.Link
	m.Link, m.Problems = link.Decode(a.Query)
	m.Link.Embed = from.Embed
	m.leave(from)
}

// leave notes a step to another screen. A frame keeps out of the host's history, so it needs its own way back.
func (m *Model) leave(from link.Link) {
	if from.Embed && m.Link != from {
		m.trail = append(m.trail, from)
	}
}

// Return goes back to the screen that the last step in a frame left.
type Return struct{}

// CanReturn reports whether a frame has a step to go back.
func (m *Model) CanReturn() bool { return len(m.trail) > 0 }

func (Return) apply(m *Model) {
	if last := len(m.trail) - 1; last >= 0 {
		m.Link, m.trail = m.trail[last], m.trail[:last]
	}
}

// Arrive shows the link that Back or Forward has put in the address bar.
type Arrive struct{ Query string }

func (a Arrive) apply(m *Model) {
	m.Link, m.Problems = link.Decode(a.Query)
	m.address = m.Link.Encode()
}

func (Arrive) isMinor() bool { return true }

// Set changes a parameter that needs nothing outside the link to change with it.
type Set struct{ link.Change }

func (a Set) apply(m *Model) { m.Link = m.Link.With(a.Change) }

func (a Set) isMinor() bool { return a.Minor() }

// LinkTo returns where the navigation leads for a view: back to where the user left
// it. It takes the game that is on screen now, unless that would disturb their work.
func (m *Model) LinkTo(view link.View) link.Link {
	if view == m.Link.View {
		return m.Link
	}
	if view == link.SearchView {
		return m.linkToSearch()
	}
	to := link.Start(view)
	if left := m.bookmarks.views[view]; left != nil {
		to = *left
	}
	holdsWork := to.Moves != "" || to.Screen().Apart || view == link.CheckView && m.Check.HoldsWork()
	if holdsWork || m.Link.Screen().Apart {
		return to
	}
	rules := m.Link.Rules
	rules.First = to.Rules.First
	return to.WithRules(rules)
}

// Refuse tells the user why something that they asked for cannot be done.
type Refuse struct{ Problem string }

func (a Refuse) apply(m *Model) { m.Problems = []string{a.Problem} }
