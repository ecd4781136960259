package state

import (
	"tictac/app/internal/job"
	"tictac/app/internal/link"
)

// Bulk is the table of verdicts on many boards; Upload 0 means none.
type Bulk struct {
	Upload, Page int
	// Typed is whether the boards are those in the board field.
	Typed bool
	// OnlyDisputed lists just the boards whose label is a wrong verdict.
	OnlyDisputed bool
}

// ShowBulk opens, turns a page of or, when zero, closes the table of verdicts.
type ShowBulk Bulk

func (a ShowBulk) apply(m *Model) {
	m.Bulk = Bulk(a)
	if a.Upload != 0 {
		SetMode{link.Edit}.apply(m)
	}
}

// Judged returns the table of verdicts, if it is on screen.
func (m *Model) Judged() (task job.Task[job.Judged]) {
	if m.Bulk.Upload != 0 && m.Link.View == link.BoardView {
		b := m.Bulk
		task = Need(m, job.JudgeMany{Rules: m.Link.Rules, Upload: b.Upload, Page: b.Page, OnlyDisputed: b.OnlyDisputed})
	}
	return task
}

// BulkDownload returns the action that saves the whole table.
func (m *Model) BulkDownload() Download {
	export := job.ExportJudged{Rules: m.Link.Rules, Upload: m.Bulk.Upload, Errors: m.Judged().Result.Refused != nil}
	return Download{export, "tictac-verdicts.csv"}
}

// openIfAlone shows a file's only board on the board, and not in a table.
func (m *Model) openIfAlone() {
	judged := m.Judged()
	if judged.Status != job.Done || judged.Result.Total != 1 || judged.Result.Refused != nil || m.Link.Mode != link.Edit {
		return
	}
	row := judged.Result.Rows[0]
	m.edits.remember(setupOf(m.Link))
	m.restore(setupOf(link.ToBoard(row.Rules, row.Board)))
	m.bookmarks.setUpSinceGame = true
	m.Bulk, m.Field = Bulk{}, Field{}
}
