package notation

import (
	"slices"
	"strings"
)

// atDelimiter cuts the rows of a drawn grid, a Markdown table or a spreadsheet.
type atDelimiter struct {
	*survey
	delimiter string
}

func delimitedCutters(s *survey) (cutters []rowCutter) {
	for _, delimiter := range [...]string{"|", ",", ";", "\t"} {
		if s.has(delimiter) {
			cutters = append(cutters, atDelimiter{s, delimiter})
		}
	}
	if s.has("][") || s.has("] [") {
		cutters = append(cutters, inBoxes{})
	}
	return cutters
}

func (c atDelimiter) cut(b body) []token {
	run, delimiter := b.token, c.delimiter
	if delimiter == "|" && strings.Count(run.text, " || ") > 1 && !strings.Contains(run.text, " | ") {
		delimiter, run = "||", run.trim(spaces).trim("|")
	}
	cells := run.split(nil, delimiter)
	for i, field := range cells {
		if cells[i] = field.asCell(); c.floors && len(field.text) >= widestPitch {
			cells[i].symbol = wordSymbol(field.trim(" _").text)
		}
	}
	return cells
}

func (c atDelimiter) grids(s *stack, out *ledger) ([]matrix, []*fault) {
	m := s.matrix()
	if c.delimiter == "|" {
		out.setLayout(DrawnGrid)
	}
	width := out.colsFor(len(m))
	if grids := m.splitWideColumns(width); grids != nil && out.isFullSize(len(m), width) {
		return c.checked(grids)
	}
	if faults := m.rowFaults(); faults != nil {
		return nil, faults
	}
	framings := c.framings(m, s)
	var found [][]matrix
	for _, inner := range framings {
		if grids := inner.splitAtEmptyColumns(width); out.isFullSize(len(m), width) && c.standApart(grids, m) {
			found = append(found, grids)
		}
	}
	if len(found) == 1 {
		return c.checked(found[0])
	} else if len(found) > 1 {
		return nil, []*fault{m.fault("the first or the last column may be a margin: " + writeDots)}
	}
	if f := c.doubtOblong(framings, out); f != nil {
		return nil, []*fault{f}
	}
	return c.checked(framings[:1])
}

// standApart reports whether grids are all that the rows hold. Between bars, only frames leave an empty column.
func (c atDelimiter) standApart(grids []matrix, whole matrix) bool {
	if grids == nil || c.delimiter != "|" {
		return grids != nil
	}
	switch first := grids[0][0][0]; {
	case first.offset == whole[0][0].offset:
		return len(grids) == 1
	case whole[0][0].text != "" && len(grids) == 1:
		return !whole.hasWideColumn()
	}
	return true
}

// checked refuses an empty field beside blanks that are written out, since a cell may have been lost.
func (c atDelimiter) checked(grids []matrix) ([]matrix, []*fault) {
	for _, m := range grids {
		if faults := m.rowFaults(); faults != nil {
			return nil, faults
		}
		if !m.symbols().showsBlanks() || c.floors {
			continue
		}
		if f := emptyIn(slices.Concat(m...)); f != nil {
			return nil, []*fault{f}
		}
	}
	return grids, nil
}

// framings lists a matrix with and without the empty columns at its sides, which
// may be cells or lie outside a frame. What is surely outside is in none of them.
func (c atDelimiter) framings(m matrix, s *stack) (framings []matrix) {
	last := m.cols() - 1
	if last < 2 || slices.ContainsFunc(s.borders, isOpenBorder) {
		return []matrix{m}
	}
	froms, tos := c.edges(m, slices.ContainsFunc(s.borders, isClosedBorder))
	for _, from := range froms {
		for _, to := range tos {
			// Indentation is a frame only together with its other side.
			if from == froms[0] || to == last || c.delimiter == "\t" {
				framings = append(framings, m.columns(from, to))
			}
		}
	}
	return framings
}

// edges returns the columns that the cells may start at, and those that they may end before.
func (c atDelimiter) edges(m matrix, boxed bool) (froms, tos []int) {
	last := m.cols() - 1
	left, right := m.isEmptyColumn(0) && !only(c.delimiter, ",;"), m.isEmptyColumn(last)
	surelyLeft, surelyRight := c.surelyOutside(m)
	froms, tos = []int{0}, []int{last + 1}
	switch {
	case left && (boxed || surelyLeft):
		froms = []int{1}
	case left && (right || c.delimiter == "\t"):
		froms = []int{0, 1}
	}
	switch {
	case right && (boxed || surelyRight):
		tos = []int{last}
	case right && !c.isAsWideAsACell(m, last):
		tos = []int{last + 1, last}
	}
	return froms, tos
}

// isOpenBorder finds "---+---+---", under a grid that has no frame.
func isOpenBorder(border string) bool {
	border = strings.TrimSpace(border)
	return strings.Contains(border, "+") && startsWithAny(border, "-") && endsWithAny(border, "-")
}

// isClosedBorder finds "+---+---+---+".
func isClosedBorder(border string) bool {
	border = strings.TrimSpace(border)
	return strings.HasPrefix(border, "+-") && strings.HasSuffix(border, "-+")
}

// surelyOutside says of the first and the last column whether, if empty, it cannot be cells.
func (c atDelimiter) surelyOutside(m matrix) (left, right bool) {
	if m.symbols().showsBlanks() && !c.floors {
		return true, true
	}
	// A line that starts with a bar has no room for a cell before it, unless its cells take none.
	hasNoRoom := func(t token) bool { return t.text == "" }
	left = c.delimiter == "|" && m.holdsDown(0, hasNoRoom) && !slices.ContainsFunc(m, func(row []token) bool {
		return slices.ContainsFunc(row[1:len(row)-1], hasNoRoom)
	})
	inner := len(m[0][1].text)
	return left, left && m.holdsDown(m.cols()-1, func(t token) bool { return len(t.text) != inner })
}

func (c atDelimiter) isAsWideAsACell(m matrix, col int) bool {
	width, even := m.columnWidth(col)
	return even && width >= widestPitch && width == len(m[0][col-1].text) && !m.isEmptyColumn(0)
}

func (c atDelimiter) doubtOblong(framings []matrix, out *ledger) *fault {
	m := framings[0]
	switch {
	case out.sized():
	case len(framings) > 1 && c.delimiter == "|":
		return m.fault("the bar that ends each row may be a border, or stand before an empty column: " + writeDots)
	case m.cols() >= 2*len(m)-1 && m.mayHaveGutter():
		return m.fault("this may be one board or grids side by side: put one grid under another, or set the size")
	}
	return nil
}

// mayHaveGutter finds an inner column that is empty, or has more spaces than the others.
func (m matrix) mayHaveGutter() bool {
	for col := 1; col < m.cols()-1; col++ {
		padded := func(row []token) bool {
			return len(row[col].text) > narrowestInner(row) && strings.Contains(row[col].text, " ")
		}
		if m.isEmptyColumn(col) || 2*count(m, padded) > len(m) {
			return true
		}
	}
	return false
}

// narrowestInner returns the width of the narrowest field between two delimiters.
func narrowestInner(row []token) int {
	narrowest := longestLine
	for _, field := range row[1 : len(row)-1] {
		narrowest = min(narrowest, len(field.text))
	}
	return narrowest
}

// isWide finds a field with room for the last cell of one grid and the first of the next.
func isWide(row []token, col int) bool {
	pitch := narrowestInner(row)
	if col == 0 || col == len(row)-1 || pitch == 0 {
		return false
	}
	return len(row[col].text) > pitch+1 || strings.Contains(row[col].text, "\t")
}

func (m matrix) hasWideColumn() bool {
	for col := 1; col < m.cols()-1; col++ {
		if every(m, func(row []token) bool { return isWide(row, col) }) {
			return true
		}
	}
	return false
}

// splitWideColumns returns the grids of some width that are drawn side by side without frames, or nil.
// No delimiter stands between two of them, so one wide field holds a cell of each.
func (m matrix) splitWideColumns(width int) []matrix {
	across := (m.cols() - 1) / max(width-1, 1)
	if width < leastSide || across < 2 || m.cols() != across*(width-1)+1 || !m.isEven() {
		return nil
	}
	grids := make([]matrix, across)
	for _, row := range m {
		cells := splitWideFields(row, width)
		if cells == nil {
			return nil
		}
		for i := range grids {
			grids[i] = append(grids[i], cells[i*width:][:width])
		}
	}
	return grids
}

// splitWideFields returns nil unless the wide fields are just those where two grids meet.
func splitWideFields(row []token, width int) (cells []token) {
	for col, field := range row {
		shared := col > 0 && col < len(row)-1 && col%(width-1) == 0
		switch {
		case shared != isWide(row, col):
			return nil
		case shared:
			end := min(narrowestInner(row), strings.IndexByte(field.text+"\t", '\t'))
			cells = append(cells, field.before(end).asCell(), field.after(end).asCell())
		default:
			cells = append(cells, field)
		}
	}
	return cells
}
