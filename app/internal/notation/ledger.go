package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// A format is one way of writing boards. It enters every line of a text in a ledger.
type format interface {
	read(out *ledger)
}

// A sink takes what a format finds, until it returns an error.
type sink interface {
	board(m matrix, label string) error
	damage(f *fault) error
}

// ledger accounts for every line of a text, as one format reads it: it is part of a board, an aside or damage.
type ledger struct {
	*text
	Reading
	sink sink
	// err ends the reading.
	err error
	// rank says how much was assumed to get the boards.
	rank rank

	boards, faults, rows, cols int
	// captions is whether words may stand between boards.
	captions bool
	// pending are the lines of words since the last board, which close the text if no board follows.
	pending []*line
	// asidesInARow bounds the time spent on a text without boards.
	asidesInARow int
	// count and total are the lines with only a number, before the boards and after them.
	count, total *line
}

const mostAsidesInARow = 10_000

var errGaveUp = errors.New("the format does not fit")

// lines yields the lines of the text until the reading ends.
func (out *ledger) lines(yield func(*line) bool) {
	out.text.lines(func(l *line) bool { return out.err == nil && yield(l) })
}

func (out *ledger) started() bool { return out.boards+out.faults > 0 }
func (out *ledger) lower(to rank) { out.rank = max(out.rank, to) }

// refuse ends the reading, for a cause that no other format could remove.
func (out *ledger) refuse(f *fault) { out.err = f.error() }

func (out *ledger) damage(faults ...*fault) {
	out.settleWords()
	for _, f := range faults {
		if out.faults++; out.err == nil {
			out.err = out.sink.damage(f)
		}
	}
}

// board enters a matrix whose rows are even and whose tokens are all cells.
func (out *ledger) board(m matrix, label string) {
	if f := out.wrongSize(m); f != nil {
		out.damage(f)
		return
	}
	if !out.lenient && strings.Contains(label, undecodable) {
		out.damage(m.firstLine().fault(saveAsUTF8))
		return
	}
	out.settleWords()
	if !out.isFullSize(len(m), m.cols()) {
		out.lower(oblong)
	} else if out.boards > 0 && m.cols() != out.cols {
		out.lower(mixed)
	}
	out.boards, out.rows, out.cols = out.boards+1, len(m), m.cols()
	if out.err == nil {
		out.err = out.sink.board(m, label)
	}
}

func (out *ledger) wrongSize(m matrix) *fault {
	rows, cols := len(m), m.cols()
	// Fewer rows than the board before has are more likely a board cut short than another size.
	cutShort := cols == out.cols && rows != out.rows && (out.captions || min(rows, out.rows) < leastSide)
	switch {
	case out.sized() && rows != out.Rows:
		return m.fault(fmt.Sprintf("%s, not %d", words.Count(rows, "row"), out.Rows))
	case out.sized() && cols != out.Cols:
		return m.fault(wrongRow(0, m[0], out.Cols).cause)
	case rows*cols > engine.MaxCells, rows*cols < 2:
		return m.fault(checkSize(rows, cols).Error())
	case out.captions && out.Layout != Code && rows == out.rows && cols != out.cols:
		return m.fault(fmt.Sprintf("%s, where the board before has %d", words.Count(cols, "column"), out.cols))
	case cutShort:
		return m.fault(fmt.Sprintf("%s, where the board before has %d", words.Count(rows, "row"), out.rows))
	}
	return nil
}

// aside enters a line that holds no board.
func (out *ledger) aside(kind Aside, l *line) {
	if kind == Gap && out.started() {
		return // a spreadsheet may end in any number of empty rows
	}
	if out.asidesInARow++; out.asidesInARow > mostAsidesInARow {
		out.err = &Error{Cause: "there is no board in " + words.Number(mostAsidesInARow) + " lines", Seems: NoBoards}
	}
	if kind == Gap {
		return
	}
	_, isCount := parseCount(l.text)
	if kind == Title && out.started() {
		if out.pending = append(out.pending, l); isCount {
			out.total = l
		}
		return
	}
	if out.leaveOut(kind, l); kind == Title && isCount {
		out.count = l
	}
}

// settleWords accounts for words that turn out to stand among the boards.
func (out *ledger) settleWords() {
	pending := out.pending
	out.pending, out.total, out.asidesInARow = nil, nil, 0
	for _, l := range pending {
		if out.captions && !isDigits(l.text) {
			out.leaveOut(Caption, l)
		} else {
			out.damage(l.fault(fmt.Sprintf("%q is not a board", words.Shorten(l.raw))))
		}
	}
}

// close checks the counts, to catch a file that was cut short or a row of digits that passed for a count.
func (out *ledger) close() {
	for _, l := range out.pending {
		out.leaveOut(Closing, l)
	}
	out.pending = nil
	if out.faults > 0 || out.boards == 0 {
		return
	}
	// A count before one board may be of its rows. One at the end may be a terminator, or leave out the empty board.
	if out.boards == 1 {
		out.checkCount(out.count, 1, out.rows)
	} else {
		out.checkCount(out.count, out.boards)
	}
	out.checkCount(out.total, out.boards, out.boards-1, 0)
}

func (out *ledger) checkCount(l *line, right ...int) {
	if l == nil {
		return
	}
	if count, _ := parseCount(l.text); !slices.Contains(right, count) {
		f := l.fault(fmt.Sprintf("the count says %d, but the text has %s", count, words.Count(out.boards, "board")))
		if out.Miscount = f.error(); !out.lenient {
			out.damage(f)
		}
	}
}

// counted returns the number before the boards, or 0.
func (out *ledger) counted() (count int) {
	if out.count != nil {
		count, _ = parseCount(out.count.text)
	}
	return count
}
