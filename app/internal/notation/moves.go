package notation

import (
	"slices"
	"strings"
)

// areMoves finds pairs of numbers, pairs with a player who changes each time, and a row of 0 and 1 for each cell.
func (m matrix) areMoves() bool {
	symbols := m.symbols()
	switch {
	case symbols.hasAny(blanks):
		return false
	case m.cols() == 2:
		return symbols.within(numbers)
	case m.cols() != 3, !m.holdsDown(1, func(t token) bool { return t.symbol.in(numbers) }):
		return false
	case len(m) <= leastSide && (!symbols.hasAny(letters) || !one.in(symbols) || symbols.hasAny(larger)):
		return false
	}
	return len(m) == leastBoard && symbols == nought|1<<one || m.takesTurns(0) || m.takesTurns(2)
}

// takesTurns reports whether one column of three changes from row to row, while the others name a new cell each time.
func (m matrix) takesTurns(col int) bool {
	taken := map[[2]symbol]bool{}
	for i, row := range m {
		cell := [2]symbol{row[(col+1)%3].symbol, row[(col+2)%3].symbol}
		if (row[col].symbol == m[0][col].symbol) != (i%2 == 0) || taken[cell] {
			return false
		}
		taken[cell] = true
	}
	return true
}

func (m matrix) movesFault() *fault {
	f := m.firstLine().fault(movesCause)
	f.seems = Moves
	return f
}

// listsMoves looks at a text that is no boards, for games: one in all, or one on each line.
func listsMoves(t *text) bool {
	var all []string
	lines, games := 0, 0
	for l := range t.lines {
		if l.number > headLines {
			break
		}
		if items := itemsOf(l.text); len(items) > 0 {
			all, lines = append(all, items...), lines+1
			// The winner may follow the moves.
			if isGame(items) || len(items) > leastSide+1 && isGame(items[:len(items)-1]) {
				games++
			}
		}
	}
	return isGame(all) || games > 0 && games == lines || lines == 1 && arePlanes(all, t.content)
}

// itemsOf returns the numbers and the names such as "b2" on a line, without its words.
func itemsOf(text string) []string {
	isSign := func(r rune) bool { return isNoLetter(r) && (r < '0' || r > '9') }
	return slices.DeleteFunc(strings.FieldsFunc(text[:min(len(text), mostTokens)], isSign), hasWord)
}

// isGame finds the names of cells, each once: "4 0 8" or "b2 a1 c3".
func isGame(items []string) bool {
	for i, item := range items {
		if len(item) > 2 || !endsWithAny(item, digits) || slices.Contains(items[:i], item) {
			return false
		}
	}
	return len(items) >= leastSide
}

// arePlanes finds two or three boards' worth of 0 and 1.
func arePlanes(items []string, content string) bool {
	bits := strings.Join(items, "")
	return only(bits, "01") && !strings.Contains(content, "-") && (len(bits) == 2*leastBoard || len(bits) == 3*leastBoard)
}
