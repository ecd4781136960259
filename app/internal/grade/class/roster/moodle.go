package roster

import (
	"cmp"
	"regexp"
	"slices"
)

// Moodle's headings are in the site's language, so its columns are known by what they hold.
var (
	participant = regexp.MustCompile(`^\pL\D*(\d+)$`)
	maximum     = regexp.MustCompile(`^\d+[.,]\d+$`)
)

func isMoodle(rows [][]string) bool {
	return len(rows) > 0 &&
		!slices.ContainsFunc(rows, func(row []string) bool { return !participant.MatchString(row[0]) })
}

// readMoodle keeps every column: the worksheet is one assignment's, and the import needs its dates.
func (r *Roster) readMoodle(start string) (err error) {
	const fullName = 1
	var columns []int
	for column := fullName + 1; column < len(r.rows[0]); column++ {
		columns = append(columns, column)
	}
	if most := r.maximumColumn(); most > fullName+1 && start == "" && !slices.Contains(r.rows[0], "Grade") {
		r.grade = most - 1
	} else if r.grade, err = r.pick(columns, cmp.Or(start, "Grade"), func(h string) string { return h }); err != nil {
		return err
	}
	if next := r.grade + 1; next < len(r.rows[0]) {
		r.Points = number(r.rows[1][next])
	}
	for i, row := range r.rows[1:] {
		r.addStudent(i+1, participant.FindStringSubmatch(row[0])[1], fullName)
	}
	return nil
}

// maximumColumn finds "Maximum grade", which follows the grade and is the same for all.
func (r *Roster) maximumColumn() int {
	for column, first := range slices.Backward(r.rows[1]) {
		differs := func(row []string) bool { return row[column] != first }
		if maximum.MatchString(first) && !slices.ContainsFunc(r.rows[1:], differs) {
			return column
		}
	}
	return -1
}
