package state

import "tictac/app/internal/job"

// Need returns the task for a job, and starts it if it is new. A task is kept for as
// long as each [Model.Draw] asks for it, and is more urgent the earlier it is asked for.
func Need[R any](m *Model, j job.Yielding[R]) job.Task[R] { return job.Need(m.jobs, j) }

// Draw calls draw, which reads the model, and then drops the tasks that it did not need.
func (m *Model) Draw(draw func()) {
	m.jobs.Begin()
	m.Thinking()
	m.Delivering()
	m.Verdict()
	draw()
	m.jobs.End(m.Uploads())
}

// Uploads returns the numbers of the uploads that are still in use.
func (m *Model) Uploads() []int {
	uploads := append(m.Check.uploads(), m.Bulk.Upload)
	uploads = append(uploads, m.Code.uploads()...)
	if m.delivery != nil {
		uploads = append(uploads, m.delivery.job.Policy().Upload)
	}
	return uploads
}

// Receive takes a reply from the worker, with the file that it wrote, if any.
func (m *Model) Receive(reply job.Reply, file any) {
	m.jobs.Receive(reply, file)
	m.openIfAlone()
	m.advance(false)
}

// WorkerFailed fails the task that the worker had.
func (m *Model) WorkerFailed(cause string) {
	m.jobs.WorkerFailed(cause)
	m.advance(false)
}

// Cancel stops the worker and everything that is waiting for it.
type Cancel struct{}

func (Cancel) apply(m *Model) {
	m.delivery = nil
	m.jobs.Cancel()
}

// GoOn takes up a job that was stopped, ran out of budget or failed.
type GoOn struct{ Job job.Job }

func (a GoOn) apply(m *Model) { m.jobs.Resume(a.Job) }
