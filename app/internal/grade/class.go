package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"

	"tictac/app/internal/words"
)

// Result is a report in one word: "correct", "wrong", or "unreadable" if it has an error.
func Result(correct bool, err string) string {
	switch {
	case err != "":
		return "unreadable"
	case correct:
		return "correct"
	}
	return "wrong"
}

// A Row is one report in a class's table.
type Row []Cell

// A Cell is a field of a row, under the name of its column.
type Cell struct{ column, field string }

// Text returns a cell that stays text in a spreadsheet, whatever a student wrote.
func Text(column, text string) Cell { return Cell{column, words.SpreadsheetText(text)} }

// Number returns a cell that is blank unless its number is known: a zero for a file that
// was never marked would read as a result.
func Number[N int | float64](column string, n N, known bool) Cell {
	if !known {
		return Cell{column, ""}
	}
	return Cell{column, fmt.Sprint(n)}
}

// WriteCSV writes rows that have the same columns, under one line of headings.
func WriteCSV(w io.Writer, rows []Row) error {
	records := make([][]string, len(rows)+1)
	for i, row := range rows {
		for _, cell := range row {
			if i == 0 {
				records[0] = append(records[0], cell.column)
			}
			records[i+1] = append(records[i+1], cell.field)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// A Tally counts the reports with one headline.
type Tally struct {
	Headline string
	Count    int
}

// Commonest tallies the headlines of a class's reports, the commonest first. A correct report has none.
func Commonest(headlines []string) (tallies []Tally) {
	counts := map[string]int{}
	for _, headline := range headlines {
		counts[headline]++
	}
	delete(counts, "")
	for headline, count := range counts {
		tallies = append(tallies, Tally{headline, count})
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Headline, b.Headline))
	})
	return tallies
}
