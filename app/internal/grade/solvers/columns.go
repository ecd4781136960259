package solvers

import (
	"cmp"
	"encoding/csv"
	"io"
	"iter"
	"slices"
	"strings"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// A heading says which columns of a table hold the board and the answer.
type heading struct {
	line      int
	delimiter rune
	names     []string
	// A column that the table lacks is -1. The answer is in row and col if either is there.
	board, answer, row, col int
}

// headingIn reads a line of headings, of which one must be the board's.
func headingIn(line notation.Line) (h heading, ok bool) {
	at := strings.IndexAny(line.Text, delimiters)
	if at < 0 || len(line.Text) > longestLine {
		return h, false
	}
	h = heading{line: line.Number, delimiter: rune(line.Text[at])}
	h.names, _ = h.reader(strings.NewReader(strings.ToLower(line.Text))).Read()
	column := func(among ...string) int {
		for _, name := range among {
			if i := slices.IndexFunc(h.names, func(n string) bool { return strings.TrimSpace(n) == name }); i >= 0 {
				return i
			}
		}
		return -1
	}
	h.board = column("board", "position", "state", "case", "input")
	h.answer = column("answer", "got", "output", "verdict", "move", "cell", "result", "winner")
	h.row, h.col = column("row", "r"), column("col", "column", "c")
	if h.answer >= 0 && min(h.row, h.col) < 0 {
		h.row, h.col = -1, -1 // a lone "row" numbers the lines
	}
	if h.answer < 0 {
		// Under headings of its own, the answer is what follows the board.
		h.answer, h.names = h.board+1, nil
	}
	return h, h.board >= 0
}

func (h heading) reader(text io.Reader) *csv.Reader {
	r := csv.NewReader(text)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = h.delimiter, -1, true, true
	return r
}

// inColumns reads a table whose headings name its columns. Without such headings it has no entries.
func inColumns(data []byte, rules engine.Rules) (iter.Seq[entry], error) {
	lines, err := notation.Lines(data)
	return func(yield func(entry) bool) {
		next, stop := iter.Pull(lines)
		defer stop()
		h, found := findHeading(next)
		for r := h.reader(&lineReader{next: next}); found; {
			// With lazy quotes and any number of fields, the only error is the end.
			record, end := r.Read()
			if end != nil {
				return
			}
			line, _ := r.FieldPos(0)
			found = yield(h.entry(h.line+line, record, rules))
		}
	}, err
}

func findHeading(next func() (notation.Line, bool)) (h heading, found bool) {
	const mostTitles = 10
	for line, more := next(); more && line.Number <= mostTitles; line, more = next() {
		if h, found = headingIn(line); found {
			break
		}
	}
	return h, found
}

// A lineReader hands decoded lines on as they are needed, so that reading can stop early.
type lineReader struct {
	next func() (notation.Line, bool)
	rest strings.Reader
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.rest.Len() == 0 {
		line, more := r.next()
		if !more {
			return 0, io.EOF
		}
		// The CSV reader would skip an empty line, which must count towards the limit.
		r.rest.Reset(cmp.Or(line.Written, " ") + "\n")
	}
	return r.rest.Read(p)
}

func (h heading) entry(line int, record []string, rules engine.Rules) entry {
	written := strings.Join(record, string(h.delimiter))
	e := newEntry(line, written, strings.TrimRight(h.answerIn(record), ","))
	if max(h.row, h.col) >= 0 && e.form == cellNumber {
		e.answer = answer{}
	}
	board, rest, ok := cutBoard(field(record, h.board), rules)
	e.board, e.hasBoard = board, ok && rest == ""
	e.aside = strings.Trim(written, " "+delimiters) == ""
	return e
}

func (h heading) answerIn(record []string) string {
	switch {
	case max(h.row, h.col) >= 0:
		return field(record, h.row) + "," + field(record, h.col)
	// A move such as 1,2 runs on into a column that the headings lack.
	case field(h.names, h.answer+1) == "" || len(record) > len(h.names):
		return field(record, h.answer) + "," + field(record, h.answer+1)
	}
	return field(record, h.answer)
}

func field(record []string, column int) string {
	if column < 0 || column >= len(record) {
		return ""
	}
	return record[column]
}
