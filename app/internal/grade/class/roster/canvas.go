package roster

import (
	"regexp"
	"slices"
	"strings"
)

// assignment matches a heading such as "Lab 2 (4711)".
var assignment = regexp.MustCompile(`^(.*) \(\d+\)$`)

// isCanvas looks for what Canvas's import needs: a name in one column or two, an ID, and then a section.
func isCanvas(headings []string) bool {
	return slices.Contains(headings, "Section") &&
		(headings[0] == "Student" && headings[1] == "ID" || headings[0] == "LastName" && headings[2] == "ID")
}

// readCanvas leaves out the other assignments, whose grades an import would overwrite.
func (r *Roster) readCanvas(start string) error {
	id, section := slices.Index(r.rows[0], "ID"), slices.Index(r.rows[0], "Section")
	var assignments []int
	for column, heading := range r.rows[0] {
		if column > section && assignment.MatchString(heading) {
			assignments = append(assignments, column)
		}
	}
	column, err := r.pick(assignments, start, func(heading string) string {
		return assignment.ReplaceAllString(heading, "$1")
	})
	if err != nil {
		return err
	}
	r.grade = section + 1
	for i, row := range r.rows {
		r.rows[i] = append(row[:r.grade], row[column])
		switch {
		case i > 0 && row[id] != "":
			r.addStudent(i, row[id], 0, id-1)
		case strings.Contains(row[0], "Points Possible"):
			r.Points = number(row[r.grade])
		}
	}
	return nil
}
