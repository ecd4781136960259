package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"tictac/app/internal/submission"
	"tictac/app/internal/submission/sandbox"
	"tictac/engine"
)

const markHelp = `Usage: tictac mark -task TASK [flags] PATH...

Compiles and runs students' programs, tries them on every board, and reports
what they did. A PATH is one student's source file or folder, or a class's zip
from Canvas or Moodle. It uses the javac, python3 or g++ that is on PATH.

  ticsolver  a class TicSolver with whoWins   Java, Python, C++   O moves first
  list       prints the canonical list        Java, Python, C++   X
  cs50       CS50's tictactoe.py              Python              X
  moves      a function best_move(board)      Python              O, or -first

Exits 0 if all programs are right, 1 if one is not (or does not compile), and 2
if one cannot be marked.

Examples:
  tictac mark -task ticsolver TicSolver.java
  tictac mark -task cs50 -feedback feedback submissions.zip
  tictac mark -task list -roster grades.csv -column "Lab 2" submissions.zip > import.csv
`

type markFlags struct {
	task    submission.Task
	first   engine.Mark
	limits  submission.Limits
	sandbox sandbox.Options
	output  *markOutput
	site    string
}

func declareMark(flags *flag.FlagSet) action {
	f := &markFlags{output: declareMarkOutput(flags)}
	flags.Func("task", "the `task` that was set: ticsolver, list, cs50 or moves", func(value string) (err error) {
		f.task, err = submission.TaskNamed(value)
		return err
	})
	flags.Func("first", "for the task moves, the `mark` that moves first: O or X (default O)", func(value string) error {
		return parseFirst(value, &f.first)
	})
	flags.Func("timeout", "the `time` for one board (default 10s, and 1m if it has at most one X or O)",
		positiveDuration(&f.limits.Board))
	flags.Func("limit", "the `time` for all of one program's boards (default 5m)", positiveDuration(&f.limits.Whole))
	flags.BoolVar(&f.sandbox.Unconfined, "unconfined", false, "let the programs reach your files and the network")
	flags.StringVar(&f.sandbox.User, "user", "", "as root on Linux, run the programs as this `account`")
	flags.StringVar(&f.site, "site", "", "the `address` of a copy of the page, to put before each link")
	return f.mark
}

func positiveDuration(d *time.Duration) func(string) error {
	return func(value string) (err error) {
		if *d, err = time.ParseDuration(value); err != nil || *d <= 0 {
			return errors.New("a time must be above 0 and have a unit, as in 500ms, 2s or 5m")
		}
		return nil
	}
}

func (f *markFlags) check(paths []string) error {
	switch {
	case f.task.Name == "":
		return errors.New(`give -task ticsolver, list, cs50 or moves (see "tictac mark -h")`)
	case len(paths) == 0:
		return errors.New(`give a student's file or folder, or a class's zip (see "tictac mark -h")`)
	case f.first != 0 && f.first != f.task.First && f.task.Name != "moves":
		return fmt.Errorf("in the task %s, %v always moves first", f.task.Name, f.task.First)
	}
	return nil
}

func (f *markFlags) mark(c console, paths []string) (exit int, err error) {
	if err := f.check(paths); err != nil {
		return exitError, err
	}
	f.sandbox.Hidden = paths
	box, err := sandbox.New(f.sandbox)
	if errors.Is(err, sandbox.ErrCannotConfine) {
		err = fmt.Errorf("%w. Add -unconfined to run the programs anyway, with all your own rights", err)
	}
	if err != nil {
		return exitError, err
	}
	if err := f.output.open(c); err != nil {
		return exitError, err
	}
	// Programs are in sessions of their own, so a signal must be passed on.
	ctx, stop := signal.NotifyContext(context.Background(),
		os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	defer stop()
	examiner, err := f.examiner(ctx)
	if err != nil {
		return exitError, err
	}
	pile := gather(c, f.task, paths, f.output.gradescope)
	defer pile.close()
	m := marker{f.task, submission.NewRunner(ctx, f.task, f.limits, box), examiner, newProgress(c, len(pile.handIns))}
	if err := m.markAll(ctx, pile.handIns, func(r marked) error { return f.output.add(c, r) }); err != nil {
		return exitError, err
	}
	return f.output.finish(c)
}

// A marker takes students' work from their files to a report.
type marker struct {
	task     submission.Task
	runner   *submission.Runner
	examiner examiner
	progress *progress
}

// markAll marks on every core, and hands over the reports in the order of the students.
func (m marker) markAll(ctx context.Context, handIns []handIn, take func(marked) error) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	reports := make([]chan marked, len(handIns))
	for i := range reports {
		reports[i] = make(chan marked, 1)
	}
	var next atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(handIns) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				reports[i] <- m.markOne(ctx, handIns[i])
			}
		})
	}
	for _, report := range reports {
		var r marked
		select {
		case r = <-report:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err := m.progress.aside(func() error { return take(r) }); err != nil {
			return err
		}
	}
	return nil
}

func (m marker) markOne(ctx context.Context, h handIn) marked {
	var result submission.Result
	work, err := h.Unpack(m.task.Takes)
	if err = errors.Join(h.err, err); err == nil {
		calls := m.examiner.calls()
		result, err = m.runner.Run(ctx, work, calls, func(done int) { m.progress.tried(h.Name, done, len(calls)) })
	}
	r := m.examiner.report(ctx, h.Student, result, err)
	if ctx.Err() == nil {
		m.progress.finished(r)
	}
	return r
}
