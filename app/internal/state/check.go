package state

import (
	"bytes"

	"tictac/app/internal/grade"
	"tictac/app/internal/job"
)

// Upload is a group of the user's files, which the host keeps under a number.
type Upload struct{ Number, Count int }

// Check is the checker's input. Files and pasted text are kept apart, so that giving
// one never discards the other, and the report on screen is of the one that is shown.
type Check struct {
	Files Upload
	// Shown is the index of the file whose report is open, unless ShowsPasted.
	Shown       int
	ShowsPasted bool
	// Text is what was pasted or typed, unless that is too long for a text box.
	Text string
	// Pasted is the same as a file. It is zero while the text is being typed.
	Pasted Upload
}

// BoxText returns what the paste box should hold.
func (c Check) BoxText() string {
	if c.ShowsPasted {
		return c.Text
	}
	return ""
}

// CheckFiles checks the files of an upload.
type CheckFiles struct{ Upload Upload }

func (a CheckFiles) apply(m *Model) {
	m.Check.Files, m.Check.Shown, m.Check.ShowsPasted = a.Upload, 0, false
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
	c.Text, c.Pasted, c.ShowsPasted = a.Text, a.Upload, a.Text != "" || a.Upload != Upload{}
	if c.Files.Count == 1 {
		c.Files = Upload{}
	}
}

// ShowReport opens the report on one of several files.
type ShowReport struct{ Index int }

func (a ShowReport) apply(m *Model) { m.Check.Shown, m.Check.ShowsPasted = a.Index, false }

// ClearCheck forgets all the checker's input.
type ClearCheck struct{}

func (ClearCheck) apply(m *Model) { m.Check = Check{} }

func (m *Model) checkLists(upload Upload) (task job.Task[[]grade.Report]) {
	if upload.Number != 0 && m.Link.Exhaustive() {
		task = Need(m, job.CheckLists{Rules: m.Link.Rules, Upload: upload.Number})
	}
	return task
}

// FileReports returns the reports on the files.
func (m *Model) FileReports() job.Task[[]grade.Report] { return m.checkLists(m.Check.Files) }

// Report returns the report on the input that is shown.
func (m *Model) Report() (task job.Task[grade.Report]) {
	upload, index := m.Check.Files, m.Check.Shown
	if m.Check.ShowsPasted {
		upload, index = m.Check.Pasted, 0
	}
	reports := m.checkLists(upload)
	task.State = reports.State
	if index < len(reports.Result) {
		task.Result, task.Has = reports.Result[index], true
	}
	return task
}

// SaveClassTable downloads the table of all the files' reports.
type SaveClassTable struct{}

// byteOrderMark tells Excel on Windows that a CSV is in UTF-8.
const byteOrderMark = "\uFEFF"

func (SaveClassTable) apply(m *Model) {
	table := bytes.NewBufferString(byteOrderMark)
	if err := grade.WriteCSV(table, m.FileReports().Result); err != nil {
		m.Problems = []string{"The table could not be written: " + err.Error() + "."}
		return
	}
	m.host.Save("tictac-class.csv", table.Bytes())
}
