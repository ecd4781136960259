package state

import (
	"tictac/app/internal/explain/pairing"
	"tictac/app/internal/explain/proof"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
)

// Reasons returns the reasons for the verdict, if their panel is open and there is a verdict.
func (m *Model) Reasons() (task job.Task[proof.Reasons]) {
	if _, open := m.explained(link.WhyPanel); open {
		task = Need(m, job.Why{On: m.On()})
	}
	return task
}

// Pairing returns the pairs that the open panel has found on the board itself. Of two sides' it takes the first.
func (m *Model) Pairing() pairing.Pairs {
	if shown := m.Proof(); shown.Has && shown.Result.Stages[0].Leaf != nil {
		return shown.Result.Stages[0].Leaf.Pairs
	}
	for _, defence := range m.Reasons().Result.Defences {
		if defence.Ground == proof.Paired {
			return defence.Pairs
		}
	}
	return nil
}
