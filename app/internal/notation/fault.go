package notation

import (
	"fmt"
	"strings"

	"tictac/app/internal/words"
)

const (
	writeDots    = "write the blanks as dots"
	tooManyCells = "far too many cells for one board"
	notAMark     = "%.40q is not X, O or a blank"
)

// fault is what keeps some lines from being a board.
type fault struct {
	at token
	// cause is "" for a token that is no cell.
	cause string
	// lines is how many lines it leaves unread, if more than its own.
	lines int
	seems Content
}

func (t token) fault(cause string) *fault { return &fault{at: t, cause: cause} }
func (l *line) fault(cause string) *fault { return token{line: l, offset: nowhere}.fault(cause) }

func (f *fault) error() *Error {
	e := &Error{Line: f.at.line.number, Cause: f.cause, Seems: f.seems}
	if f.at.offset != nowhere {
		_, before := f.at.line.find(f.at.offset)
		e.Column = before + 1
	}
	switch {
	case strings.Contains(f.at.line.raw, undecodable):
		e.Cause = saveAsUTF8
	case f.cause != "":
	case len(f.at.text) == 1 && charSymbols[f.at.text[0]] != stray:
		e.Cause = "a space is missing before this cell"
	default:
		e.Cause = fmt.Sprintf(notAMark, f.at.written())
	}
	return e
}

// strayIn blames the first token that is no cell, or returns nil.
func strayIn(cells []token) *fault {
	for i := range cells {
		if cells[i].symbol == stray {
			return cells[i].content().fault("")
		}
	}
	return nil
}

// emptyIn blames the first empty field, for a text whose blanks are written out.
func emptyIn(cells []token) *fault {
	for _, cell := range cells {
		if cell.symbol == emptyField {
			return cell.fault("an empty field, where the other blanks are written out")
		}
	}
	return nil
}

// wrongLength blames the first cell too many, or the place of the first that is missing.
func wrongLength(cells []token, due int, cause string) *fault {
	if len(cells) > due {
		return cells[due].fault(cause)
	}
	last := cells[len(cells)-1]
	return last.after(len(last.text)).fault(cause)
}

func wrongRow(index int, row []token, due int) *fault {
	too := "short"
	if len(row) > due {
		too = "long"
	}
	cause := fmt.Sprintf("row %d is too %s: it has %s, not %d", index+1, too, words.Count(len(row), "cell"), due)
	return wrongLength(row, due, cause)
}

func wrongBoard(cells []token, due int) *fault {
	if len(cells) >= mostTokens {
		return cells[0].line.fault(tooManyCells)
	}
	return wrongLength(cells, due, fmt.Sprintf("%s, not %d", words.Count(len(cells), "cell"), due))
}

// unlikeOthers blames a line that is not in the format at all.
// It counts double, so that a format which can say more does.
func (l *line) unlikeOthers() *fault {
	f := l.fault("the line is not written like the others")
	f.lines = 2
	return f
}
