package notation

import (
	"slices"
	"strings"
)

const movesCause = "this looks like a list of moves, or an array with a plane for each player: " +
	"write the board itself, with one mark or blank for each cell"

// areMoves finds rows of numbers that are pairs, or pairs with a player who changes each time.
func (a *assembler) areMoves(rows []*piece) bool {
	cols := len(rows[0].cells)
	if cols < 2 || cols > leastRow || cols == a.Cols && len(rows)%a.Rows == 0 {
		return false
	}
	for _, p := range rows {
		if !p.isSound() || len(p.cells) != cols || p.symbols()&blanks != 0 || !p.cells[1].symbol.isNumber() {
			return false
		}
	}
	if cols == 2 {
		return !slices.ContainsFunc(rows, func(p *piece) bool { return p.symbols()&letters != 0 })
	}
	oneHot := len(rows) == leastBoard && a.symbols&(letters|counting) == setOf(one)
	return oneHot || alternates(rows, 0) || alternates(rows, cols-1)
}

// alternates reports whether a column names two players in turn. In three rows of numbers it may be a board's.
func alternates(rows []*piece, column int) bool {
	player := func(i int) symbol { return rows[i].cells[column].symbol }
	for i := range rows {
		if player(i) != player(i%2) {
			return false
		}
	}
	if len(rows) < 2 || player(0) == player(1) {
		return false
	}
	lettered := player(0).isLetter() && player(1).isLetter()
	coordinate := func(p *piece) bool { return p.symbols()&setOf(one) != 0 || p.symbols()&setOf(two) != 0 }
	return len(rows) > leastRow && !lettered || lettered && slices.ContainsFunc(rows[1:], coordinate)
}

// looksLikeMoves finds, in a text that is no board, the names of cells, each once: "4 0 8" or "b2, a1".
// It also finds two or three planes of 0 and 1 in one list.
func looksLikeMoves(text string) bool {
	if len(text) > 4*mostFields {
		return false
	}
	items := strings.FieldsFunc(text, func(r rune) bool { return !isLetter(byte(r)) && (r < '0' || r > '9') })
	items = slices.DeleteFunc(items, hasWord)
	if bits := strings.Join(items, ""); only(bits, "01") && !strings.Contains(text, "-") {
		return (len(bits) == 2*leastBoard || len(bits) == 3*leastBoard) && !strings.Contains(strings.TrimSpace(text), "\n")
	}
	for i, item := range items {
		number := item
		if isLetter(item[0]) {
			number = item[1:]
		}
		if !isDigits(number) || len(item) > 2 || slices.Contains(items[:i], item) {
			return false
		}
	}
	return len(items) > 1 && !isWords(text) || len(items) > 2
}
