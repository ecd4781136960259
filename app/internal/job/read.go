package job

import (
	"fmt"
	"io"
	"runtime"

	"tictac/app/internal/notation"
	"tictac/engine"
)

// contents refuses a file that is too large before reading it.
func (f File) contents() ([]byte, error) {
	if f.Size > notation.MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MiB", notation.MaxBytes>>20)
	}
	if f.Size > 1<<20 {
		runtime.GC() // so that this file can have the last one's memory
	}
	data := make([]byte, f.Size)
	_, err := io.ReadFull(io.NewSectionReader(f.Data, 0, f.Size), data)
	return data, err
}

// Names counts the files of each name.
type Names map[string]int

// Unique returns a file's name, with a number if an earlier file had it.
func (n Names) Unique(name string) string {
	if n[name]++; n[name] > 1 {
		return n.Unique(fmt.Sprintf("%s (%d)", name, n[name]))
	}
	return name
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
