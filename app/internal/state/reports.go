package state

import (
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/engine"
)

// Reports are the results of one task.
type Reports[R Report] struct {
	Class Class[R]
	// Work is the job that is under way, or else one that has stopped short. It is zero once all are done.
	Work job.State
	// Shown is of the input that is shown, under Rules. It is nil until that is checked.
	Shown *Entry[R]
	Rules engine.Rules
	// IgnoresSettings is set for a sample under other rules or cases than its own.
	IgnoresSettings bool
}

func (r *Reports[R]) await(task job.State) {
	if task.Status != job.Done && (r.Work.Job == nil || task.Pending() && !r.Work.Pending()) {
		r.Work = task
	}
}

// reportsOn asks for a task's jobs. check returns the one for an upload, or for the sample if that is 0.
func reportsOn[R Report](m *Model, check func(rules engine.Rules, upload int) job.Yielding[job.Checked[R]]) Reports[R] {
	c, r := m.Check, Reports[R]{Rules: m.Link.Rules}
	if !m.Link.Exhaustive() {
		return r
	}
	need := func(upload int) job.Task[job.Checked[R]] {
		task := Need(m, check(r.Rules, upload))
		r.await(task.State)
		return task
	}
	shownIsReady := false
	for _, upload := range c.Files {
		task := need(upload.Number)
		r.Class.add(upload.Number, task.Result, c.Removed)
		shownIsReady = shownIsReady || task.Has && upload.Number == c.Shown.Upload
	}
	r.Class.narrow(c.Only)
	alone := func(upload int) {
		if task := need(upload); task.Has {
			r.Shown = &Entry[R]{task.Result.Files[0], FileID{Upload: upload}}
		}
	}
	switch {
	case c.Shows == FromFiles && shownIsReady:
		r.Shown = r.Class.nearest(c.Shown)
	case c.Shows == FromSample:
		r.Rules = engine.Standard(3, 3, r.Rules.First)
		r.IgnoresSettings = r.Rules != m.Link.Rules || m.Link.Due.N > 0
		alone(0)
	case c.Shows == FromBox && c.Pasted.Number != 0:
		alone(c.Pasted.Number)
	}
	return r
}

// ListReports checks the input as lists of boards.
func (m *Model) ListReports() Reports[lists.Report] {
	return reportsOn(m, func(rules engine.Rules, upload int) job.Yielding[job.Checked[lists.Report]] {
		return job.CheckLists{Rules: rules, Upload: upload}
	})
}

// SolverReports marks the input as solvers' answers.
func (m *Model) SolverReports() Reports[solvers.Report] {
	return reportsOn(m, func(rules engine.Rules, upload int) job.Yielding[job.Checked[solvers.Report]] {
		if upload == 0 {
			return job.MarkAnswers{Rules: rules, Kind: m.Link.Answers}
		}
		return job.MarkAnswers{Rules: rules, Due: m.Link.Due, Upload: upload, Kind: m.Link.Answers}
	})
}

// SaveClassTable downloads the table of all the files' reports.
type SaveClassTable struct{}

func (SaveClassTable) apply(m *Model) {
	if m.Link.Task == link.SolverTask {
		m.SolverReports().Class.save(m)
	} else {
		m.ListReports().Class.save(m)
	}
}
