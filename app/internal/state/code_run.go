package state

import (
	"context"
	"slices"
	"time"

	"tictac/app/internal/grade/trace"
	"tictac/app/internal/grade/trial"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
)

// A Run is one press of Run, and all that has come of it. It goes on in other views, and is marked in its own.
type Run struct {
	ID      int
	Program trial.Program
	Plan    trial.Plan
	// Begun is set once Python has been asked.
	Begun  bool
	End    trial.End
	Prints string
	// Quiet is how long the program has been at its present call.
	Quiet time.Duration
	// Outcome is the latest marking, which may lag behind.
	Outcome trial.Outcome
	Tracing Tracing

	lines, upload int
	// marking is the job under way, and marked the last that was done. pause is the time until the next is due.
	marking, marked job.MarkTrial
	pause           time.Duration
}

// Tracing is the trace of one of a run's failures.
type Tracing struct {
	Suspect trial.Suspect
	// Until Python answers, there is neither a Trace nor a Problem.
	Trace   *trace.Trace
	Problem string
	// Call is the one that is selected, and Clicked whether the user chose it.
	Call             int
	Clicked, Helpers bool
	// chosen is set if the user picked the suspect. asked is the call that Python is recording.
	chosen bool
	asked  string
}

func (t Tracing) waiting() bool { return t.Suspect.Call != "" && t.Trace == nil && t.Problem == "" }

// The least time between two markings of a run: before its first failure, and after.
const eagerPause, calmPause = trial.Tick, 5 * trial.Tick

// mostPrints is a little more than page.py sends.
const mostPrints = 64 << 10

// Going reports whether the program is running, or waiting to.
func (r *Run) Going() bool { return r != nil && r.End.Ending == trial.Running }

// Settled reports whether the run has ended and its last marking is in.
func (r *Run) Settled() bool { return !r.Going() && r.Outcome.End == r.End }

// wasStuck reports whether the run was stopped in a call that had taken a while.
func (r *Run) wasStuck() bool {
	return r.Settled() && r.End.Ending == trial.Stopped && r.Quiet >= 2*trial.Tick && r.Outcome.Next.Call != ""
}

// CodeRun returns the run of the link's task, or nil.
func (m *Model) CodeRun() *Run {
	if r := m.Code.run; r != nil && m.Link.View == link.CodeView && r.Program.Task == m.Link.CodeTask {
		return r
	}
	return nil
}

func (c *Code) uploads() []int {
	if c.run == nil {
		return nil
	}
	return []int{c.run.upload, c.run.marking.Upload}
}

// RunCode runs the code in the editor.
type RunCode struct{}

func (RunCode) apply(m *Model) {
	m.host.StopPython()
	m.Code.runs++
	m.Code.wanted = true
	m.Code.run = &Run{ID: m.Code.runs, Program: trial.Program{Task: m.Link.CodeTask, Source: m.Draft().Text}}
	if stage := m.Code.Python.Stage; stage == trial.Failed || stage == trial.Forbidden {
		m.Code.Python = trial.Python{}
	}
}

// StopCode ends the run, and keeps what it has shown.
type StopCode struct{}

func (StopCode) apply(m *Model) {
	if r := m.Code.run; r.Going() {
		m.endRun(trial.End{Ending: trial.Stopped})
	}
}

func (m *Model) endRun(end trial.End) {
	m.host.StopPython()
	r := m.Code.run
	if r.End = end; r.Tracing.waiting() {
		r.Tracing = Tracing{}
	}
}

// HearPython takes news of the interpreter.
func (m *Model) HearPython(python trial.Python) {
	if m.Code.Python = python; python.Stage == trial.Failed || python.Stage == trial.Forbidden {
		if r := m.Code.run; r.Going() {
			m.Code.run = nil
		} else if r != nil && r.Tracing.waiting() {
			r.Tracing.Problem, r.Tracing.asked = "Python did not start", ""
		}
	}
	m.advance(false)
}

// HearProgress takes a run's report, which comes at each [trial.Tick].
func (m *Model) HearProgress(p trial.Progress) {
	r := m.Code.run
	if !r.Going() || r.ID != p.Run {
		return
	}
	r.Prints += p.Prints[:min(len(p.Prints), mostPrints-len(r.Prints))]
	r.Quiet, r.pause = r.Quiet+trial.Tick, r.pause-trial.Tick
	if p.Lines > 0 {
		r.lines, r.upload, r.Quiet = r.lines+p.Lines, p.Upload, 0
	}
	limit := r.Plan.Limit(r.lines)
	if r.Tracing.waiting() {
		limit *= 2 // the run may be standing still for the trace
	}
	switch {
	case p.Crash != "":
		r.End = trial.End{Ending: trial.Crashed, Cause: words.Printable(p.Crash)}
	case p.Ended:
		r.End.Ending = trial.Finished
	case r.Quiet >= limit:
		m.endRun(trial.End{Ending: trial.TimedOut, Cause: words.Count(int(limit.Seconds()), "second")})
	}
	m.advance(false)
}

// CodeWork returns the state of the job that the Code view is waiting for, if any.
func (m *Model) CodeWork() job.State {
	if m.Link.View != link.CodeView || !m.Code.wanted || m.Code.Python.Stage.Absent() {
		return job.State{}
	}
	plan := m.jobs.Need(job.PlanTrial{Task: m.Link.CodeTask})
	if r := m.CodeRun(); r != nil && r.marking != r.marked {
		return m.jobs.Need(r.marking)
	}
	return plan
}

// advanceCode takes each step that has become possible: load, start, run, mark and trace.
func (m *Model) advanceCode() {
	python := &m.Code.Python
	if m.Link.View != link.CodeView {
		return
	}
	if python.Stage == trial.Unasked {
		python.Stage = m.host.LoadPython()
	}
	if python.Stage == trial.Downloaded && m.Code.wanted {
		python.Stage = trial.Starting
		m.host.StartPython()
	}
	if r := m.CodeRun(); r != nil && !python.Stage.Absent() {
		plan := Need(m, job.PlanTrial{Task: r.Program.Task})
		if r.Going() && !r.Begun && plan.Has && python.Stage == trial.Ready {
			r.Begun, r.Plan = true, plan.Result
			m.host.RunPython(r.ID, r.Program, plan.File)
		}
		m.markRun(r)
		m.traceSmallest(r)
	}
	m.CodeWork()
}

// markRun lets one marking end before the next begins, or else a quick program would never be marked.
func (m *Model) markRun(r *Run) {
	if r.marking != r.marked {
		task := Need(m, r.marking)
		if !task.Has {
			return
		}
		r.Outcome, r.marked, r.pause = task.Result, r.marking, eagerPause
		if r.Outcome.Suspects != nil || r.Quiet > 0 || r.lines > r.Plan.Calls*9/10 {
			r.pause = calmPause
		}
	}
	if !r.Going() || r.pause <= 0 && r.upload != 0 {
		r.marking = job.MarkTrial{Task: r.Program.Task, Upload: r.upload, End: r.End}
	}
}

// traceSmallest follows the report's first failure, unless the user has picked another that is still in it.
// Without a failure, it shows where a program was stuck.
func (m *Model) traceSmallest(r *Run) {
	suspects := r.Outcome.Suspects
	if suspects == nil && r.wasStuck() {
		suspects = []trial.Suspect{r.Outcome.Next}
	}
	if suspects == nil || r.Tracing.waiting() || r.Tracing.Suspect == suspects[0] {
		return
	}
	if !r.Tracing.chosen || !slices.Contains(suspects, r.Tracing.Suspect) {
		m.trace(r, suspects[0])
	}
}

func (m *Model) trace(r *Run, suspect trial.Suspect) {
	r.Tracing = Tracing{Suspect: suspect, Helpers: r.Tracing.Helpers, asked: r.Tracing.asked}
	m.askForTrace(r)
}

// askForTrace waits for any recording that is under way, since a recording does not name its call.
func (m *Model) askForTrace(r *Run) {
	if t := &r.Tracing; t.asked == "" {
		t.asked = t.Suspect.Call
		m.host.TracePython(r.ID, r.Program, t.asked)
	}
}

// HearTrace takes the recording that was asked for, or why there is none.
func (m *Model) HearTrace(run int, recording, crash string) {
	r := m.Code.run
	if r == nil || r.ID != run || !r.Tracing.waiting() {
		return
	}
	game, t := link.GameOf(r.Program.Task.Rules()), &r.Tracing
	overtaken := t.asked != t.Suspect.Call
	if r.Quiet, t.asked = 0, ""; overtaken && crash == "" {
		m.askForTrace(r)
		return
	}
	switch read, err := trace.Read(context.Background(), game, position.MustParse(game, t.Suspect.Board), recording); {
	case crash != "":
		t.Problem = "Python had to stop (" + words.Printable(crash) + ")"
	case err != nil:
		t.Problem = err.Error()
	default:
		t.Trace, t.Call = read, read.Focus()
	}
	m.advance(false)
}

// TraceSuspect traces another of the report's failures.
type TraceSuspect struct{ Suspect trial.Suspect }

func (a TraceSuspect) apply(m *Model) {
	if r := m.CodeRun(); r != nil {
		m.trace(r, a.Suspect)
		r.Tracing.chosen = true
	}
}

// ShowCall selects a call of the trace.
type ShowCall struct{ Call int }

func (a ShowCall) apply(m *Model) {
	if r := m.CodeRun(); r != nil && r.Tracing.Trace != nil && a.Call < len(r.Tracing.Trace.Calls) {
		r.Tracing.Call, r.Tracing.Clicked = a.Call, true
	}
}

// ShowHelpers draws every call of the trace, or only those of the search.
type ShowHelpers struct{ On bool }

func (a ShowHelpers) apply(m *Model) {
	if r := m.CodeRun(); r != nil {
		r.Tracing.Helpers = a.On
	}
}
