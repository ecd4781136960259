package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/words"
)

// A delivery is a download or a copy that the user asked for. It goes on in any
// view until its job is done.
type delivery struct {
	job    job.Job
	finish func(job.State)
}

// Delivering returns the state of the download or copy that is on its way, if any.
func (m *Model) Delivering() job.State {
	if m.delivery == nil {
		return job.State{}
	}
	return m.jobs.Need(m.delivery.job)
}

func (m *Model) deliver() {
	if task := m.Delivering(); task.Status == job.Done {
		m.delivery.finish(task)
		m.delivery = nil
	}
}

// Download saves the file that a job writes.
type Download struct {
	Job  job.Job
	Name string
}

func (a Download) apply(m *Model) {
	m.delivery = &delivery{a.Job, func(task job.State) { m.host.Save(a.Name, task.File) }}
	m.jobs.Resume(a.Job)
}

// CopyList copies the gallery's whole selection.
type CopyList struct{}

func (CopyList) apply(m *Model) {
	list := m.listText()
	m.delivery = &delivery{list, func(job.State) {
		if text := Need(m, list).Result; text.Complete {
			m.host.Copy(text.Text)
			return
		}
		limit := words.Number(job.TextLimit)
		m.Problems = []string{"At most " + limit + " boards can be copied. Download the list instead, or filter it."}
	}}
	m.jobs.Resume(list)
	if m.Delivering().Pending() {
		m.host.ClaimClipboard()
	}
}

// SaveText downloads a text that is at hand.
type SaveText struct{ Name, Text string }

func (a SaveText) apply(m *Model) { m.host.Save(a.Name, []byte(a.Text)) }
