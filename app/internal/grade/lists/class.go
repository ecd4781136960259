package lists

import (
	"io"
	"strings"

	"tictac/app/internal/grade"
)

// Row returns the report as a row of the table for a class.
func (r Report) Row() grade.Row {
	checked := r.Error == ""
	row := grade.Row{
		grade.Text("file", r.Name), grade.Text("result", r.Result()),
		grade.Number("boards", r.Boards, checked), grade.Number("expected", r.Expected, checked),
	}
	for _, kind := range Kinds {
		row = append(row, grade.Number(kind, r.Group(kind).Count, checked))
	}
	return append(row, grade.Text("bug", r.Bug.Names()), grade.Text("notes", strings.Join(r.Notes, " ")),
		grade.Text("summary", r.Summary), grade.Number("score", r.Score, checked))
}

// WriteCSV writes the table for a class, one row for each report.
func WriteCSV(w io.Writer, reports []Report) error {
	rows := make([]grade.Row, len(reports))
	for i, r := range reports {
		rows[i] = r.Row()
	}
	return grade.WriteCSV(w, rows)
}

// Headline is a short phrase that lists with the same fault share, or "" for a correct list.
func (r Report) Headline() string {
	switch {
	case r.Correct:
		return ""
	case r.LooksLikeAnswers:
		return "a solver's answers, not a list"
	case r.Seems != "":
		return r.Seems.Name()
	case r.Error != "":
		return "unreadable"
	case r.OtherSize != nil:
		return "a list for " + r.OtherSize.String()
	case r.Bug != nil:
		return r.Bug.Names()
	}
	kinds := make([]string, len(r.Groups))
	for i, group := range r.Groups {
		kinds[i] = group.Kind
	}
	return strings.Join(kinds, ", ") + " boards"
}
