package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// stack is rows of a block that make one grid, or several side by side.
type stack struct {
	*block
	rows []row
}

func (s *stack) matrix() matrix {
	m := make(matrix, len(s.rows))
	for i, r := range s.rows {
		m[i] = r.cells
	}
	return m
}

func (s *stack) isRuled() bool { return len(s.rows) > 2 && s.rows[1].ruled && s.rows[2].ruled }

// mayBeList reports whether the rows are so many, or so long, that they are more likely boards.
func (s *stack) mayBeList() bool {
	first := s.rows[0].cells
	long := len(first) >= greatestSide && s.borders == nil && !hasGutter(first)
	return len(s.rows) > greatestSide || long && len(s.rows) < greatestSide
}

// doubt says why grids with even rows may still be something else, or returns nil.
func (s *stack) doubt(grids []matrix, p prefix, out *ledger) *fault {
	m := grids[0]
	switch across := s.bordersAcross(); {
	case p == indexPrefix && !s.isNumberedInOrder():
		return m.fault("the rows are not numbered in order")
	case s.named != 0 && s.named != m.cols() && len(grids) == 1:
		return m.fault(fmt.Sprintf("the coordinates name %d columns, but the rows have %d", s.named, m.cols()))
	case across > 1 && across != len(grids) && across != m.cols():
		return m.fault(fmt.Sprintf("the borders show %d grids side by side, but their columns do not line up: "+
			"put the grids one under another", across))
	case out.sized():
		return nil
	case !s.isRuled() && m.areMoves():
		return m.movesFault()
	case out.isFullSize(len(m), m.cols()):
		return nil
	}
	return cmp.Or(m.doubtHeight(), s.doubtOblong(m))
}

// bordersAcross counts the grids that the borders stand under.
func (s *stack) bordersAcross() (most int) {
	isWholeBorder := func(part string) bool { return len(part) > leastSide+1 }
	for _, border := range s.borders {
		most = max(most, count(strings.Fields(border), isWholeBorder))
	}
	return most
}

// isNumberedInOrder allows rows to count down, as on a chess board.
func (s *stack) isNumberedInOrder() bool {
	top, bottom := s.rows[0].index, s.rows[len(s.rows)-1].index
	up, down := top <= 1, bottom <= 1
	for i, r := range s.rows {
		up, down = up && r.index == top+i, down && r.index == top-i
	}
	return up || down
}

// doubtHeight refuses an oblong that is one row, or may be square grids without a gap.
func (m matrix) doubtHeight() *fault {
	rows, cols := len(m), m.cols()
	switch {
	case rows == 1, cols == 1:
		return m.fault("one row or column alone is not a board")
	case cols >= leastSide && rows%cols == 0:
		f := m[cols:].fault(fmt.Sprintf("this may be row %d of one board or the start of the next: "+
			"put an empty line between boards, or set the size", cols+1))
		f.lines = 1
		return f
	}
	return nil
}

func (s *stack) doubtOblong(m matrix) *fault {
	rows, cols := len(m), m.cols()
	switch {
	case !s.isRuled() && (cols >= leastBoard || cols == leastBoard-1 && rows <= leastSide):
		return m.fault("these lines may be boards or the rows of one: put / between rows, or set the size")
	case cols == leastSide && m.symbols().within(numbers) && (s.named != 0 || columnNames(s.rows[0].line) != nil):
		return m.fault("the first line may name the columns or be a row: set the size")
	case !s.isRuled() && s.mayHaveBordersForRows(cols):
		return m.fault("the lines of dashes may be borders or rows: " + writeDots + ", or set the size")
	}
	for _, l := range s.words {
		if resemblesRow(l.text, s.rows[0].line.text) {
			return l.fault("this may be a row of the grid: if it is not, put an empty line between")
		}
	}
	return nil
}

// mayHaveBordersForRows finds rows of dashes just where a square grid has its borders.
func (s *stack) mayHaveBordersForRows(side int) bool {
	dashesAt := func(first, step int) bool {
		for i := first; i < len(s.rows); i += step {
			if !isDashes(s.rows[i].text) {
				return false
			}
		}
		return true
	}
	switch rows := len(s.rows); {
	case rows == side+1:
		return strings.HasPrefix(s.rows[1].text, "|-") && dashesAt(1, rows) // as in Markdown
	case rows == side+2 && dashesAt(0, rows-1):
		return true
	default:
		return rows == 2*side-1 && dashesAt(1, 2) || rows == 2*side+1 && dashesAt(0, 2)
	}
}

// resemblesRow reports whether the words that touch an oblong could be the row that a square has lost.
func resemblesRow(words, row string) bool {
	if strings.EqualFold(words, "end") || isHeadingInFigures(words) {
		return false
	}
	isCell := func(field string) bool { return !wordSymbol(field).in(strays | larger) }
	_, isCount := parseCount(words)
	hasCells := slices.ContainsFunc(strings.FieldsFunc(words, isSeparator), isCell) || startsWithAny(words, " ._,;\t-+")
	return hasCells && !isCount || len(words) == len(row) && len(row) < leastBoard
}
