package job

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"tictac/app/internal/gallery"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/trial"
	"tictac/engine"
)

const (
	// slice is how long a job works before it lets the worker hear messages and timers.
	slice = 30 * time.Millisecond
	// progressInterval keeps progress from flooding the page.
	progressInterval = 100 * time.Millisecond
)

// Runner runs jobs one at a time, and keeps what the next is likely to need: above
// all the solver, with everything that it has proved. The zero value is ready to use.
type Runner struct {
	solver    *engine.Solver
	catalog   *gallery.Catalog
	selection *gallery.Selection
	checker   *lists.Checker
	exam      *trial.Exam
}

// Surroundings are what the worker lends to a ticket.
type Surroundings struct {
	Files []File
	// Out takes the bytes of a download.
	Out  io.Writer
	Send func(Reply)
	// Yield returns once waiting messages have been heard, which may cancel the context.
	Yield func()
}

// A session is one job in progress.
type session struct {
	*Runner
	Surroundings
	ctx                        context.Context
	id                         int
	started, yielded, reported time.Time
	// partial is a result so far, which goes with the next report.
	partial any
	// overall, if it is set, is the progress of the whole job, and hides that of its parts.
	overall Progress
}

// Run does a ticket. It sends replies as it goes, the last of which is not Running.
func (r *Runner) Run(ctx context.Context, ticket Ticket, around Surroundings) {
	if ticket.Budget > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, ticket.Budget)
		defer cancel()
	}
	s := r.newSession(ctx, around)
	s.id = ticket.ID
	switch result, err := s.do(decode(ticket.Job, kinds[ticket.Kind].job).(Job)); {
	case err == nil:
		s.Send(Reply{ID: s.id, Status: Done, Result: encode(result)})
	case errors.Is(err, context.DeadlineExceeded):
		s.Send(Reply{ID: s.id, Status: OutOfBudget, Result: encode(s.partial)})
	case errors.Is(err, context.Canceled):
		s.Send(Reply{ID: s.id, Status: Cancelled})
	default:
		s.Send(Reply{ID: s.id, Status: Failed, Error: err.Error()})
	}
}

// runQuickly does a job on the caller's thread.
func (r *Runner) runQuickly(j Job, out io.Writer) (any, error) {
	return r.newSession(context.Background(), Surroundings{Out: out, Send: func(Reply) {}, Yield: func() {}}).do(j)
}

func (r *Runner) newSession(ctx context.Context, around Surroundings) *session {
	now := time.Now()
	return &session{Runner: r, Surroundings: around, ctx: ctx, started: now, yielded: now, reported: now}
}

func (s *session) do(j Job) (any, error) {
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	if err := s.useRules(j.Policy().Rules); err != nil {
		return nil, err
	}
	return kinds[kindIndex(j)].run(j, s)
}

// useRules drops everything kept for other rules, so that memory stays capped.
func (s *session) useRules(rules engine.Rules) error {
	if s.solver == nil || s.solver.Game().Rules() != rules {
		game, err := engine.NewGame(rules)
		if err != nil {
			return err
		}
		*s.Runner = Runner{solver: engine.NewSolver(game)}
	}
	var before uint64 // the solver counts over all its jobs
	s.solver.Progress = func(visited uint64) {
		before = cmp.Or(before, visited)
		s.report(Progress{Stage: "Searching positions", Done: visited - min(before, visited)})
	}
	return nil
}

// progress must be called every few milliseconds by work that the solver does not do.
func (s *session) progress(stage string, done, total int) {
	s.report(Progress{Stage: stage, Done: uint64(done), Total: uint64(total)})
}

func (s *session) report(progress Progress) {
	now := time.Now()
	if now.Sub(s.reported) >= progressInterval {
		progress = cmp.Or(s.overall, progress)
		progress.Spent = now.Sub(s.started)
		s.Send(Reply{ID: s.id, Progress: progress, Result: encode(s.partial)})
		s.reported, s.partial = now, nil
	}
	if now.Sub(s.yielded) >= slice {
		s.Yield()
		s.yielded = time.Now()
	}
}
