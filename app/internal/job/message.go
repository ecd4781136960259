package job

import (
	"io"
	"time"
)

// Ticket is one attempt at a job, on its way to the worker.
type Ticket struct {
	ID, Kind int
	// Job is JSON.
	Job    string
	Budget time.Duration
}

// Status is where a task stands.
type Status uint8

// Every status but Running ends a ticket.
const (
	Running Status = iota
	Done
	Failed
	OutOfBudget
	Cancelled
)

// Progress says how far a job has got. A Total of 0 is unknown.
type Progress struct {
	Stage       string
	Done, Total uint64
	// Spent is the time that the job has been worked on.
	Spent time.Duration
}

// after counts on from where an earlier attempt stopped. Only a search, which has no Total, keeps its work.
func (p Progress) after(earlier Progress) Progress {
	if p.Total == 0 && earlier.Total == 0 {
		p.Done, p.Spent = earlier.Done+p.Done, earlier.Spent+p.Spent
	}
	return p
}

// Reply is news of a ticket.
type Reply struct {
	ID       int
	Status   Status
	Progress Progress
	// Result is JSON, or "". Unless the ticket is Done it is a partial result.
	Result string
	Error  string
}

// File is one file of an upload.
type File struct {
	Name string
	Size int64
	Data io.ReaderAt
}
