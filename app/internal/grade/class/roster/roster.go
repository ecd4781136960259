// Package roster fills in a gradebook's CSV, as Canvas or Moodle exports and imports it.
package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// MaxBytes is the size of the largest file.
const MaxBytes = 64 << 20

// A Roster is the table to import, with one column of grades.
type Roster struct {
	// Points is what the gradebook says that the assignment is worth, or 0.
	Points float64

	rows      [][]string
	separator rune
	grade     int
	// rowOf finds a student by the ID in the names of the platform's files.
	rowOf map[string]int
}

// Read reads an export. The column is the start of the heading over the grades, and
// may be empty where there is no doubt.
func Read(r io.Reader, column string) (*Roster, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > MaxBytes:
		return nil, fmt.Errorf("a roster may have at most %d MiB", MaxBytes>>20)
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	// Where decimals have a comma, the fields have a semicolon.
	for _, separator := range ",;\t" {
		reader := csv.NewReader(bytes.NewReader(data))
		reader.Comma = separator
		headings, err := reader.Read()
		if err != nil || len(headings) < 3 {
			continue
		}
		rows, err := reader.ReadAll()
		if err != nil {
			return nil, err
		}
		roster := &Roster{rows: append([][]string{headings}, rows...), separator: separator, rowOf: map[string]int{}}
		switch {
		case isCanvas(headings):
			return roster, roster.readCanvas(column)
		case isMoodle(rows):
			return roster, roster.readMoodle(column)
		}
	}
	return nil, errors.New("this is neither Canvas's exported gradebook nor Moodle's grading worksheet, as CSV in UTF-8")
}

// Set gives a student a grade, and reports whether they have a row.
func (r *Roster) Set(id string, grade float64) bool {
	row, ok := r.rowOf[id]
	if ok {
		r.rows[row][r.grade] = strconv.FormatFloat(grade, 'f', -1, 64)
	}
	return ok
}

// Students counts the rows that are students'.
func (r *Roster) Students() int { return len(r.rowOf) }

// Write writes the table. A grade that was not set is as it was exported, since an
// import would wipe out what is left blank.
func (r *Roster) Write(w io.Writer) error {
	out := csv.NewWriter(w)
	out.Comma = r.separator
	return out.WriteAll(r.rows)
}

// addStudent keeps the names, which students may choose and the import ignores, from being formulas.
func (r *Roster) addStudent(row int, id string, nameColumns ...int) {
	r.rowOf[id] = row
	for _, column := range nameColumns {
		r.rows[row][column] = words.SpreadsheetText(r.rows[row][column])
	}
}

// pick returns the one column, of some, whose title is or else starts with a text.
func (r *Roster) pick(columns []int, start string, title func(heading string) string) (int, error) {
	matching := func(matches func(heading, start string) bool) []int {
		return slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
			return !matches(strings.ToLower(r.rows[0][column]), strings.ToLower(start))
		})
	}
	found := matching(func(heading, start string) bool { return title(heading) == start })
	if len(found) == 0 {
		found = matching(strings.HasPrefix)
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(columns) == 0:
		return 0, errors.New("it has no assignment: create and publish one, then export again")
	case len(found) == 0:
		return 0, fmt.Errorf("no heading starts with %q: give -column one of %s", start, r.headings(columns))
	}
	return 0, fmt.Errorf("give -column one of %s", r.headings(found))
}

func (r *Roster) headings(columns []int) string {
	var quoted []string
	for _, column := range columns {
		quoted = append(quoted, strconv.Quote(r.rows[0][column]))
	}
	return words.List(quoted, "or")
}

// number reads 10.00 or 10,00, and gives 0 for anything else.
func number(text string) float64 {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if err != nil || !(n > 0 && n < 1e9) {
		return 0
	}
	return n
}
