package job

import (
	"bytes"
	"slices"
)

// Worker runs one ticket at a time, and sends its replies to [Scheduler.Receive].
type Worker interface {
	// Run starts a ticket, in place of any that is running.
	Run(ticket Ticket, policy Policy)
	// Stop abandons the ticket that is running.
	Stop()
}

// Scheduler keeps a task for each job that the screen needs. Work goes in rounds:
// [Scheduler.Begin], a call of [Need] for each job, the most urgent first, and
// [Scheduler.End], which drops the tasks that were not asked for.
type Scheduler struct {
	worker Worker
	inline Runner
	tasks  []*State
	// needed are the tasks that this round has asked for, in order.
	needed   []*State
	inWorker *State
	lastID   int
}

// NewScheduler returns a scheduler without tasks.
func NewScheduler(worker Worker) *Scheduler { return &Scheduler{worker: worker} }

// Need returns the task for a job, and starts it if it is new. A quick job is done at once.
func Need[R any](s *Scheduler, j Yielding[R]) Task[R] {
	state := s.Need(j)
	result, has := state.result.(R)
	return Task[R]{state, result, has}
}

// Need is [Need] for a caller that does not read the result.
func (s *Scheduler) Need(j Job) State {
	task := s.find(j)
	if task == nil {
		task = s.start(j)
	}
	if !slices.Contains(s.needed, task) {
		s.needed = append(s.needed, task)
	}
	state := *task
	state.Foremost = task == s.inWorker || s.inWorker == nil && task == s.mostUrgent()
	return state
}

func (s *Scheduler) find(j Job) *State {
	for _, task := range s.tasks {
		if task.Job == j {
			return task
		}
	}
	return nil
}

func (s *Scheduler) start(j Job) *State {
	policy := j.Policy()
	task := &State{Job: j, Budget: policy.Budget, policy: policy}
	for _, old := range s.tasks {
		if policy.Subject != nil && old.policy.Subject == policy.Subject && old.result != nil {
			task.result = old.result
		}
	}
	s.tasks = append(s.tasks, task)
	s.attempt(task)
	return task
}

// attempt runs a quick task, and leaves any other waiting for the worker.
func (s *Scheduler) attempt(task *State) {
	task.Status, task.Error = Running, ""
	if !task.policy.Quick {
		return
	}
	var file bytes.Buffer
	result, err := s.inline.runQuickly(task.Job, &file)
	if err != nil {
		task.Status, task.Error = Failed, err.Error()
		return
	}
	task.Status, task.result, task.File = Done, result, file.Bytes()
}

// Begin starts a round.
func (s *Scheduler) Begin() { s.needed = nil }

// End ends a round. Lasting results stay if their upload is among those kept.
func (s *Scheduler) End(uploads []int) {
	s.tasks = slices.DeleteFunc(s.tasks, func(task *State) bool {
		lasts := task.policy.Lasting && task.Status == Done && slices.Contains(uploads, task.policy.Upload)
		return !lasts && !slices.Contains(s.needed, task)
	})
	if !s.Dispatch() {
		s.stopWorker()
	}
}

// Dispatch gives the worker the most urgent task that the round has asked for so
// far, even if another must start over later. It reports whether there is one.
func (s *Scheduler) Dispatch() bool {
	task := s.mostUrgent()
	if task != nil && task != s.inWorker {
		s.inWorker, task.earlier = task, task.Progress
		s.lastID++
		s.worker.Run(Ticket{s.lastID, kindIndex(task.Job), encode(task.Job), task.Budget}, task.policy)
	}
	return task != nil
}

func (s *Scheduler) mostUrgent() (urgent *State) {
	for _, task := range s.needed {
		if task.Pending() && (urgent == nil || urgent.policy.Background && !task.policy.Background) {
			urgent = task
		}
	}
	return urgent
}

func (s *Scheduler) stopWorker() {
	if s.inWorker != nil {
		s.inWorker = nil
		s.worker.Stop()
	}
}

// Receive takes a reply from the worker, with the file that it wrote, if any. A
// reply to an abandoned ticket is dropped.
func (s *Scheduler) Receive(reply Reply, file any) {
	task := s.inWorker
	if task == nil || reply.ID != s.lastID {
		return
	}
	task.Status, task.Error, task.File = reply.Status, reply.Error, file
	if reply.Progress.Stage != "" {
		task.Progress = reply.Progress.after(task.earlier)
	}
	if reply.Result != "" {
		task.result = decode(reply.Result, kinds[kindIndex(task.Job)].result)
	}
	if reply.Status != Running {
		s.inWorker = nil
	}
}

// WorkerFailed fails the task that the worker had.
func (s *Scheduler) WorkerFailed(cause string) {
	s.Receive(Reply{ID: s.lastID, Status: Failed, Error: cause}, nil)
}

// Cancel stops the worker and everything that is waiting for it.
func (s *Scheduler) Cancel() {
	s.stopWorker()
	for _, task := range s.tasks {
		if task.Pending() {
			task.Status = Cancelled
		}
	}
}

// Resume takes up every task that was cancelled, and a job that failed or was paused.
// One that was paused then runs until it is done or cancelled.
func (s *Scheduler) Resume(j Job) {
	for _, task := range s.tasks {
		if task.Job == j && task.Paused() {
			task.Budget = 0
		}
		if task.Status == Cancelled || task.Job == j && (task.Status == OutOfBudget || task.Status == Failed) {
			s.attempt(task)
		}
	}
}
