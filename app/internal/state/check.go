package state

import (
	"cmp"
	"slices"
	"strings"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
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

// FileID is a file's place among the uploads.
type FileID struct{ Upload, Index int }

// Check is the checker's input, for either task. Files and pasted text are kept apart, so
// that giving one never discards the other, and the report on screen is of the one that is shown.
type Check struct {
	Shows Source
	// Files are the uploads that make the class, the earliest first. Each is checked only once.
	Files []Upload
	// Removed has, for each file that was taken out, the last upload at that time. A later one may bring it back.
	Removed map[FileID]int
	// Shown is the file whose report is open. If the table lacks it, the next one's is.
	Shown FileID
	// Only is the finding that the table is narrowed to, or "".
	Only string
	// Text is what was pasted or typed, unless that is too long for a text box.
	Text string
	// Pasted is the same as a file. It is zero while the text is being typed.
	Pasted Upload
	// Move is how far the report's game has been stepped through, from 0 for its first move.
	Move int
	// cleared is the input before it was last cleared, until there is new input.
	cleared *Check
}

// BoxText returns what the paste box should hold.
func (c Check) BoxText() string {
	if c.Shows == FromBox {
		return c.Text
	}
	return ""
}

// HoldsText reports whether something was pasted or typed.
func (c Check) HoldsText() bool { return c.Pasted.Number != 0 || c.Text != "" }

// HoldsWork reports whether any of the input is the user's own.
func (c Check) HoldsWork() bool { return c.Files != nil || c.HoldsText() }

// CanUndoClear reports whether [UndoClear] would bring something back.
func (c Check) CanUndoClear() bool { return c.cleared != nil }

func (c Check) uploads() []int {
	numbers := []int{c.Pasted.Number}
	for _, upload := range c.Files {
		numbers = append(numbers, upload.Number)
	}
	if c.cleared != nil {
		numbers = append(numbers, c.cleared.uploads()...)
	}
	return numbers
}

func (c *Check) show(source Source) { c.Shows, c.Move = source, 0 }

// CheckFiles adds the files of an upload to those that are checked.
type CheckFiles struct{ Upload Upload }

func (a CheckFiles) apply(m *Model) {
	c := &m.Check
	c.Files, c.Only, c.cleared = append(slices.Clip(c.Files), a.Upload), "", nil
	ShowReport{FileID{Upload: a.Upload.Number}}.apply(m)
}

// CheckText is a change to the paste box. The files stay.
type CheckText struct {
	Text   string
	Upload Upload
	// Typed is whether the user is typing, and so may go on.
	Typed bool
}

func (a CheckText) apply(m *Model) {
	c := &m.Check
	if c.Text, c.Pasted, c.cleared = a.Text, a.Upload, nil; c.HoldsText() {
		c.show(FromBox)
	} else {
		c.show(FromFiles)
	}
}

// TrySample shows the report on a program with a bug.
type TrySample struct{}

func (TrySample) apply(m *Model) { m.Check.show(FromSample) }

// ShowReport opens the report on one of the files.
type ShowReport struct{ File FileID }

func (a ShowReport) apply(m *Model) {
	m.Check.Shown = a.File
	m.Check.show(FromFiles)
}

// ShowOnly narrows the table to the files with one finding or, if that is "", widens it again.
type ShowOnly struct{ Finding string }

func (a ShowOnly) apply(m *Model) { m.Check.Only = a.Finding }

// RemoveFile takes a file out of the table.
type RemoveFile struct{ File FileID }

func (a RemoveFile) apply(m *Model) {
	c := &m.Check
	if c.Files == nil {
		return
	}
	if c.Removed == nil {
		c.Removed = map[FileID]int{}
	}
	c.Removed[a.File], c.Move = c.Files[len(c.Files)-1].Number, 0
}

// ShowMove steps through the game that a solver loses.
type ShowMove struct{ Move int }

func (a ShowMove) apply(m *Model) { m.Check.Move = a.Move }

// ClearCheck puts all the checker's input away.
type ClearCheck struct{}

func (ClearCheck) apply(m *Model) {
	old := m.Check
	if m.Check = (Check{cleared: old.cleared}); old.HoldsWork() {
		m.Check.cleared = &old
	}
}

// UndoClear brings back what [ClearCheck] put away.
type UndoClear struct{}

func (UndoClear) apply(m *Model) {
	if m.Check.cleared != nil {
		m.Check = *m.Check.cleared
	}
}

// SetTask switches what is checked. Each task has its own rules and cases, as they were left.
type SetTask struct{ Task link.Task }

func (a SetTask) apply(m *Model) {
	if left := m.bookmarks.tasks[a.Task]; left != nil {
		m.Link = *left
	} else {
		m.Link = m.Link.With(link.TaskParam.To(a.Task))
	}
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
