package job

import "time"

// State is where the work on a job stands. The zero value is of no job.
type State struct {
	Job      Job
	Status   Status
	Progress Progress
	Error    string
	Budget   time.Duration
	// Foremost is whether the worker has the job, or is free to take it.
	Foremost bool
	// File is what the job wrote: a []byte, or whatever came with the worker's reply.
	File any

	policy Policy
	result any
	// earlier is the progress before the present ticket.
	earlier Progress
}

// Pending reports whether the job is running or waiting its turn.
func (s State) Pending() bool { return s.Job != nil && s.Status == Running }

// Paused reports whether the job was stopped and can be taken up again.
func (s State) Paused() bool { return s.Status == OutOfBudget || s.Status == Cancelled }

// Unbounded reports whether the job may never end, and has been told to go on all the same.
func (s State) Unbounded() bool { return s.policy.Budget > 0 && s.Budget == 0 }

// Task is a job's state with its result.
type Task[R any] struct {
	State
	// Result is there if Has is set. Until the job is Done it is a partial result, or
	// that of an earlier job on the same subject.
	Result R
	Has    bool
}
