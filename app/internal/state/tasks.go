package state

import (
	"bytes"
	"slices"
	"time"

	"tictac/app/internal/job"
)

// firstBudget is how long a search beyond 16 cells runs before it asks to go on.
// Each time that the user agrees, it gets four times as long.
const firstBudget = 20 * time.Second

// Task is a request that the screen needs, and what has come of it.
type Task struct {
	job.Ticket
	Status   job.Status
	Progress job.Progress
	Result   job.Result
	Error    string
}

// Pending reports whether the task is running or waiting its turn.
func (t *Task) Pending() bool { return t.ID != 0 && t.Status == job.Running }

// Paused reports whether the task was stopped and can be taken up again.
func (t *Task) Paused() bool { return t.Status == job.OutOfBudget || t.Status == job.Cancelled }

type schedule struct {
	// tasks has the latest task of each kind; ID 0 means none.
	tasks  [job.Kinds]Task
	inline job.Runner
	lastID int
	// inWorker is the ID of the ticket that the worker has, or 0.
	inWorker int
	// errand is a download or a copy that the user asked for, until it is done.
	errand *job.Request
}

// Task returns the task of a kind that the screen needs; it is zero if there is none.
func (m *Model) Task(kind job.Kind) *Task { return &m.tasks[kind] }

// InWorker reports whether the worker is busy with a task now.
func (m *Model) InWorker(t *Task) bool { return t.ID != 0 && t.ID == m.inWorker }

// runWanted makes the tasks match what the screen wants. A result can add to what
// is wanted, so it looks again after each task that it starts.
func (m *Model) runWanted() {
	wanted := m.wanted()
	for i := 0; i < len(wanted); i++ {
		if task := m.Task(wanted[i].Kind); task.ID == 0 || task.Request != wanted[i] {
			m.start(wanted[i])
			wanted, i = m.wanted(), -1
		}
	}
	for kind := range job.Kinds {
		// A finished check outlives its view: the user may only have gone to look at a board.
		if task := m.Task(kind); !slices.Contains(wanted, task.Request) && (kind != job.Check || task.Status != job.Done) {
			*task = Task{}
		}
	}
	// The worker has the most urgent task, even if another must start over later.
	switch urgent := slices.IndexFunc(wanted, func(request job.Request) bool { return m.Task(request.Kind).Pending() }); {
	case urgent < 0:
		m.stopWorker()
	case !m.InWorker(m.Task(wanted[urgent].Kind)):
		m.stopWorker()
		ticket := m.Task(wanted[urgent].Kind).Ticket
		m.inWorker = ticket.ID
		m.host.Run(ticket)
	}
}

func (m *Model) start(request job.Request) {
	task := m.Task(request.Kind)
	old := *task
	m.lastID++
	*task = Task{Ticket: job.Ticket{ID: m.lastID, Request: request}}
	if !m.Link.Exhaustive() || request.Kind == job.JudgeMany {
		task.Budget = firstBudget
	}
	if stillTrue(old.Request, request) {
		task.Result = old.Result
	}
	if request.Quick() || m.needsNoSearch(request) {
		var file bytes.Buffer
		m.inline.Run(task.Ticket, nil, &file, func(reply job.Reply) { m.accept(task, reply, file.Bytes()) })
	}
}

// stillTrue reports whether an old result may stay on screen until the new one
// comes: it says less about the same thing, and is no stale answer.
func stillTrue(old, next job.Request) bool {
	old.WithMoves, old.Open, old.Step = next.WithMoves, next.Open, next.Step
	if next.Kind == job.JudgeMany {
		old.Page = next.Page
	}
	return old == next
}

// needsNoSearch picks out illegal and finished boards, judged at once at any size.
func (m *Model) needsNoSearch(request job.Request) bool {
	position, legal := m.Position()
	return request.Kind == job.Analyse && (!legal || position.Moves() == 0)
}

func (m *Model) stopWorker() {
	if m.inWorker != 0 {
		m.inWorker = 0
		m.host.Stop()
	}
}

// Receive takes a reply from the worker, with the file that it wrote, if any.
// A reply to a ticket that is no longer wanted is dropped.
func (m *Model) Receive(reply job.Reply, file any) {
	index := slices.IndexFunc(m.tasks[:], func(task Task) bool { return task.ID == reply.ID })
	if reply.ID == 0 || reply.ID != m.inWorker || index < 0 {
		return
	}
	if reply.Status != job.Running {
		m.inWorker = 0
	}
	m.accept(&m.tasks[index], reply, file)
	m.settle(false)
}

// WorkerFailed fails the task that the worker had.
func (m *Model) WorkerFailed(cause string) {
	m.Receive(job.Reply{ID: m.inWorker, Status: job.Failed, Error: cause}, nil)
}

func (m *Model) accept(task *Task, reply job.Reply, file any) {
	task.Status, task.Error = reply.Status, reply.Error
	if reply.Progress.Stage != "" {
		task.Progress = reply.Progress
	}
	if reply.Result != nil && !knowsLess(*reply.Result, task.Result) {
		task.Result = *reply.Result
	}
	if reply.Status != job.Done {
		return
	}
	if m.errand != nil && *m.errand == task.Request {
		m.finishErrand(task, file)
	}
	if task.Request.Kind == job.JudgeMany {
		m.openIfAlone(task.Result.Judged)
	}
}

// knowsLess is true when a search that was taken up again has not caught up yet.
func knowsLess(next, old job.Result) bool {
	return next.Analysis != nil && old.Analysis != nil && len(next.Analysis.Moves) < len(old.Analysis.Moves)
}

// Cancel stops the worker and everything that is waiting for it.
type Cancel struct{}

func (Cancel) apply(m *Model) {
	m.stopWorker()
	m.errand = nil
	for kind := range job.Kinds {
		if task := m.Task(kind); task.Pending() {
			task.Status = job.Cancelled
		}
	}
}

// GoOn takes up a task that was stopped, ran out of budget or failed.
type GoOn struct{ Kind job.Kind }

func (a GoOn) apply(m *Model) {
	if task := m.Task(a.Kind); task.Paused() || task.Status == job.Failed {
		m.lastID++
		task.ID, task.Status, task.Error, task.Budget = m.lastID, job.Running, "", 4*task.Budget
	}
}
