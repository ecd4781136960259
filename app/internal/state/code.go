package state

import (
	"slices"

	"tictac/app/internal/grade/trial"
	"tictac/app/internal/link"
	"tictac/app/internal/words"
)

// CodeHost is what the Code view needs from the page. Python answers through [Model.HearPython],
// [Model.HearProgress] and [Model.HearTrace].
type CodeHost interface {
	Shelf
	// LoadPython begins to download the editor and Python, and returns the stage that this leaves them at.
	LoadPython() trial.Stage
	StartPython()
	// RunPython ends any other run. The calls are the file of a [job.PlanTrial].
	RunPython(run int, program trial.Program, calls any)
	TracePython(run int, program trial.Program, call string)
	StopPython()
}

// Code is the state of the Code view.
type Code struct {
	Python trial.Python
	drafts [trial.TaskCount]*Draft
	// run is the last one, of any task, and runs counts them.
	run  *Run
	runs int
	// wanted is set at the first sign that code will be run. Starting Python takes seconds of the processor.
	wanted bool
}

// Draft returns the code of the link's task.
func (m *Model) Draft() *Draft { return m.draftOf(m.Link.CodeTask) }

func (m *Model) draftOf(task trial.Task) *Draft {
	if m.Code.drafts[task] == nil {
		m.Code.drafts[task] = newDraft(task, m.host)
	}
	return m.Code.drafts[task]
}

// FollowShelf takes up the code that another tab has saved.
func (m *Model) FollowShelf() {
	for _, d := range m.Code.drafts {
		if d != nil {
			d.follow()
		}
	}
}

func (c *Code) unsaved() bool {
	return slices.ContainsFunc(c.drafts[:], func(d *Draft) bool { return d != nil && d.Unsaved })
}

// WantPython starts Python ahead of the first run.
type WantPython struct{}

func (WantPython) apply(m *Model) { m.Code.wanted = true }

// EditCode is a change in the editor.
type EditCode struct {
	Task trial.Task
	Text string
}

func (a EditCode) apply(m *Model) {
	d := m.draftOf(a.Task)
	if m.Code.wanted = true; len(a.Text) > trial.MaxSource && len(a.Text) > len(d.Text) {
		m.Problems = []string{"That was not added: " + trial.ErrTooLong.Error() + "."}
		d.Revision++
		return
	}
	d.edit(a.Text)
}

// OpenCode puts a file in the editor.
type OpenCode struct{ Name, Data string }

func (a OpenCode) apply(m *Model) {
	name := words.Printable(a.Name)
	text, err := trial.Decode([]byte(a.Data))
	if err != nil {
		m.Problems = []string{name + " was not opened: " + err.Error() + "."}
		return
	}
	m.Code.wanted = true
	m.Draft().replace(Version{Text: text, File: name}, "Opened "+name+".")
}

// ResetCode goes back to the starter file.
type ResetCode struct{}

func (ResetCode) apply(m *Model) {
	m.Draft().replace(Version{Text: m.Link.CodeTask.Starter()}, "This is the starter file again.")
}

// RestoreCode brings back one of the earlier versions.
type RestoreCode struct{ Index int }

func (a RestoreCode) apply(m *Model) {
	if d := m.Draft(); a.Index < len(d.Earlier) {
		d.replace(d.Earlier[a.Index], "The earlier code is back.")
	}
}

// CopyCodeTo takes the code to the task that it was written for.
type CopyCodeTo struct{ Task trial.Task }

func (a CopyCodeTo) apply(m *Model) {
	m.draftOf(a.Task).replace(m.Draft().Version, "Your code has been copied to this task.")
	m.Link = m.Link.With(link.CodeTaskParam.To(a.Task))
}
