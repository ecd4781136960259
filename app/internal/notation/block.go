package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictac/engine"
)

// block is the rows since the last gap. It ends up as one grid or several.
type block struct {
	// spare holds the pieces of earlier blocks, to be used again.
	rows, spare []*piece
	// above and below are the lines of words that touch the rows.
	above, below line
	// named is the number of columns in the coordinates.
	named int
}

func (a *assembler) addRow(p *piece) {
	if len(a.spare) == 0 {
		a.spare = append(a.spare, &piece{})
	}
	row := a.spare[len(a.spare)-1]
	a.spare = a.spare[:len(a.spare)-1]
	cells, rows := append(row.cells[:0], p.cells...), append(row.rows[:0], len(p.cells))
	*row = *p
	row.cells, row.rows, row.ruled = cells, rows, a.previousKind == Border
	// A block this long is several grids, or damage: either way it can be dealt with in parts.
	n := len(a.rows)
	if n >= mostFields && (row.ruled || n%a.stackHeight(a.rows) == 0 && !a.hasRuledRow()) {
		a.endBlock()
	}
	a.rows = append(a.rows, row)
}

func (a *assembler) hasRuledRow() bool {
	return slices.ContainsFunc(a.rows[len(a.rows)-engine.MaxCells:], func(p *piece) bool { return p.ruled })
}

// stackHeight returns the height that grids without gaps between them would have.
func (a *assembler) stackHeight(rows []*piece) int { return max(cmp.Or(a.Rows, len(rows[0].cells)), 1) }

func (a *assembler) endBlock() {
	if len(a.rows) > 0 {
		a.spare = append(a.spare, a.rows...)
		rows := a.withoutCoordinates(a.withoutDashes(a.rows))
		for _, stack := range a.splitAtBorders(rows) {
			a.takeStack(stack)
		}
	}
	a.block = block{rows: a.rows[:0], spare: a.spare}
}

// withoutDashes makes borders of the dashes that could be rows too, if a square board is left without them.
func (a *assembler) withoutDashes(rows []*piece) (kept []*piece) {
	last, height := len(rows)-1, a.stackHeight(rows)
	if len(rows) <= height || !slices.ContainsFunc(rows, isDashRow) {
		return rows
	}
	for i, p := range rows {
		boxes := len(rows) == height+2 && i%last == 0 && isDashRow(rows[last-i])
		if !isDashRow(p) || a.dashesAreBlanks(p.line.text) && !boxes || a.first == "" {
			kept = append(kept, p)
		} else if i < last {
			rows[i+1].ruled = true
		}
	}
	return kept
}

func isDashRow(p *piece) bool { return isDashes(p.line.text) }

// withoutCoordinates takes off the lines above and below a grid that name its columns.
func (a *assembler) withoutCoordinates(rows []*piece) []*piece {
	last := len(rows) - 1
	if last > 0 && !only(rows[last].line.text, "012 ,|") && a.areCoordinates(rows[last], rows[:last]) {
		a.leaveOut(Coordinates, rows[last].line)
		rows = rows[:last]
	}
	if len(rows) > 0 && a.areCoordinates(rows[0], rows[1:]) {
		a.leaveOut(Coordinates, rows[0].line)
		a.named = len(coordinates(rows[0].line.text))
		return rows[1:]
	}
	return rows
}

// areCoordinates tells "0 1 2" over a board from a row of it, by the other rows.
func (a *assembler) areCoordinates(p *piece, others []*piece) bool {
	named := len(coordinates(p.line.text))
	if named == 0 || len(others) == 0 || !p.isSound() || a.dress.indexed {
		return named > 0 && (!only(p.line.text, "012 ,") || a.dress.indexed)
	}
	var symbols symbolSet
	for _, other := range others[1:] {
		symbols |= other.symbols()
	}
	leavesBoard := len(others) == cmp.Or(a.Rows, named) || symbols&blanks != 0 && len(others) >= leastRow
	return leavesBoard && symbols&larger == 0 && (len(others[0].cells) == named || others[0].end != closed)
}

// splitAtBorders says what the borders in a block divide: the rows of one grid, cells
// several lines high, a Markdown table from its empty heading, or several grids.
func (a *assembler) splitAtBorders(rows []*piece) [][]*piece {
	var bands [][]*piece
	start, tall := 0, true
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].ruled {
			bands, tall, start = append(bands, rows[start:i]), tall && i-start > 1, i
		}
	}
	switch {
	case len(bands) < 2:
		return bands
	case len(bands) == 2 && len(bands[0]) == 1 && rows[0].isBlank() && len(rows) > max(a.stackHeight(rows), leastRow):
		return bands[1:]
	case !tall:
		return [][]*piece{rows}
	}
	var kept []*piece
	for _, band := range bands {
		filled := slices.DeleteFunc(slices.Clone(band), (*piece).isBlank)
		if len(filled) > 1 || len(bands) < leastRow || a.layout != drawnLayout {
			return bands
		}
		kept = append(kept, append(filled, band[0])[0])
	}
	return [][]*piece{kept}
}

// takeStack takes rows that may be several grids without gaps, if the size or a count says so.
func (a *assembler) takeStack(rows []*piece) {
	height := a.stackHeight(rows)
	count, _ := parseCount(a.count.text)
	stacked := len(rows) > height && len(rows)%height == 0
	switch {
	case a.boards == 0 && a.areMoves(rows):
		a.doubt = &Error{Line: rows[0].line.number, Cause: movesCause}
		a.lower(oblong)
	case stacked && (a.sized() && !a.hasLength(a.cells()) || height > 1 && count*height >= len(rows)):
		for grid := range slices.Chunk(rows, height) {
			a.takeGrid(grid)
		}
	case stacked && height == leastRow, stacked && len(rows)*height > engine.MaxCells && height < leastBoard,
		len(rows) > 2*height && height >= leastRow && isDashRow(rows[height]):
		a.refuse(&rows[height].line, fmt.Sprintf("this may be row %d of one board or the start of the next: "+
			"put an empty line between boards, or set the size", height+1))
	default:
		a.takeGrid(rows)
	}
}

func (a *assembler) takeGrid(rows []*piece) {
	cols, faults := a.gridWidth(rows), a.faults
	for i, p := range rows {
		switch {
		case !p.isSound():
			a.failPiece(p)
		case !a.fits(p, cols):
			a.fail(&p.line, surplusOffset(p.cells, cols), func() string { return wrongRow(i, len(p.cells), cols) })
		case a.dress.indexed && !countsRows(rows, i):
			a.refuse(&p.line, "the rows are not numbered in order")
		default:
			a.fit(p, cols)
		}
	}
	if cause := a.doubtShape(rows, cols); cause != "" {
		if a.faults == faults {
			a.refuse(&rows[0].line, cause)
		}
		a.faults = faults + len(rows) + 1 // no row of it is accounted for
	}
	for _, words := range [...]*line{&a.above, &a.below} {
		if a.faults == faults && !a.isFullSize(len(rows), cols) && a.resemblesRow(words.text, rows[0].line.text) {
			a.refuse(words, "this may be a row of the grid: if it is not, put an empty line between them")
		}
	}
	if a.faults == faults {
		a.emit(len(rows), cols, rows)
	}
}

// gridWidth returns the number of columns. Rows that end in spaces are as many as they are wide, if they can be.
func (a *assembler) gridWidth(rows []*piece) int {
	longest, marked, height := 0, 0, len(rows)
	for _, p := range rows {
		longest, marked = max(longest, len(p.cells)), max(marked, p.marked())
	}
	// Rows are all short only if an editor has stripped them.
	stripped := !a.trailing && height == leastRow
	switch {
	case a.grows && longest < cmp.Or(a.Cols, height) && a.trailing:
		return longest
	case a.sized():
		return a.Cols
	case a.grows && marked <= height && height >= leastRow && (longest >= height || stripped):
		return height
	}
	return a.rowWidth([]int{len(rows[0].cells), len(rows[min(1, height-1)].cells), len(rows[height-1].cells)})
}

// doubtShape says why rows of equal width are still no board, or returns "".
func (a *assembler) doubtShape(rows []*piece, cols int) string {
	ragged := slices.ContainsFunc(rows, func(p *piece) bool { return len(p.line.text) != len(rows[0].line.text) })
	ruled := len(rows) > 2 && rows[1].ruled && rows[2].ruled
	switch {
	case a.named != 0 && a.named != cols:
		return fmt.Sprintf("the coordinates name %d columns, but the rows have %d", a.named, cols)
	case a.isFullSize(len(rows), cols) || a.sized():
	case len(rows) == 1 || cols == 1:
		return "one row or column alone is not a board"
	case a.squareOnly || a.grows && rows[0].end == open && (ragged || len(rows) < leastRow && !a.trailing):
		return "these lines may have lost trailing spaces, or have margins, " +
			"so they may be boards or the rows of one: " + writeDots
	case !ruled && a.layout != codeLayout && (cols > leastBoard || cols >= leastBoard-1 && len(rows) <= leastRow):
		return "these lines may be boards or the rows of one: put / between rows, or set the size"
	}
	return ""
}

// countsRows reports whether a row's index is in its place, counting down the grid or up.
func countsRows(rows []*piece, i int) bool {
	first := rows[0].index
	down := first <= 2 && rows[i].index == first+i
	up := rows[len(rows)-1].index <= 2 && rows[i].index == first-i
	return down || up
}

// resemblesRow reports whether the words beside an oblong could be the row that a square has lost.
func (a *assembler) resemblesRow(words, row string) bool {
	if words == "" || strings.EqualFold(words, "end") || isSize(words) {
		return false
	}
	isCell := func(part string) bool { return a.symbols.has(wordSymbol(part)) && wordSymbol(part) != noSymbol }
	_, isCount := parseCount(words)
	parts := strings.FieldsFunc(words, isSeparator)
	hasCells := !isCount && (slices.ContainsFunc(parts, isCell) || startsWithAny(words, " ._,;\t-+"))
	return hasCells || len(words) == len(row) && len(row) < leastBoard
}
