package notation

import (
	"slices"
	"strings"
)

// matrix is rows of tokens. No row is empty.
type matrix [][]token

func (m matrix) cols() int        { return len(m[0]) }
func (m matrix) firstLine() *line { return m[0][0].line }

func (m matrix) symbols() (set symbolSet) {
	for _, row := range m {
		set |= symbolsIn(row)
	}
	return set
}

func (m matrix) widest() (cols int) {
	for _, row := range m {
		cols = max(cols, len(row))
	}
	return cols
}

func (m matrix) isEven() bool {
	return every(m, func(row []token) bool { return len(row) == m.cols() })
}

// fault returns a fault of the whole matrix. It counts for one line less than it has,
// since a format that found even rows came nearer than one that found nothing.
func (m matrix) fault(cause string) *fault {
	f := m.firstLine().fault(cause)
	f.lines = min(len(m)-1, m[len(m)-1][0].line.number-m.firstLine().number)
	return f
}

// rowFaults blames each row that has a stray token, or a width unlike the others'.
func (m matrix) rowFaults() (faults []*fault) {
	due := m.cols()
	if slices.ContainsFunc(m, func(row []token) bool { return len(row) == len(m) }) {
		due = len(m)
	}
	for i, row := range m {
		if f := strayIn(row); f != nil {
			faults = append(faults, f)
		} else if len(row) != due {
			faults = append(faults, wrongRow(i, row, due))
		}
	}
	return faults
}

// The rest is for a matrix whose rows are even.

func (m matrix) columns(from, to int) matrix {
	part := make(matrix, len(m))
	for i, row := range m {
		part[i] = row[from:to]
	}
	return part
}

// holdsDown reports whether something is true of every token in a column.
func (m matrix) holdsDown(col int, holds func(token) bool) bool {
	return every(m, func(row []token) bool { return holds(row[col]) })
}

func (m matrix) isEmptyColumn(col int) bool {
	return m.holdsDown(col, func(t token) bool { return t.symbol == emptyField })
}

// columnWidth returns the width that all the tokens of a column have, if they have one.
func (m matrix) columnWidth(col int) (width int, even bool) {
	width = len(m[0][col].text)
	return width, m.holdsDown(col, func(t token) bool { return len(t.text) == width })
}

// isAligned reports whether the tokens of each column stand under each other.
func (m matrix) isAligned() bool {
	for col, top := range m[0] {
		if !m.holdsDown(col, func(t token) bool { return t.end() == top.end() }) {
			return false
		}
	}
	return true
}

// gutters returns the columns that stand further from their left neighbours than others do, in every row.
func (m matrix) gutters() (cols []int) {
	for col := 1; col < m.cols(); col++ {
		if every(m, func(row []token) bool { return gapBefore(row, col) > narrowestGap(row) }) {
			cols = append(cols, col)
		}
	}
	return cols
}

func gapBefore(row []token, col int) int {
	between := row[col].line.text[row[col-1].end():row[col].offset]
	return len(between) + strings.Count(between, "\t")
}

func narrowestGap(row []token) int {
	narrowest := longestLine
	for col := 1; col < len(row); col++ {
		narrowest = min(narrowest, gapBefore(row, col))
	}
	return narrowest
}

// splitAtGutters returns the grids of some width that wider spaces set apart, or nil.
func (m matrix) splitAtGutters(width int) (grids []matrix) {
	gutters := append(m.gutters(), m.cols())
	for i, end := range gutters {
		if end != (i+1)*width {
			return nil
		}
		grids = append(grids, m.columns(end-width, end))
	}
	return grids
}

// splitAtEmptyColumns returns the grids of some width that have one empty column between them, or nil.
func (m matrix) splitAtEmptyColumns(width int) (grids []matrix) {
	if (m.cols()+1)%(width+1) != 0 {
		return nil
	}
	for from := 0; from < m.cols(); from += width + 1 {
		if from > 0 && !m.isEmptyColumn(from-1) {
			return nil
		}
		grids = append(grids, m.columns(from, from+width))
	}
	return grids
}

// hasGutter finds cells that several spaces set further apart than others. A minus sign may take the place of one.
func hasGutter(cells []token) bool {
	if len(cells) < leastSide {
		return false
	}
	last := cells[len(cells)-1]
	if last.end()-cells[0].offset <= len(cells) {
		return false
	}
	usual := max(narrowestGap(cells), 1)
	if minusOne.in(symbolsIn(cells)) {
		usual++
	}
	for i := 1; i < len(cells); i++ {
		if gap := last.line.text[cells[i-1].end():cells[i].offset]; len(gap) > usual && only(gap, " ") {
			return true
		}
	}
	return false
}
