package state

import "tictac/engine"

// An EarlyStep is something done while the app was loading: typing, or else a click.
type EarlyStep struct {
	Text string
	// Cell is on the link's board, which stayed on screen whatever was typed.
	Cell int
}

// Replay takes the steps in their order.
func (m *Model) Replay(steps []EarlyStep) {
	shownCols := m.Link.Rules.Cols
	for i, step := range steps {
		rules, row, col := m.Link.Rules, step.Cell/shownCols, step.Cell%shownCols
		switch {
		case step.Text != "" && i == len(steps)-1:
			m.Do(Type{Text: step.Text, Pace: Paused})
		case step.Text != "":
			m.Do(Type{Text: step.Text, Pace: Committed})
		case row < rules.Rows && col < rules.Cols:
			m.Do(Click{Cell: engine.Cell(row*rules.Cols + col)})
		}
	}
}
