package state

import (
	"fmt"

	"tictac/app/internal/gallery"
	"tictac/app/internal/job"
	"tictac/app/internal/words"
)

// SaveList downloads the gallery's whole selection.
type SaveList struct{}

func (SaveList) apply(m *Model) { m.runErrand(m.listRequest(job.ExportList)) }

// CopyList copies the gallery's whole selection.
type CopyList struct{}

func (CopyList) apply(m *Model) { m.runErrand(m.listRequest(job.ListText)) }

// SaveVerdicts downloads the table of verdicts on many boards.
type SaveVerdicts struct{}

func (SaveVerdicts) apply(m *Model) {
	m.runErrand(job.Request{Kind: job.ExportJudged, Rules: m.Link.Rules, Upload: m.Bulk.Upload})
}

func (m *Model) listRequest(kind job.Kind) job.Request {
	return job.Request{Kind: kind, Rules: m.Link.Rules, Query: m.Link.Query, Format: m.Link.Format}
}

func (m *Model) runErrand(request job.Request) {
	m.errand = &request
	if task := m.Task(request.Kind); !task.Pending() {
		*task = Task{}
	}
}

func (m *Model) finishErrand(task *Task, file any) {
	m.errand = nil
	switch request := task.Request; {
	case request.Kind == job.ExportJudged:
		m.host.Save("tictac-verdicts.csv", file)
	case request.Kind == job.ExportList && request.Format == gallery.CSV:
		m.host.Save("tictac-boards.csv", file)
	case request.Kind == job.ExportList:
		m.host.Save("tictac-boards.txt", file)
	case task.Result.Text.Complete:
		m.host.Copy(task.Result.Text.Text)
	default:
		m.Problems = []string{fmt.Sprintf("At most %s boards can be copied. Download the list instead, or filter it.", words.Number(job.TextLimit))}
	}
}
