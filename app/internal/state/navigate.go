package state

import (
	"slices"
	"strings"

	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/engine"
)

// Follow goes where a link inside the app leads.
type Follow struct{ Query string }

func (a Follow) apply(m *Model) {
	from := m.Link
	m.Link, m.Problems = Decode(a.Query)
	m.Link.Embed = from.Embed
	// A frame keeps out of the host's history, so it needs its own way back.
	switch {
	case !from.Embed || m.Link.View == from.View:
	case m.Origin == nil:
		m.Origin = &from
	case m.Origin.View == m.Link.View:
		m.Origin = nil
	}
}

// Arrive shows the link that Back or Forward has put in the address bar.
type Arrive struct{ Query string }

func (a Arrive) apply(m *Model) {
	m.Link, m.Problems = Decode(a.Query)
	m.address = m.Link.Encode()
}

func (Arrive) isMinor() bool { return true }

// Set gives one of the link's parameters a value; "" is its default. It is for
// parameters that need no other to change with them.
type Set struct{ Name, Value string }

func (a Set) apply(m *Model) {
	link := m.Link
	if link.View == GalleryView && a.Name != "format" && a.Name != "text" {
		link.Page = 0
	}
	pairs := slices.DeleteFunc(strings.Split(link.Encode()[1:], "&"), func(pair string) bool { return strings.HasPrefix(pair, a.Name+"=") })
	m.Link, m.Problems = Decode(strings.Join(append(pairs, a.Name+"="+a.Value), "&"))
}

func (a Set) isMinor() bool {
	return a.Name == "step" || a.Name == "walk" && a.Value != "" && a.Value != "1"
}

// SetRules changes the game. The board stays if its size does.
type SetRules struct{ Rules engine.Rules }

func (a SetRules) apply(m *Model) {
	if _, err := engine.NewGame(a.Rules); err != nil {
		m.Problems = []string{"Those rules cannot be used: " + err.Error() + "."}
	} else if a.Rules != m.Link.Rules {
		m.Link = m.Link.withRules(a.Rules)
	}
}

// Resize changes the board's size. A line length that the user chose stays if it fits.
type Resize struct{ Rows, Cols int }

func (a Resize) apply(m *Model) {
	old := m.Link.Rules
	rules := job.Resized(old, a.Rows, a.Cols)
	if old.K != engine.Standard(old.Rows, old.Cols, old.First).K && old.K <= max(a.Rows, a.Cols) {
		rules.K = old.K
	}
	SetRules{rules}.apply(m)
}

// SetMode switches between editing, play and exercises, keeping the board.
type SetMode struct{ Mode Mode }

func (a SetMode) apply(m *Model) {
	if a.Mode == m.Link.Mode {
		return
	}
	board, _ := m.Board()
	// A look at a question's board in another mode does not lose the place in the set.
	if shown := (setup{m.Link.Rules, board}); m.Link.Mode == Quiz {
		m.leftQuiz.link, m.leftQuiz.shown = m.Link, shown
	} else if a.Mode == Quiz && m.leftQuiz.shown == shown {
		m.Link = m.leftQuiz.link
		return
	}
	l := m.Link.withBoard(board)
	l.Mode, l.Hints, l.Side, l.Question, l.Answer, l.Sheet = a.Mode, a.Mode == Edit, engine.Empty, 0, 0, false
	if a.Mode == Quiz {
		l = l.withQuestion(0)
		if board == (engine.Board{}) && l.Exhaustive() {
			l = l.withQuestion(1)
		}
	}
	m.Link = l
}

// ToggleNode expands or collapses a node of the game tree.
type ToggleNode struct{ Path explain.Path }

func (a ToggleNode) apply(m *Model) {
	open := job.SplitPaths(m.Link.Open)
	if slices.Contains(open, a.Path) {
		open = slices.DeleteFunc(open, func(path explain.Path) bool { return within(path, a.Path) })
	} else {
		// At the limit, everything off the way to this node folds up.
		if len(open) >= mostOpen {
			open = slices.DeleteFunc(open, func(path explain.Path) bool { return !within(a.Path, path) })
		}
		open = append(open, a.Path)
	}
	m.Link.Open = joinPaths(open)
}

func (ToggleNode) isMinor() bool { return true }

// within reports whether path is ancestor or lies below it.
func within(path, ancestor explain.Path) bool {
	return strings.HasPrefix(string(path)+"-", string(ancestor)+"-")
}
