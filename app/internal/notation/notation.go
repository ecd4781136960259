// Package notation reads boards, and lists of boards, as people write them.
//
// A text goes through these steps:
//
//  1. Bytes become lines of ASCII (text.go, fold.go).
//  2. One pass measures the text, to see which formats are worth trying (survey.go).
//  3. Each format cuts lines into a matrix of tokens for each board (list.go, grid.go, table.go,
//     code.go). A line that it cannot cut is a named [Aside] or damage, and a ledger keeps the account.
//  4. A table of spellings gives the tokens their meaning (spelling.go).
//  5. The text is accepted if the formats that account for every line agree (choose.go).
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
	// Label is what stands beside the board, if anything.
	Label string
}

// Error says where a text cannot be read, and why. Line and Column count from
// 1, and are 0 where they do not apply.
type Error struct {
	Line, Column int
	Cause        string
	// Seems is what the text holds in the place of boards, if that shows.
	Seems Content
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

// Read calls each with every board of a text, in order, and returns a phrase to follow "Read as".
// A text that cannot be read gives an [*Error] and no board. Any other error is what each returned.
// Labels may share data's memory, so data must not be changed afterwards.
func Read(data []byte, options Options, each func(Entry) error) (how string, err error) {
	reading, err := ReadStrictly(data, options, each)
	return reading.How, err
}

// ReadStrictly is like [Read], but says all about how the text was read.
func ReadStrictly(data []byte, options Options, each func(Entry) error) (Reading, error) {
	t, err := newText(data, options)
	if err != nil {
		return Reading{}, err
	}
	chosen, refusal := choose(t)
	if refusal != nil {
		return Reading{}, refusal
	}
	if chosen.damaged() > 0 {
		return Reading{}, chosen.firstDamage()
	}
	return chosen.deliver(each, func(e *Error) error { return e })
}

// ReadLeniently is like [ReadStrictly], but hands damaged lines to damaged, once each, and goes on.
// A text that is too large, binary, ambiguous or without boards is still an error.
func ReadLeniently(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	t, err := newText(data, options)
	if err != nil {
		return Reading{}, err
	}
	t.lenient = true
	chosen, refusal := choose(t)
	if refusal != nil {
		return Reading{}, refusal
	}
	return chosen.deliver(each, damaged)
}
