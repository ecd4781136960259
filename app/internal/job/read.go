package job

import (
	"fmt"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// contents refuses a file that is too large before reading it.
func (f File) contents() ([]byte, error) {
	if f.Size > notation.MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MiB", notation.MaxBytes>>20)
	}
	return f.Read()
}

// Resized returns rules for another board size. The line length goes back to
// the usual one, unless the size is the same.
func Resized(rules engine.Rules, rows, cols int) engine.Rules {
	if rows == rules.Rows && cols == rules.Cols {
		return rules
	}
	resized := engine.Standard(rows, cols, rules.First)
	resized.Misere = rules.Misere
	return resized
}

// ReadBoards reads the boards in a text, each with the rules for its size. The
// current size is tried first, since twelve cells on a line do not give one.
func ReadBoards(
	data []byte, current engine.Rules, each func(engine.Rules, notation.Entry) error,
) (how string, err error) {
	options := notation.Options{First: current.First}
	if current.Rows != current.Cols {
		sized := notation.Options{Rows: current.Rows, Cols: current.Cols, First: current.First}
		if readable(data, sized) || !readable(data, options) {
			options = sized
		}
	}
	return notation.Read(data, options, func(entry notation.Entry) error {
		return each(Resized(current, entry.Rows, entry.Cols), entry)
	})
}

func readable(data []byte, options notation.Options) bool {
	_, err := notation.Read(data, options, func(notation.Entry) error { return nil })
	return err == nil
}
