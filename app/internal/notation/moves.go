package notation

import (
	"slices"
	"strings"
)

const movesCause = "this looks like a list of moves, or an array with a plane for each player: " +
	"write the board itself, with one mark or blank for each cell"

// areMoves finds pairs of numbers, pairs with a player who changes each time, and a row of 0 and 1 for each cell.
func (a *assembler) areMoves(rows []*piece) bool {
	cols, symbols := len(rows[0].cells), symbolSet(0)
	for _, p := range rows {
		if p.fault != nil || len(p.cells) != cols || cols < 2 || cols > leastRow || !p.cells[1].symbol.isNumber() {
			return false
		}
		symbols |= p.symbols()
	}
	alternates := func(column int) bool {
		for i, p := range rows {
			if (p.cells[column].symbol == rows[0].cells[column].symbol) != (i%2 == 0) {
				return false
			}
		}
		return len(rows) > leastRow || symbols&letters != 0 && symbols&(1<<one) != 0 && symbols&larger == 0
	}
	switch {
	case symbols&blanks != 0 || cols == a.Cols && len(rows)%a.Rows == 0:
		return false
	case cols == 2:
		return symbols&letters == 0
	}
	return len(rows) == leastBoard && symbols == nought|1<<one || alternates(0) || alternates(cols-1)
}

// looksLikeMoves finds, in a short text that is no board, the names of cells, each once: "4 0 8" or "b2, a1".
// It also finds two or three planes of 0 and 1 on one line.
func looksLikeMoves(text string) bool {
	isSign := func(r rune) bool { return !isLetter(byte(r)) && (r < '0' || r > '9') }
	items := slices.DeleteFunc(strings.FieldsFunc(text[:min(len(text), mostFields)], isSign), hasWord)
	if bits := strings.Join(items, ""); only(bits, "01") && !strings.ContainsAny(strings.TrimSpace(text), "-\n") {
		return len(bits) == 2*leastBoard || len(bits) == 3*leastBoard
	}
	for i, item := range items {
		if len(item) > 2 || !isDigits(item[len(item)-1:]) || slices.Contains(items[:i], item) {
			return false
		}
	}
	return len(items) > 2
}
