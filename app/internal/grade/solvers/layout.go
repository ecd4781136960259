package solvers

import (
	"errors"
	"iter"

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
