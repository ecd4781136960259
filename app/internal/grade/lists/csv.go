package lists

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// WriteCSV writes the table for a class, one row for each report. File names
// and whatever is quoted from the files stay text in a spreadsheet.
func WriteCSV(w io.Writer, reports []Report) error {
	rows := [][]string{slices.Concat([]string{"file", "result", "boards", "expected"}, Kinds[:],
		[]string{"bug", "notes", "summary"})}
	for _, r := range reports {
		row := []string{words.SpreadsheetText(r.Name), r.Result()}
		counts := []int{r.Boards, r.Expected}
		for _, kind := range Kinds {
			counts = append(counts, r.Group(kind).Count)
		}
		for _, count := range counts {
			// A zero for a file that was never checked would read as a pass.
			field := ""
			if r.Error == "" {
				field = strconv.Itoa(count)
			}
			row = append(row, field)
		}
		var causes []string
		if r.Bug != nil {
			causes = r.Bug.Causes
		}
		for _, text := range [...]string{strings.Join(causes, " + "), strings.Join(r.Notes, " "), r.Summary} {
			row = append(row, words.SpreadsheetText(text))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
