package state

import (
	"bytes"

	"tictac/app/internal/grade"
	"tictac/app/internal/job"
)

// Bulk is the table of verdicts on many boards; Upload 0 means none.
type Bulk struct{ Upload, Page int }

// ShowBulk opens, turns a page of or, when zero, closes the table of verdicts.
type ShowBulk Bulk

func (a ShowBulk) apply(m *Model) {
	if m.errand != nil && m.errand.Upload == m.Bulk.Upload && a.Upload != m.Bulk.Upload {
		m.errand = nil
	}
	if m.Bulk = Bulk(a); a.Upload != 0 {
		SetMode{Edit}.apply(m)
	}
}

// ShowsBulk reports whether the table is on screen. It would give a question away.
func (m *Model) ShowsBulk() bool { return m.Bulk.Upload != 0 && m.Link.Mode != Quiz }

// openIfAlone shows a file's only board on the board, and not in a table.
func (m *Model) openIfAlone(judged *job.Judged) {
	if judged.Total != 1 {
		return
	}
	row := judged.Rows[0]
	m.remember(setupOf(m.Link))
	m.restore(setupOf(BoardLink(row.Rules, row.Board)))
	m.Bulk, m.Field = Bulk{}, Field{}
}

// CheckLists checks the files of an upload, or with 0 forgets them.
type CheckLists struct{ Upload int }

func (a CheckLists) apply(m *Model) { m.Lists, m.Shown = a.Upload, 0 }

// ShowReport opens the report on one of several files.
type ShowReport struct{ Index int }

func (a ShowReport) apply(m *Model) { m.Shown = a.Index }

// Reports returns the reports on the files being checked, once they are ready.
func (m *Model) Reports() []grade.Report {
	if task := m.Task(job.Check); task.Request.Upload == m.Lists {
		return task.Result.Reports
	}
	return nil
}

// SaveClassTable downloads the table of all the reports.
type SaveClassTable struct{}

func (SaveClassTable) apply(m *Model) {
	var table bytes.Buffer
	if err := grade.WriteCSV(&table, m.Reports()); err != nil {
		m.Problems = []string{"The table could not be written: " + err.Error() + "."}
		return
	}
	m.host.Save("tictac-class.csv", table.Bytes())
}
