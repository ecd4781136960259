package notation

import (
	"strings"
)

// byWords cuts the rows of a grid whose spaces are only for the eye, as in "XO." and "X O .".
type byWords struct{ *survey }

// barsAsSpaces keeps every other character in its place.
var barsAsSpaces = strings.NewReplacer("| ", "  ", " |", "  ")

func (byWords) cut(b body) []token {
	run, _ := unframe(b.token)
	// Bars after a whole row stand between grids.
	if first, _, barred := strings.Cut(run.text, "|"); barred && len(first)-countAny(first, " ") >= leastSide {
		run.text = barsAsSpaces.Replace(run.text)
	}
	return run.shown(nil)
}

func (c byWords) grids(s *stack, out *ledger) ([]matrix, []*fault) {
	m := s.matrix()
	shown := m.symbols().hasAny(visible | numbers | strays)
	if !shown && !(m.isEven() && m.isAligned()) {
		return nil, []*fault{m.fault(spacesInDoubt)}
	}
	if faults := m.rowFaults(); faults != nil {
		return nil, faults
	}
	if isSpaced(m[0]) {
		out.setLayout(SpacedGrid)
	}
	if !shown && !c.symbols.showsBlanks() {
		out.lower(likely)
	}
	width := out.colsFor(len(m))
	if grids := m.splitAtGutters(width); len(grids) > 1 && width > 1 && out.isFullSize(len(m), width) {
		return grids, nil
	}
	switch {
	case shown && m.cols() == width:
	case m.gutters() != nil:
		return nil, []*fault{m.fault(guttersInDoubt)}
	case !shown && !c.symbols.showsBlanks() && !out.sized() && min(len(m), m.cols()) < leastSide:
		return nil, []*fault{m.fault(spacesInDoubt)}
	}
	return []matrix{m}, nil
}

const (
	spacesInDoubt = "with spaces for blanks, these lines may be boards or the rows of one: " +
		writeDots + ", or set the size"
	guttersInDoubt = "the wider spaces may stand between grids that are not square: " +
		"put one grid under another, or set the size"
)

// atPitch cuts the rows of a grid whose blanks are spaces.
type atPitch struct {
	*survey
	spacing spacing
}

// pitchCutters proposes every margin and pitch that the marks keep to.
func pitchCutters(s *survey) (cutters []rowCutter) {
	if !s.spaced && (s.ruler.lines > 0 || s.lengths == 0) {
		return nil
	}
	for pitch := 1; pitch <= widestPitch; pitch++ {
		for margin := max(s.indent()-(greatestSide-1)*pitch, 0); margin <= s.indent(); margin++ {
			at := spacing{margin, pitch}
			if s.keepsTo(at, s.colsFor(greatestSide)) && standsUnderNames(s, at) {
				cutters = append(cutters, atPitch{s, at})
			}
		}
	}
	return cutters
}

// standsUnderNames reports whether cells stand under their coordinates, if there are any.
func standsUnderNames(s *survey, at spacing) bool {
	if s.coordinates == nil || !s.symbols.hasAny(letters) {
		return true
	}
	return at == spacing{max(s.coordinates[0].offset-s.offset, 0), s.coordinates[1].offset - s.coordinates[0].offset}
}

func (c atPitch) cut(b body) []token {
	run, frame := unframe(b.token)
	if frame != c.frame && c.columns != 0 && !isBlankText(b.text) {
		return []token{b.token} // its frame is unlike the others, so the places of its cells are not known
	}
	return c.spacing.cut(nil, run)
}

func (c atPitch) grids(s *stack, out *ledger) ([]matrix, []*fault) {
	m := s.matrix()
	if m.symbols().hasAny(strays) {
		return nil, m.rowFaults()
	}
	width := out.colsFor(len(m))
	if f := c.doubt(s, m, width); f != nil {
		return nil, []*fault{f}
	}
	fitted := make(matrix, len(m))
	for i, r := range s.rows {
		var ok bool
		if fitted[i], ok = resize(r.cells, width, r.token); !ok && m.isEven() {
			return nil, []*fault{m.fault(spacesInDoubt)}
		} else if !ok {
			return nil, []*fault{wrongRow(i, r.cells, width)}
		}
		r.line.noteIn(&out.Short, len(r.cells) < width)
	}
	if c.spacing.pitch > 1 {
		out.setLayout(SpacedGrid)
	}
	if !c.standsAsWritten(m.widest(), width) {
		out.lower(likely)
	}
	return []matrix{fitted}, nil
}

// doubt says why rows cannot be taken for a grid of some width, or returns nil.
func (c atPitch) doubt(s *stack, m matrix, width int) *fault {
	// Lines as long as boards, with no gap between them, are a list.
	isList := len(s.block.rows) > len(s.rows) && s.borders == nil && c.hasLength(c.cellsFor(0))
	switch symbols := m.symbols(); {
	case symbols.hasAny(visible) && space.in(symbols):
		return m.fault("there are spaces among the cells, where the blanks are not written as spaces")
	case isList, !c.isFullSize(len(m), width), !c.mayResize(m.widest(), width), !c.keepsTo(c.spacing, width+1):
		return m.fault(spacesInDoubt)
	}
	for _, l := range s.words {
		if indentOf(l.text) > c.spacing.margin+(leastSide-1)*c.spacing.pitch+1 {
			return l.fault("this may be a blank row with words beside it: " + writeDots)
		}
	}
	return nil
}

// mayResize reports whether the rows may have lost trailing spaces, or gained some.
func (c atPitch) mayResize(widest, width int) bool {
	switch {
	case widest > width:
		// A line as long as a board is not a row with spaces after it.
		return c.frame == "" && !c.hasLength(c.cellsFor(0))
	case widest < width:
		// Rows are all short only if an editor has stripped them.
		return c.frame == "" && !c.trailing && (width == leastSide || c.sized())
	}
	return true
}

// standsAsWritten reports whether the text is a grid without margins or padding.
func (c atPitch) standsAsWritten(widest, width int) bool {
	switch c.spacing {
	case asWritten:
		return widest <= width
	case spacing{0, 2}:
		return widest == width && c.indent() == 0 && !c.hasLength(c.cellsFor(0))
	case spacing{1, 2}:
		return len(c.frame) == 2
	}
	return false
}

// inBoxes cuts rows such as "[X][O][ ]".
type inBoxes struct{}

func (inBoxes) cut(b body) (cells []token) {
	for rest := b.trim(spaces); rest.text != "" && len(cells) < mostTokens; {
		end := strings.IndexByte(rest.text, ']')
		if end < 0 || rest.text[0] != '[' {
			return append(cells, rest)
		}
		cells, rest = append(cells, rest.slice(1, end).asCell()), rest.after(end+1).trim(spaces)
	}
	return cells
}

func (inBoxes) grids(s *stack, out *ledger) ([]matrix, []*fault) {
	m := s.matrix()
	if faults := m.rowFaults(); faults != nil {
		return nil, faults
	}
	if out.setLayout(DrawnGrid); m.gutters() == nil {
		return []matrix{m}, nil
	}
	if grids := m.splitAtGutters(out.colsFor(len(m))); grids != nil {
		return grids, nil
	}
	return nil, []*fault{m.fault(guttersInDoubt)}
}
