package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/engine"
)

// SetRules changes the game. The board stays if its size does.
type SetRules struct{ Rules engine.Rules }

func (a SetRules) apply(m *Model) {
	switch _, err := engine.NewGame(a.Rules); {
	case err != nil:
		m.Problems = []string{"Those rules cannot be used: " + err.Error() + "."}
	case a.Rules == m.Link.Rules:
	case m.Link.Mode == link.Play:
		m.changeRulesOfPlay(a.Rules)
	default:
		m.Link = m.Link.WithRules(a.Rules)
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
