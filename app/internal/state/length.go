package state

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/job"
	"tictac/engine"
)

// WinLength returns the search for the length of a win whose verdict came without one. A brief search goes before
// the move values and a long one after them, so that neither holds the other up for long.
func (m *Model) WinLength() (task job.Task[engine.Bound]) {
	value := m.Verdict().Result.Value
	if value.Plies != engine.NoPlies || value.Verdict != engine.First && value.Verdict != engine.Second {
		return task
	}
	brief := Need(m, job.MeasureWin{On: m.On(), Brief: true})
	if brief.Status != job.OutOfBudget {
		return brief
	}
	m.Hints()
	task = Need(m, job.MeasureWin{On: m.On()})
	if brief.Has && (!task.Has || brief.Result.Plies < task.Result.Plies) {
		task.Result, task.Has = brief.Result, true
	}
	return task
}

// Reason returns the verdict's sentence, with as much of a win's length as is proved.
func (m *Model) Reason() string {
	judgement := m.Verdict().Result
	if length := m.WinLength(); length.Has {
		return explain.WinReason(m.Link.Rules, judgement.Value.Verdict, length.Result)
	}
	return judgement.Reason
}
