package job

import (
	"context"
	"errors"
	"io"
	"time"

	"tictac/app/internal/gallery"
	"tictac/app/internal/grade"
	"tictac/engine"
)

// progressInterval keeps progress from flooding the page.
const progressInterval = 100 * time.Millisecond

// Runner runs tickets one at a time, and keeps what the next is likely to need.
// The zero value is ready to use.
type Runner struct {
	solver    *engine.Solver
	catalog   *gallery.Catalog
	selection *gallery.Selection
	checker   *grade.Checker
}

// run is one ticket in progress.
type run struct {
	*Runner
	Request
	ctx      context.Context
	cancel   context.CancelFunc
	id       int
	files    []File
	out      io.Writer
	send     func(Reply)
	deadline time.Time
	reported time.Time
	// unsent is a partial result that goes with the next report.
	unsent *Result
}

// Run does a ticket. It sends replies as it goes, the last of which is not
// Running, and writes the bytes of an export to out.
func (r *Runner) Run(ticket Ticket, files []File, out io.Writer, send func(Reply)) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	current := &run{Runner: r, Request: ticket.Request, ctx: ctx, cancel: cancel, id: ticket.ID, files: files, out: out, send: send, reported: time.Now()}
	if ticket.Budget > 0 {
		current.deadline = current.reported.Add(ticket.Budget)
	}
	switch result, err := current.result(); {
	case errors.Is(err, context.Canceled):
		send(Reply{ID: ticket.ID, Status: OutOfBudget, Result: current.unsent})
	case err != nil:
		send(Reply{ID: ticket.ID, Status: Failed, Error: err.Error()})
	default:
		send(Reply{ID: ticket.ID, Status: Done, Result: &result})
	}
}

func (r *run) result() (Result, error) {
	if err := r.useRules(r.Rules); err != nil {
		return Result{}, err
	}
	switch r.Kind {
	case Analyse:
		return r.analyse()
	case Exercises:
		return r.exercises()
	case ListPage, ListText, ExportList:
		return r.list()
	case Count:
		census, err := gallery.Count(r.ctx, r.solver.Game(), r.progress)
		return Result{Census: &census}, err
	case Check:
		return r.check()
	case JudgeMany, ExportJudged:
		return r.judgeMany()
	}
	return r.explain()
}

// useRules drops everything kept for other rules, so that memory stays capped.
func (r *run) useRules(rules engine.Rules) error {
	if r.solver == nil || r.solver.Game().Rules() != rules {
		game, err := engine.NewGame(rules)
		if err != nil {
			return err
		}
		*r.Runner = Runner{solver: engine.NewSolver(game)}
	}
	// A timer cannot fire while wasm is busy, so the search itself watches the clock.
	r.solver.Progress = func(visited uint64) {
		if !r.deadline.IsZero() && time.Now().After(r.deadline) {
			r.cancel()
		}
		r.report(Progress{Stage: "Searching positions", Done: visited})
	}
	return nil
}

func (r *run) progress(stage string, done, total int) {
	r.report(Progress{stage, uint64(done), uint64(total)})
}

func (r *run) report(progress Progress) {
	if now := time.Now(); now.Sub(r.reported) >= progressInterval {
		r.send(Reply{ID: r.id, Progress: progress, Result: r.unsent})
		r.reported, r.unsent = now, nil
	}
}
