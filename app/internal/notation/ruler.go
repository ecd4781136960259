package notation

import (
	"cmp"
	"math/bits"
	"strings"
)

// spacing says where the cells of a line stand: pitch columns apart, after a margin.
type spacing struct{ margin, pitch int }

var (
	// forTheEye is the spacing of a line whose spaces are no cells.
	forTheEye = spacing{}
	asWritten = spacing{pitch: 1}
)

// widestPitch is the distance between cells that are printed as " X ".
const widestPitch = 3

// columns has a bit for the place of each of the first so many cells.
func (s spacing) columns(cells int) (columns uint64) {
	for cell := range cells {
		columns |= 1 << (s.margin + cell*s.pitch)
	}
	return columns
}

// cut appends the cells of a run. A character that stands between them is a stray.
func (s spacing) cut(cells []token, run token) []token {
	switch s {
	case forTheEye:
		return run.shown(cells)
	case asWritten:
		return run.chars(cells)
	}
	for i := range min(len(run.text), mostTokens) {
		if char := run.slice(i, i+1); i >= s.margin && (i-s.margin)%s.pitch == 0 {
			cells = char.chars(cells)
		} else if char.text != " " {
			cells = append(cells, char)
		}
	}
	return cells
}

// resize adds spaces at the end of some cells, or drops them. It reports whether that gives the width.
func resize(cells []token, width int, end token) (resized []token, ok bool) {
	if len(cells) >= width {
		return cells[:width], symbolsIn(cells[width:]).within(invisible)
	}
	for len(cells) < width {
		cells = append(cells, token{line: end.line, offset: end.end(), symbol: space})
	}
	return cells, true
}

// ruler measures the lines that have only marks and spaces, in which nothing else shows where the cells are.
type ruler struct {
	// columns has a bit for each column with a mark, and lengths for each length of line up to 64.
	columns, lengths uint64
	// The last line is left out of shortest, since a copy often ends without its last spaces.
	lines, shortest, longest, last int
	// spaced is whether any line has a space, and trailing whether any ends in one.
	spaced, trailing bool
}

func (r *ruler) measure(run string) {
	r.lengths |= 1 << (len(run) - 1)
	if isBlankText(run) {
		return
	}
	r.measureMarks(run)
	if r.lines++; r.lines == 1 {
		r.shortest, r.last = len(run), len(run)
	}
	r.shortest, r.last = min(r.shortest, r.last), len(run)
	r.trailing = r.trailing || strings.HasSuffix(run, " ")
}

func (r *ruler) measureMarks(run string) {
	r.longest = max(r.longest, len(run))
	for i := range len(run) {
		if run[i] != ' ' {
			r.columns |= 1 << i
		} else {
			r.spaced = true
		}
	}
}

func (r *ruler) hasLength(n int) bool { return r.lengths>>(n-1)&1 == 1 }

// indent and extent are the first column that has a mark, and the one after the last.
func (r *ruler) indent() int { return bits.TrailingZeros64(r.columns) % 64 }
func (r *ruler) extent() int { return bits.Len64(r.columns) }

// keepsTo reports whether all the marks stand in the first so many cells of a spacing.
func (r *ruler) keepsTo(s spacing, cells int) bool { return r.columns&^s.columns(cells) == 0 }

// isSpacedOut reports whether the marks keep to every second or third column, as in a grid of spaced cells.
func (r *ruler) isSpacedOut() bool {
	return r.keepsTo(spacing{r.indent(), 2}, 64) || r.keepsTo(spacing{r.indent(), widestPitch}, 64)
}

// mayBeRows reports whether lines that are all too short for boards may be the rows of grids.
func (r *ruler) mayBeRows() bool {
	span := r.extent() - r.indent()
	if span <= leastSide+1 || r.isSpacedOut() {
		return true
	}
	// Two grids side by side leave a column empty between them.
	between := r.columns >> (r.indent() + leastSide) << (r.indent() + leastSide) & (1<<(r.extent()-leastSide) - 1)
	sideBySide := r.lines%leastSide == 0 && between == 0
	return sideBySide || span <= r.lines && r.lines <= greatestSide
}

// mayBeSideBySide reports whether the longest lines are just as wide as two or more grids with a
// gutter between them, and the marks stand in the cells of the first and of another.
func (r *ruler) mayBeSideBySide(cols int) bool {
	for pitch := 1; pitch <= 2; pitch++ {
		width := (cols-1)*pitch + 1
		// Grids that were not spaced out would run together with less than two spaces between them.
		for stride := width + 3 - pitch; stride+width <= r.longest; stride++ {
			if (r.longest-width)%stride == 0 && r.indent() < width && r.extent() > stride &&
				r.outsideGrids(spacing{0, pitch}, cols, stride) == 0 {
				return true
			}
		}
	}
	return false
}

// outsideGrids returns the columns with marks that are not cells of grids which start every stride columns.
func (r *ruler) outsideGrids(s spacing, cols, stride int) uint64 {
	rest := r.columns
	for ; s.margin < r.longest; s.margin += stride {
		rest &^= s.columns(cols)
	}
	return rest
}

// bands measures the runs of lines that touch.
type bands struct {
	// height is that of the run that ends at line last, and first that of the first run once it has ended.
	height, last, first int
	uneven              bool
}

func (b *bands) add(l *line) {
	if b.height > 0 && l.number != b.last+1 {
		b.first = cmp.Or(b.first, b.height)
		b.uneven, b.height = b.uneven || b.height != b.first, 0
	}
	b.height, b.last = b.height+1, l.number
}

// commonHeight returns the height of every run, or 0 if they differ.
func (b *bands) commonHeight() int {
	if b.uneven || b.height != cmp.Or(b.first, b.height) {
		return 0
	}
	return b.height
}
