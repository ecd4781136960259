package state

import "tictac/engine"

// An EarlyStep is something done while the app was loading: typing in the field, a key on a cell, or a click.
type EarlyStep struct {
	Text string
	// Cell is on the link's board, which stayed on screen whatever was typed.
	Cell int
	// Mark is what was typed into the cell: "X", "O" or ".". A click has none.
	Mark string
}

var earlyMarks = map[string]engine.Mark{"X": engine.X, "O": engine.O, ".": engine.Empty}

// Replay takes the steps in their order.
func (m *Model) Replay(steps []EarlyStep) {
	shownCols := m.Link.Rules.Cols
	for i, step := range steps {
		rules, row, col := m.Link.Rules, step.Cell/shownCols, step.Cell%shownCols
		cell := engine.Cell(row*rules.Cols + col)
		switch {
		case step.Text != "" && i == len(steps)-1:
			m.Do(Type{Text: step.Text, Pace: Paused})
		case step.Text != "":
			m.Do(Type{Text: step.Text, Pace: Committed})
		case row >= rules.Rows || col >= rules.Cols:
		case step.Mark != "":
			m.Do(Put{Cell: cell, Mark: earlyMarks[step.Mark]})
		default:
			m.Do(Click{Cell: cell})
		}
	}
}
