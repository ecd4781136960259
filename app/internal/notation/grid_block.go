package notation

import (
	"cmp"
	"slices"
	"strings"
)

// row is one line of a grid, or of several side by side.
type row struct {
	body
	cells []token
	// ruled is whether a border stands above it.
	ruled bool
}

func (r row) width() int    { return len(r.cells) }
func (r row) isBlank() bool { return symbolsIn(r.cells).within(invisible) }

// block is the rows between two gaps, and what touches them.
type block struct {
	rows    []row
	borders []string
	words   []*line
	// named is the number of columns in the coordinates, if there are any.
	named int
}

// dropSideToMove leaves out a lone X or O above or below a square grid that shows its blanks.
func (b *block) dropSideToMove(out *ledger) {
	last := len(b.rows) - 1
	for _, i := range [...]int{last, 0} {
		lone, other := b.rows[i], b.rows[last-i]
		if !wordSymbol(lone.text).in(letters) || !out.isFullSize(last, other.width()) {
			continue
		}
		if (&stack{rows: b.rows}).matrix().symbols().showsBlanks() {
			out.leaveOut(SideToMove, lone.line)
			b.rows = slices.Delete(b.rows, i, i+1)
			return
		}
	}
}

// bands returns the rows between each two borders.
func (b *block) bands() (bands [][]row) {
	start := 0
	for end := 1; end <= len(b.rows); end++ {
		if end == len(b.rows) || b.rows[end].ruled {
			bands, start = append(bands, b.rows[start:end]), end
		}
	}
	return bands
}

// splitAtBorders says what the borders divide: a Markdown table from its first line,
// cells several lines high, the rows of grids, or whole grids.
func (b *block) splitAtBorders() [][]row {
	switch bands := b.bands(); {
	case len(bands) == 2 && len(bands[0]) == 1 && strings.Contains(b.rows[0].text, "|"):
		// A table needs a heading, which may be left empty. Its frame adds two fields.
		if b.rows[0].isBlank() && len(b.rows) > max(b.rows[0].width()-2, leastSide) {
			return bands[1:]
		}
		return [][]row{b.rows}
	case len(bands) >= leastSide && every(bands, isTallRow):
		middles := make([]row, len(bands))
		for i, band := range bands {
			middles[i] = band[1]
			middles[i].ruled = true
		}
		return [][]row{middles}
	case len(bands) > 1 && len(bands[0]) == 1:
		return b.splitWhereUnruled()
	default:
		return bands
	}
}

// isTallRow finds a row of cells that are drawn several lines high, with their marks on the second.
func isTallRow(band []row) bool {
	return len(band) > 1 && strings.Contains(band[0].text, "|") && band[0].isBlank() && every(band[2:], row.isBlank)
}

// splitWhereUnruled parts grids that have a border between their rows, and none between each other.
func (b *block) splitWhereUnruled() (grids [][]row) {
	start := 0
	for end := 1; end <= len(b.rows); end++ {
		if end == len(b.rows) || !b.rows[end].ruled && end-start >= leastSide {
			grids, start = append(grids, b.rows[start:end]), end
		}
	}
	return grids
}

// splitStack parts grids that touch, if the size or a count says how high they are.
func splitStack[Row any](rows []Row, width func(Row) int, out *ledger) [][]Row {
	height := cmp.Or(out.Rows, width(rows[0]))
	known := out.sized() || out.counted()*height >= len(rows)
	if !known || height < 2 || len(rows)%height != 0 {
		return [][]Row{rows}
	}
	return slices.Collect(slices.Chunk(rows, height))
}
