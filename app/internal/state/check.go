package state

import (
	"bytes"
	"cmp"
	"strings"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
	"tictac/engine"
)

// Upload is a group of the user's files, which the host keeps under a number.
type Upload struct{ Number, Count int }

// Source is a kind of input to the checker.
type Source uint8

// The sources.
const (
	FromFiles Source = iota
	FromBox
	FromSample
)

// Check is the checker's input, for either task. Files and pasted text are kept apart, so
// that giving one never discards the other, and the report on screen is of the one that is shown.
type Check struct {
	Shows Source
	Files Upload
	// Shown is the index of the file whose report is open.
	Shown int
	// Text is what was pasted or typed, unless that is too long for a text box.
	Text string
	// Pasted is the same as a file, or a lone file beside a class table. It is zero while the text is being typed.
	Pasted Upload
	// Move is how far the report's game has been stepped through, from 0 for its first move.
	Move int
}

// BoxText returns what the paste box should hold.
func (c Check) BoxText() string {
	if c.Shows == FromBox {
		return c.Text
	}
	return ""
}

// HoldsWork reports whether any of the input is the user's own.
func (c Check) HoldsWork() bool { return c.Files.Number != 0 || c.Pasted.Number != 0 || c.Text != "" }

func (c *Check) show(source Source, file int) { c.Shows, c.Shown, c.Move = source, file, 0 }

// CheckFiles checks the files of an upload. A lone file leaves a class table as it is.
type CheckFiles struct{ Upload Upload }

func (a CheckFiles) apply(m *Model) {
	c := &m.Check
	if a.Upload.Count == 1 && c.Files.Count > 1 {
		c.Text, c.Pasted = "", a.Upload
		c.show(FromBox, c.Shown)
		return
	}
	c.Files = a.Upload
	c.show(FromFiles, 0)
}

// CheckText is a change to the paste box. A class table stays, and a single file goes.
type CheckText struct {
	Text   string
	Upload Upload
	// Typed is whether the user is typing, and so may go on.
	Typed bool
}

func (a CheckText) apply(m *Model) {
	c := &m.Check
	c.Text, c.Pasted = a.Text, a.Upload
	if c.Files.Count == 1 {
		c.Files = Upload{}
	}
	if a.Text == "" && a.Upload == (Upload{}) {
		c.show(FromFiles, c.Shown)
	} else {
		c.show(FromBox, c.Shown)
	}
}

// TrySample shows the report on a program with a bug.
type TrySample struct{}

func (TrySample) apply(m *Model) { m.Check.show(FromSample, m.Check.Shown) }

// ShowReport opens the report on one of the files.
type ShowReport struct{ Index int }

func (a ShowReport) apply(m *Model) { m.Check.show(FromFiles, a.Index) }

// ShowMove steps through the game that a solver loses.
type ShowMove struct{ Move int }

func (a ShowMove) apply(m *Model) { m.Check.Move = a.Move }

// ClearCheck forgets all the checker's input.
type ClearCheck struct{}

func (ClearCheck) apply(m *Model) { m.Check = Check{} }

// Reports are the results of one task.
type Reports[R any] struct {
	Files job.Task[[]R]
	// Shown is of the input that is shown, under Rules.
	Shown job.Task[R]
	Rules engine.Rules
	// IgnoresSettings is set for a sample under other rules or cases than its own.
	IgnoresSettings bool
}

// reportsOn asks for a task's jobs. check returns the one for an upload, or for the sample if that is 0.
func reportsOn[R any](m *Model, check func(rules engine.Rules, upload int) job.Yielding[[]R]) Reports[R] {
	c, r := m.Check, Reports[R]{Rules: m.Link.Rules}
	if !m.Link.Exhaustive() {
		return r
	}
	if c.Files.Number != 0 {
		r.Files = Need(m, check(r.Rules, c.Files.Number))
	}
	var shown job.Task[[]R]
	index := 0
	switch {
	case c.Shows == FromFiles:
		shown, index = r.Files, c.Shown
	case c.Shows == FromSample:
		r.Rules = engine.Standard(3, 3, r.Rules.First)
		r.IgnoresSettings = r.Rules != m.Link.Rules || m.Link.Task == link.SolverTask && m.Link.Due.N > 0
		shown = Need(m, check(r.Rules, 0))
	case c.Pasted.Number != 0:
		shown = Need(m, check(r.Rules, c.Pasted.Number))
	}
	r.Shown.State = shown.State
	if index < len(shown.Result) {
		r.Shown.Result, r.Shown.Has = shown.Result[index], true
	}
	return r
}

// ListReports checks the input as lists of boards.
func (m *Model) ListReports() Reports[lists.Report] {
	return reportsOn(m, func(rules engine.Rules, upload int) job.Yielding[[]lists.Report] {
		return job.CheckLists{Rules: rules, Upload: upload}
	})
}

// SolverReports marks the input as solvers' answers.
func (m *Model) SolverReports() Reports[solvers.Report] {
	return reportsOn(m, func(rules engine.Rules, upload int) job.Yielding[[]solvers.Report] {
		if upload == 0 {
			return job.MarkAnswers{Rules: rules, Kind: m.Link.Answers}
		}
		return job.MarkAnswers{Rules: rules, Due: m.Link.Due, Upload: upload, Kind: m.Link.Answers}
	})
}

// SeedCases picks another sample of the cases.
type SeedCases struct{ Seed string }

func (a SeedCases) apply(m *Model) {
	m.setSeed(link.SampleSeedParam, cmp.Or(strings.TrimSpace(a.Seed), cases.DefaultSeed))
}

// CasesDownload returns the action that saves the boards that a solver must answer.
func (m *Model) CasesDownload() Download {
	return Download{job.ExportCases{Rules: m.Link.Rules, Kind: m.Link.Answers, Choice: m.Link.Due}, "cases.txt"}
}

// SaveClassTable downloads the table of all the files' reports.
type SaveClassTable struct{}

// byteOrderMark tells Excel on Windows that a CSV is in UTF-8.
const byteOrderMark = "\uFEFF"

func (SaveClassTable) apply(m *Model) {
	table := bytes.NewBufferString(byteOrderMark)
	var err error
	if m.Link.Task == link.SolverTask {
		err = solvers.WriteCSV(table, m.SolverReports().Files.Result)
	} else {
		err = lists.WriteCSV(table, m.ListReports().Files.Result)
	}
	if err != nil {
		m.Problems = []string{"The table could not be written: " + err.Error() + "."}
		return
	}
	m.host.Save("tictac-class.csv", table.Bytes())
}
