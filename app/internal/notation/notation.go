// Package notation reads boards, and lists of boards, as people write them.
//
// Each family of notations (plain.go, table.go, code.go) proposes the
// forms that a text may have, such as "a grid between bars, with an index
// column". A form cuts lines into pieces, and the assembler makes boards of them,
// so that every line is a board, part of one, a named [Aside] or damage. Every
// form is tried on the whole text, and choose.go picks among those without damage.
package notation

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tictac/app/internal/words"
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

	// lenient makes slips of what is only doubtful, such as a wrong count. wholeLabels
	// makes a label of all the columns after a board, since a move may take two.
	lenient, wholeLabels bool
}

func (o Options) sized() bool { return o.Rows != 0 }
func (o Options) cells() int  { return o.Rows * o.Cols }

// Entry is one board of a text.
type Entry struct {
	// Line is where the board starts, counting from 1.
	Line, Rows, Cols int
	Board            engine.Board
	// Label is what stands beside the board, if anything.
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

// Read calls each with every board of a text, in order, and returns a phrase to
// follow "Read as". It stops at the first error: an [*Error], or what each
// returned. Labels share data's memory, so data must not be changed afterwards.
func Read(data []byte, options Options, each func(Entry) error) (how string, err error) {
	reading, err := ReadStrictly(data, options, each)
	return reading.How, err
}

// ReadStrictly is like [Read], but says all about how the text was read.
func ReadStrictly(data []byte, options Options, each func(Entry) error) (Reading, error) {
	return read(data, options, families, each, func(e *Error) error { return e })
}

// ReadLeniently is like [Read], but hands damaged lines to damaged, once each, and goes on.
// A text that is too large, binary, ambiguous or without boards is still an error.
func ReadLeniently(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	options.lenient = true
	return read(data, options, families, each, damaged)
}

func read(
	data []byte, options Options, among []family, each func(Entry) error, damaged func(*Error) error,
) (Reading, error) {
	text, err := decode(data)
	if err == nil && (options.Rows != 0 || options.Cols != 0) {
		err = checkSize(options.Rows, options.Cols)
	}
	if err != nil {
		return Reading{}, err
	}
	chosen, refusal := choose(text, options, among)
	if refusal != nil {
		return Reading{}, refusal
	}
	a := &assembler{form: chosen.form, damaged: damaged}
	a.board = func(d *draft) {
		if board, ok := chosen.alphabet.read(a, d); ok {
			first := d.pieces[0]
			a.err = each(Entry{Line: first.line.number, Rows: d.rows, Cols: d.cols, Board: board, Label: first.label})
		}
	}
	if a.run(); a.err != nil {
		return Reading{}, a.err
	}
	return a.describe(&chosen.alphabet), nil
}

// ParseSize reads a board size written as rows by columns, as in "3x4".
func ParseSize(text string) (rows, cols int, err error) {
	before, after, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	r, rowsErr := strconv.ParseUint(strings.TrimSpace(before), 10, 16)
	c, colsErr := strconv.ParseUint(strings.TrimSpace(after), 10, 16)
	if rowsErr != nil || colsErr != nil {
		return 0, 0, fmt.Errorf("%q is not a size: write rows by columns, as in 3x4", words.Shorten(text))
	}
	return int(r), int(c), checkSize(int(r), int(c))
}

// checkSize leaves it to the engine to say which sizes exist.
func checkSize(rows, cols int) error {
	_, err := engine.NewGame(engine.Standard(rows, cols, engine.X))
	return err
}

// squareSide returns the side of the square board with that many cells, or 0.
// Four cells on a line are more likely half typed than a 2x2 board.
func squareSide(cells int) int {
	if side := int(math.Sqrt(float64(cells))); cells == largestSquare(cells) {
		return side
	}
	return 0
}

// largestSquare returns the size of the largest square board with at most that many cells, or of the smallest.
func largestSquare(cells int) int {
	side := max(int(math.Sqrt(float64(min(cells, engine.MaxCells)))), leastRow)
	return side * side
}
