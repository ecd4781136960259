package notation

import (
	"cmp"
	"slices"
	"strings"
)

// grid is the format with a row on each line. Several grids may stand one under another, side by side, or both.
type grid struct {
	*survey
	cutter rowCutter
	// headed is whether "0 1 2" names the columns, and dashRows whether "---" may be a row of blanks.
	headed, dashRows bool
}

// A rowCutter is one way to tell the cells of a row apart: at a delimiter, by words, or at a fixed pitch.
type rowCutter interface {
	// cut returns the cells of a line.
	cut(b body) []token
	// grids returns the boards in rows of cells, from left to right, or else what is wrong with them.
	grids(s *stack, out *ledger) ([]matrix, []*fault)
}

func gridFormats(s *survey) (formats []format) {
	if s.Rows == 1 || s.Cols == 1 {
		return nil
	}
	headed, dashRows := []bool{false}, []bool{false}
	if s.coordinates != nil {
		headed = []bool{true, false}
	}
	if s.symbols.hasAny(dashes) {
		dashRows = []bool{true}
	} else if s.dashLines > 0 && !s.symbols.hasAny(visible|numbers) {
		dashRows = []bool{false, true}
	}
	for _, cutter := range slices.Concat([]rowCutter{byWords{s}}, pitchCutters(s), delimitedCutters(s)) {
		for _, headed := range headed {
			for _, dashRows := range dashRows {
				formats = append(formats, &grid{s, cutter, headed, dashRows})
			}
		}
	}
	return formats
}

// gridReader gathers the rows since the last gap into a block.
type gridReader struct {
	*grid
	out   *ledger
	block block
	// sampleCells shows what a row looks like.
	sampleCells []token
	// afterBorder is whether the line before was a border.
	afterBorder bool
}

func (f *grid) read(out *ledger) {
	r := &gridReader{grid: f, out: out}
	if f.sample != nil {
		b, _ := f.prefix.strip(f.sample)
		r.sampleCells = f.cutter.cut(b)
	}
	out.Layout, out.captions = Grid, true
	if f.prefix == indexPrefix {
		out.lower(likely)
	}
	for l := range out.lines {
		b, ok := f.prefix.strip(l)
		cells := f.cutter.cut(b)
		if kind := r.kindOf(b, cells, ok); kind != "" {
			r.setAside(kind, l)
		} else if ok && len(cells) > 0 {
			r.addRow(row{body: b, cells: cells, ruled: r.afterBorder})
		} else {
			r.endBlock()
			out.damage(l.unlikeOthers())
		}
	}
	r.endBlock()
}

// kindOf returns "" for a line that is a row, sound or not.
func (r *gridReader) kindOf(b body, cells []token, hasPrefix bool) Aside {
	l := b.line
	switch {
	case r.headed && r.areCoordinates(b):
		return Coordinates
	case r.isFigure(l.text) && (r.prefix != indexPrefix || !hasPrefix), isHeadingInFigures(l.text):
		return Title
	case isDashes(l.text), isDashes(b.text) && r.prefix == noPrefix:
		if r.areBlanks(b.text, cells) {
			return ""
		}
		return Border
	case len(cells) < min(leastSide, r.colsFor(leastSide)) && only(l.text, ",; \t"):
		return Gap
	case hasPrefix && len(cells) > 1 && strayIn(cells) == nil:
		return ""
	}
	return asideUnlessDamaged(l, cells, len(r.sampleCells))
}

// areCoordinates finds the names of the columns above a grid, or below a whole one if they cannot be a row of it.
func (r *gridReader) areCoordinates(b body) bool {
	names := columnNames(b.line)
	if len(r.block.rows) == 0 {
		return names != nil && r.block.named == 0
	}
	return names != nil && len(r.block.rows) >= len(names) && !only(b.text, "012 ,|")
}

// areBlanks decides about a line of dashes. They are cells if they are shaped like the other rows.
func (r *gridReader) areBlanks(dashes string, cells []token) bool {
	isRule := func(cell token) bool {
		return strings.Contains(cell.text, "--") || strings.Contains(cell.text, "__") && !r.floors ||
			cell.symbol == stray && !strings.Contains(cell.text, " ")
	}
	switch {
	case !r.dashRows, len(cells) < 2, slices.ContainsFunc(cells, isRule):
		return false
	case r.symbols.hasAny(visible) && !r.dashesAreBlanks(dashes):
		return false
	case strings.Contains(dashes, "|"):
		return true
	}
	return len(strings.TrimSpace(dashes)) <= r.widest && isSpaced(cells) == isSpaced(r.sampleCells)
}

func isSpaced(row []token) bool { return len(row) > 1 && narrowestGap(row) > 0 }

func (r *gridReader) setAside(kind Aside, l *line) {
	if kind == Border {
		if r.afterBorder {
			r.endBlock()
		}
		r.block.borders, r.afterBorder = append(r.block.borders, l.text), true
		return
	}
	isWords := kind == Title || kind == Comment && !strings.Contains(l.text, "```")
	if isWords {
		r.block.words = append(r.block.words, l)
	}
	r.endBlock()
	r.out.aside(kind, l)
	if r.afterBorder = false; isWords {
		r.block.words = []*line{l}
	} else if kind == Coordinates {
		r.block.named = len(columnNames(l))
	}
}

func (r *gridReader) addRow(next row) {
	// A block this long is several grids, or damage: either way it can be dealt with in parts.
	if n := len(r.block.rows); n >= mostTokens {
		atGrid := r.block.borders == nil && n%cmp.Or(r.Rows, len(next.cells)) == 0
		if next.ruled || atGrid || n >= 2*mostTokens {
			r.endBlock()
		}
	}
	r.block.rows, r.afterBorder = append(r.block.rows, next), false
}

func (r *gridReader) endBlock() {
	if len(r.block.rows) > 0 {
		r.block.dropSideToMove(r.out)
		for _, rows := range r.block.splitAtBorders() {
			for _, rows := range splitStack(rows, row.width, r.out) {
				r.enter(&stack{block: &r.block, rows: rows})
			}
		}
	}
	r.block = block{}
}

func (r *gridReader) enter(s *stack) {
	grids, faults := r.cutter.grids(s, r.out)
	if faults == nil {
		if f := s.doubt(grids, r.prefix, r.out); f != nil {
			faults = []*fault{f}
		}
	}
	if faults != nil {
		if s.mayBeList() {
			faults[0].lines = len(s.rows) // so that the list format names the fault
		}
		r.out.damage(faults...)
		return
	}
	if len(grids) > 1 {
		r.out.Layout = SideBySide
	}
	for _, m := range grids {
		r.out.board(m, s.rows[0].caption())
	}
}

// setLayout names a layout, unless grids have stood side by side.
func (out *ledger) setLayout(layout Layout) {
	if out.Layout != SideBySide {
		out.Layout = layout
	}
}
