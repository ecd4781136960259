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
	rows []*piece
	// above and below are the lines of words that touch the rows.
	above, below line
	// named is the number of columns in the coordinates.
	named int
}

func (a *assembler) addRow(p *piece) {
	// A block this long is several grids, or damage: either way it can be dealt with in parts.
	if n := len(a.rows); n >= mostFields {
		borders := slices.ContainsFunc(a.rows[n-engine.MaxCells:], func(p *piece) bool { return p.ruled })
		if p.ruled || !borders && n%a.stackHeight(a.rows) == 0 {
			a.endBlock()
		}
	}
	row := *p
	row.cells = slices.Clone(p.cells)
	a.rows = append(a.rows, &row)
}

// stackHeight returns the height that grids without gaps between them would have.
func (a *assembler) stackHeight(rows []*piece) int { return max(cmp.Or(a.Rows, len(rows[0].cells)), 1) }

func isRuled(rows []*piece) bool { return len(rows) > 2 && rows[1].ruled && rows[2].ruled }

func (a *assembler) endBlock() {
	if len(a.rows) > 0 {
		for _, stack := range a.splitAtBorders(a.withoutDashes(a.rows)) {
			a.takeStack(stack)
		}
	}
	a.block = block{rows: a.rows[:0]}
}

// withoutDashes makes borders of the dashes that could be rows too, if there are too many rows for a square.
func (a *assembler) withoutDashes(rows []*piece) (kept []*piece) {
	last, surplus := len(rows)-1, len(rows)-a.stackHeight(rows)
	boxed := surplus == 2 && isDashes(rows[0].line.text) && isDashes(rows[last].line.text)
	for i, p := range rows {
		if surplus <= 0 || !isDashes(p.line.text) || a.dashesAreBlanks(p.line.text) && !(boxed && i%last == 0) {
			kept = append(kept, p)
		} else if i < last {
			rows[i+1].ruled = true
		}
	}
	return kept
}

// splitAtBorders says what the borders in a block divide: the rows of one grid, cells
// several lines high, a Markdown table from its empty heading, or several grids.
func (a *assembler) splitAtBorders(rows []*piece) (bands [][]*piece) {
	var middles []*piece
	start, tall, tallCells := 0, true, a.layout == drawnLayout
	for end := 1; end <= len(rows); end++ {
		if band := rows[start:end]; end == len(rows) || rows[end].ruled {
			filled := slices.DeleteFunc(slices.Clone(band), (*piece).isBlank)
			tall, tallCells = tall && len(band) > 1, tallCells && len(filled) <= 1
			bands, middles, start = append(bands, band), append(middles, append(filled, band[0])[0]), end
		}
	}
	switch {
	case len(bands) == 2 && len(bands[0]) == 1 && rows[0].isBlank() && len(rows) > max(a.stackHeight(rows), leastRow):
		return bands[1:]
	case !tall:
		return [][]*piece{rows}
	case tallCells && len(bands) >= leastRow:
		return [][]*piece{middles}
	}
	return bands
}

// takeStack takes rows that may be several grids without gaps, if the size or a count says so.
func (a *assembler) takeStack(rows []*piece) {
	height := a.stackHeight(rows)
	count, _ := parseCount(a.count.text)
	stacked := len(rows) > height && len(rows)%height == 0
	// A text is a list of moves only if every block of it may be one.
	if !a.areMoves(rows) {
		a.doubt = nil
	} else if a.lower(oblong); a.boards == 0 {
		a.doubt = &Error{Line: rows[0].line.number, Cause: movesCause}
	}
	switch {
	case a.doubt != nil && (len(rows[0].cells) < leastRow || stacked):
	case stacked && (a.sized() && !a.hasLength(a.cells()) || height > 1 && count*height >= len(rows)):
		for grid := range slices.Chunk(rows, height) {
			a.takeGrid(grid)
		}
	case stacked && (height == leastRow || len(rows)*height > engine.MaxCells && height < leastBoard),
		len(rows) > 2*height && height >= leastRow && isDashes(rows[height].line.text):
		a.fail(&rows[height].line, nowhere, fmt.Sprintf("this may be row %d of one board or the start of the next: "+
			"put an empty line between boards, or set the size", height+1))
	default:
		a.takeGrid(rows)
	}
}

func (a *assembler) takeGrid(rows []*piece) {
	cols, faults := a.gridWidth(rows), a.faults
	top, bottom := rows[0].index, rows[len(rows)-1].index
	for i, p := range rows {
		if !a.fits(p, cols) {
			p.fail(endOffset(p.cells, cols), wrongRow(i, len(p.cells), cols))
		}
		if a.dress.indexed && (top > 2 || p.index != top+i) && (bottom > 2 || p.index != top-i) {
			p.fail(nowhere, "the rows are not numbered in order")
		}
	}
	for _, words := range [...]line{a.above, a.below} {
		if !a.isFullSize(len(rows), cols) && rows[0].fault == nil && a.resemblesRow(words.text, rows[0].line.text) {
			rows[0].fault = &fault{words, nowhere, "this may be a row of the grid: if it is not, put an empty line between"}
		}
	}
	lacksBar := func(p *piece) bool { return !strings.HasSuffix(p.line.text, "|") || !strings.HasSuffix(a.first, "|") }
	if !a.isFullSize(len(rows), cols) && a.dress.closing == "" && !slices.ContainsFunc(rows, lacksBar) {
		a.doubt = &Error{Cause: "the bar that ends each row may be a border, or stand before an empty column: " + writeDots}
	}
	doubt := a.doubtShape(rows, cols)
	if doubt != "" && !slices.ContainsFunc(rows, func(p *piece) bool { return p.fault != nil }) {
		rows[0].fail(nowhere, doubt)
	}
	if a.emit(len(rows), cols, rows); doubt != "" {
		a.faults = faults + len(rows) + 1 // no row of it is accounted for
	}
}

// gridWidth returns the number of columns. Rows that end in spaces are as many as they are wide, if they can be.
func (a *assembler) gridWidth(rows []*piece) int {
	widths, height := make([]int, len(rows)), len(rows)
	for i, p := range rows {
		widths[i] = len(p.cells)
	}
	// Rows are all short only if an editor has stripped them.
	switch longest := slices.Max(widths); {
	case a.grows && a.trailing && longest < cmp.Or(a.Cols, height):
		return longest
	case a.sized():
		return a.Cols
	case !a.grows || min(longest, a.reach) > height || longest > height && rows[0].end == closed:
	case height == leastRow || height > leastRow && longest >= height:
		return height
	}
	return dueWidth(widths)
}

// doubtShape says why rows of equal width are still no board, or returns "".
func (a *assembler) doubtShape(rows []*piece, cols int) string {
	const either = "these lines may be boards or the rows of one: "
	short := slices.ContainsFunc(rows, func(p *piece) bool { return len(p.cells) < cols })
	switch {
	case a.named != 0 && a.named != cols:
		return fmt.Sprintf("the coordinates name %d columns, but the rows have %d", a.named, cols)
	case a.isFullSize(len(rows), cols) || a.sized():
	case len(rows) == 1 || cols == 1:
		return "one row or column alone is not a board"
	case a.squareOnly || a.grows && rows[0].end == open && (short || len(rows) < leastRow && !a.trailing):
		return "with margins or lost trailing spaces, " + either + writeDots
	case !isRuled(rows) && a.layout != codeLayout && (cols > leastBoard || cols >= leastBoard-1 && len(rows) <= leastRow):
		return either + "put / between rows, or set the size"
	}
	return ""
}

// resemblesRow reports whether the words beside an oblong could be the row that a square has lost.
func (a *assembler) resemblesRow(words, row string) bool {
	isCell := func(part string) bool { return a.symbols.has(wordSymbol(part)) && wordSymbol(part) != noSymbol }
	_, isCount := parseCount(words)
	hasCells := slices.ContainsFunc(strings.FieldsFunc(words, isSeparator), isCell) || startsWithAny(words, " ._,;\t-+")
	asWide := len(words) == len(row) && len(row) < leastBoard
	return (hasCells && !isCount || asWide) && !strings.EqualFold(words, "end") && !isSize(words)
}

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
		taken := map[[2]symbol]bool{}
		for i, p := range rows {
			place := [2]symbol{p.cells[(column+1)%cols].symbol, p.cells[(column+2)%cols].symbol}
			if (p.cells[column].symbol == rows[0].cells[column].symbol) != (i%2 == 0) || taken[place] {
				return false
			}
			taken[place] = true
		}
		return len(rows) > leastRow || symbols&letters != 0 && symbols&(1<<one) != 0 && symbols&larger == 0
	}
	switch {
	case symbols&blanks != 0 || isRuled(rows) || cols == a.Cols && len(rows)%a.Rows == 0:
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
