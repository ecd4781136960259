package solvers

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// WriteCSV writes the table for a class, one row for each report. File names
// and whatever is quoted from the files stay text in a spreadsheet.
func WriteCSV(w io.Writer, reports []Report) error {
	rows := [][]string{strings.Fields(
		"file result kind cases right wrong slow missing repeated unreadable illegal extra smallest bug notes summary")}
	for _, r := range reports {
		row := []string{words.SpreadsheetText(r.Name), r.Result(), string(r.Kind)}
		counts := []int{r.Cases, r.Right, r.Wrong, r.Slow}
		for _, kind := range Kinds {
			counts = append(counts, r.Count(kind))
		}
		for _, count := range counts {
			// A zero for a file that was never marked would read as a pass.
			if r.Error == "" {
				row = append(row, strconv.Itoa(count))
			} else {
				row = append(row, "")
			}
		}
		smallest, causes := "", ""
		if r.Smallest != nil {
			smallest = r.Smallest.Board
		}
		if r.Bug != nil {
			causes = strings.Join(r.Bug.Causes, " + ")
		}
		notes := strings.TrimSpace(r.Caution + " " + strings.Join(r.Notes, " "))
		for _, text := range [...]string{smallest, causes, notes, r.Summary} {
			row = append(row, words.SpreadsheetText(text))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
