package trace

import (
	"maps"
	"strings"

	"tictac/engine"
)

// A legend says which mark each of a program's values for a cell stands for.
type legend map[string]engine.Mark

// usual are the values that can mean only one thing.
var usual = legend{
	"X": engine.X, "x": engine.X, "O": engine.O, "o": engine.O,
	".": engine.Empty, " ": engine.Empty, "": engine.Empty, "-": engine.Empty, "_": engine.Empty, "None": engine.Empty,
}

// legendOf learns other values, such as 1, -1 and 0, from the first board that has them. That must
// be the board that was asked about, value for mark, or else they stay unknown.
func legendOf(calls []recorded, asked engine.Board) legend {
	for _, call := range calls {
		if _, known := usual.read(call.Before); known || call.Before == "" {
			continue
		}
		learnt, values := maps.Clone(usual), map[engine.Mark]string{}
		for cell, value := range strings.SplitN(call.Before, "\t", 9) {
			mark := asked.At(engine.Cell(cell))
			meant, valueMet := learnt[value]
			written, markMet := values[mark]
			if valueMet && meant != mark || markMet && written != value {
				return usual
			}
			learnt[value], values[mark] = mark, value
		}
		return learnt
	}
	return usual
}

func (l legend) read(cells string) (board engine.Board, known bool) {
	values := strings.Split(cells, "\t")
	if len(values) != 9 {
		return board, false
	}
	for cell, value := range values {
		mark, known := l[value]
		if !known {
			return board, false
		}
		board = board.With(engine.Cell(cell), mark)
	}
	return board, true
}
