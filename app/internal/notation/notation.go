// Package notation reads boards, and lists of boards, as people write them.
//
// The work has four steps. The bytes become lines. A syntax (plain text, a table
// or source code) cuts the lines into pieces. A shape says whether a piece is a
// board or one row of a board. An alphabet says what each symbol means. Syntax,
// shape and alphabet are each settled once for the whole text.
package notation

import (
	"fmt"

	"tictac/engine"
)

// MaxBytes is the size of the largest text that is read.
const MaxBytes = 64 << 20

// Options say what a text cannot say for itself.
type Options struct {
	// Rows and Cols are the size of every board, or 0 to take it from the text.
	Rows, Cols int
	// First is the mark that the number 1 stands for; X if it is not set.
	First engine.Mark
}

// Entry is one board of a text.
type Entry struct {
	// Line is where the board starts, counting from 1.
	Line, Rows, Cols int
	Board            engine.Board
	// Label is what a table has beside the board, if anything.
	Label string
}

// Error says where a text cannot be read, and why. Line and Column count from
// 1, and are 0 where they do not apply.
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return e.Cause
	case e.Column == 0:
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// Reading says how a text was read.
type Reading struct {
	// How is a phrase to follow "Read as".
	How string
	// Slips are sentences on how the text departs from the counting assignment's
	// format: one board a line, written with X, O and spaces.
	Slips []string

	text string
}

// Lines yields the number of each line of the text, and the line as it was written.
func (r Reading) Lines(yield func(int, string) bool) {
	for l := range lines(r.text, dashWidths{}) {
		if !yield(l.number, l.raw) {
			return
		}
	}
}

// Read calls each with every board of a text, in order, and returns a phrase to
// follow "Read as". It stops at the first error: an [*Error], or what each
// returned. Labels share data's memory, so data must not be changed afterwards.
func Read(data []byte, options Options, each func(Entry) error) (how string, err error) {
	reading, err := read(data, options, each, nil)
	return reading.How, err
}

// ReadLeniently is like [Read], but hands damaged lines to damaged and goes on.
// A text that is too large, binary, ambiguous or without boards is still an error.
func ReadLeniently(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	return read(data, options, each, damaged)
}

// read is strict when damaged is nil.
func read(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	if options.Rows != 0 || options.Cols != 0 {
		if err := checkSize(options.Rows, options.Cols); err != nil {
			return Reading{}, err
		}
	}
	text, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	layout := settleLayout(text, options)
	symbols, err := settleAlphabet(layout, options.First)
	if err != nil {
		return Reading{}, err
	}
	reader := assembler{shape: layout.shape, strict: damaged == nil, damaged: damaged}
	if reader.strict {
		reader.damaged = func(e *Error) error { return e }
	}
	reader.board = func(d *draft) error {
		board, damage := symbols.board(d)
		if damage != nil {
			return reader.damaged(damage)
		}
		first := d.pieces[0]
		return each(Entry{Line: first.line.number, Rows: d.rows, Cols: d.cols, Board: board, Label: first.label})
	}
	if err := reader.run(layout.pieces); err != nil {
		return Reading{}, err
	}
	return describe(layout, symbols, &reader.tally), nil
}
