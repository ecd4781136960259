package solvers

import (
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// A layout is a way to lay out a file of answers.
type layout struct {
	// entries reads a text in the layout. They may be gone through more than once.
	entries func(data []byte, rules engine.Rules) (iter.Seq[entry], error)
	// alone is set if the answers have no boards, and are in the order of the cases.
	alone bool
}

// layouts are in order of preference, among those that read as many answers.
var layouts = [...]layout{{entries: inColumns}, {entries: afterBoards}, {entries: oneToALine, alone: true}}

// anyNotation is the last resort, since it is slow.
var anyNotation = layout{entries: asLabels}

func eachLine(data []byte, read func(notation.Line) entry) (iter.Seq[entry], error) {
	lines, err := notation.Lines(data)
	return func(yield func(entry) bool) {
		for line := range lines {
			e := entry{aside: true}
			if line.Aside == "" {
				e = read(line)
			}
			if !yield(e) {
				return
			}
		}
	}, err
}

func oneToALine(data []byte, _ engine.Rules) (iter.Seq[entry], error) {
	return eachLine(data, func(line notation.Line) entry { return newEntry(line.Number, line.Written, line.Text) })
}

func afterBoards(data []byte, rules engine.Rules) (iter.Seq[entry], error) {
	return eachLine(data, func(line notation.Line) entry {
		board, rest, ok := cutBoard(line.Text, rules)
		e := newEntry(line.Number, line.Written, rest)
		e.board, e.hasBoard = board, ok
		return e
	})
}

// asLabels reads boards in any notation, such as grids, each labelled with its answer.
func asLabels(data []byte, rules engine.Rules) (iter.Seq[entry], error) {
	return func(yield func(entry) bool) {
		stopped := errors.New("stopped")
		_, err := notation.Read(data, options(rules), func(read notation.Entry) error {
			e := newEntry(read.Line, read.Label, read.Label)
			// A label is one column, so a lone number may be half of a move.
			if e.board, e.hasBoard = read.Board, true; e.form == cellNumber {
				e.answer = answer{}
			}
			if !yield(e) {
				return stopped
			}
			return nil
		})
		if damage, ok := errors.AsType[*notation.Error](err); ok {
			yield(newEntry(damage.Line, damage.Cause, ""))
		}
	}, nil
}

func options(rules engine.Rules) notation.Options {
	return notation.Options{Rows: rules.Rows, Cols: rules.Cols, First: rules.First}
}

// A heading says which columns of a table hold the board and the answer.
type heading struct {
	line      int
	delimiter rune
	board     int
	// answer has the columns of the answer, the row's first.
	answer []int
}

// headingIn reads a line of headings, of which one must be the board's.
func headingIn(line notation.Line) (h heading, ok bool) {
	at := strings.IndexAny(line.Text, delimiters)
	if at < 0 || len(line.Text) > longestLine {
		return h, false
	}
	h = heading{line: line.Number, delimiter: rune(line.Text[at])}
	names, _ := h.reader(strings.ToLower(line.Text)).Read()
	column := func(among ...string) int {
		for _, name := range among {
			if i := slices.IndexFunc(names, func(n string) bool { return strings.TrimSpace(n) == name }); i >= 0 {
				return i
			}
		}
		return -1
	}
	h.board = column("board", "position", "state", "case", "input")
	row, col := column("row", "r", "i"), column("col", "column", "c", "j")
	first := column("answer", "got", "output", "verdict", "move", "cell", "result", "winner")
	switch {
	case row >= 0 && col >= 0:
		h.answer = []int{row, col}
	case first < 0:
		h.answer = []int{h.board + 1, h.board + 2}
	case first+1 < len(names) && names[first+1] != "":
		h.answer = []int{first}
	default:
		// A move such as 1,2 runs on into a column without a heading.
		h.answer = []int{first, first + 1}
	}
	return h, h.board >= 0
}

func (h heading) reader(text string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.ReuseRecord = h.delimiter, -1, true, true
	return r
}

// inColumns reads a table whose headings name its columns.
func inColumns(data []byte, rules engine.Rules) (iter.Seq[entry], error) {
	const mostTitles = 10
	lines, err := notation.Lines(data)
	var h heading
	var table strings.Builder
	found := false
	for line := range lines {
		if found {
			table.WriteString(line.Written)
			table.WriteByte('\n')
		} else if h, found = headingIn(line); found {
			table.Grow(len(data))
		} else if line.Number > mostTitles {
			break
		}
	}
	return func(yield func(entry) bool) {
		for r := h.reader(table.String()); ; {
			// With lazy quotes and any number of fields, the only error is the end.
			record, end := r.Read()
			if end != nil {
				return
			}
			line, _ := r.FieldPos(0)
			if !yield(h.entry(h.line+line, record, rules)) {
				return
			}
		}
	}, err
}

func (h heading) entry(line int, record []string, rules engine.Rules) entry {
	field := func(i int) string { return strings.Join(record[min(i, len(record)):min(i+1, len(record))], "") }
	var answer []string
	for _, i := range h.answer {
		answer = append(answer, field(i))
	}
	written := strings.Join(record, string(h.delimiter))
	e := newEntry(line, written, strings.TrimRight(strings.Join(answer, ","), ","))
	board, rest, ok := cutBoard(field(h.board), rules)
	e.board, e.hasBoard = board, ok && rest == ""
	e.aside = strings.Trim(written, " "+delimiters) == ""
	return e
}
