package notation

import (
	"cmp"
	"fmt"
	"strings"
)

// list is the format with a board on each line.
type list struct {
	*survey
	spacing spacing
	// width is how many cells a line has where spaces are cells, and so its end may have moved.
	width int
	// grows and shrinks say whether spaces may be put back at the end of a line, or dropped there.
	grows, shrinks bool
	rank           rank
}

// listFormats proposes each width and spacing that the lines with spaces allow.
func listFormats(s *survey) (formats []format) {
	for _, width := range listWidths(s) {
		formats = append(formats, listsOfWidth(s, width)...)
	}
	if s.spaced || space.in(s.symbols) {
		formats = append(formats, &list{survey: s, spacing: forTheEye, width: s.cellsFor(0), rank: likely})
	}
	return formats
}

func listsOfWidth(s *survey, width int) []format {
	plain := &list{survey: s, spacing: asWritten, width: width, grows: mayHaveLostSpaces(s, width), rank: rankAsWritten(s)}
	if spaced := (spacing{0, 2}); s.keepsTo(spaced, width) && (s.longest+1)/2 == width {
		return []format{&list{survey: s, spacing: spaced, width: width, grows: s.ruler.lines > 1, rank: likely}, plain}
	}
	// On one line alone, an extra space could be anywhere.
	plain.shrinks = s.shortest > width || s.lenient
	// One space too many is taken for a trailing one, and more may be a margin.
	margin := s.longest - width
	if margin > 1 && (margin == s.indent() || margin < s.indent() && s.trailing) {
		return []format{plain, &list{survey: s, spacing: spacing{margin, 1}, width: width, grows: !s.trailing, rank: likely}}
	}
	return []format{plain}
}

func listWidths(s *survey) (widths []int) {
	for side := leastSide; side <= greatestSide && !s.sized(); side++ {
		n := side * side
		padded := !s.isSpacedOut() && (s.longest == n+1 || s.extent() == n)
		if s.hasLength(n) || padded || (s.longest+1)/2 == n {
			widths = append(widths, n)
		}
	}
	if widths == nil {
		return []int{s.cellsFor(0)}
	}
	return widths
}

// mayHaveLostSpaces reports whether short lines are boards: another line is whole, or they cannot be rows.
func mayHaveLostSpaces(s *survey, width int) bool {
	switch {
	case !s.spaced, s.rows < 2 && !s.hasLength(width):
		return false
	case s.hasLength(width):
		return s.rows > 1
	}
	return !s.trailing && !s.symbols.hasAny(visible) && !s.mayBeRows()
}

// rankAsWritten leaves room for a grid where spaces are cells, since they may be its margins.
func rankAsWritten(s *survey) rank {
	// The first lines of the assignment's list would also make an indented grid.
	startsSorted := s.has("        X\n       OX")
	if s.spaced && !startsSorted {
		return likely
	}
	return sure
}

// listReader is a list in the course of being read.
type listReader struct {
	*list
	out    *ledger
	cutter runCutter
	// previous is the line before this one, and previousKind its kind if it was an aside.
	previous     *line
	previousKind Aside
	lastIndex    int
}

func (f *list) read(out *ledger) {
	r := &listReader{list: f, out: out, cutter: runCutter{Options: f.Options, spacing: f.spacing}, lastIndex: -1}
	out.lower(f.rank)
	if f.prefix == indexPrefix {
		out.Frame = "a number before it"
		out.lower(likely)
	}
	for l := range out.lines {
		kind := r.readLine(l)
		if kind != "" {
			out.aside(kind, l)
		}
		r.previous, r.previousKind = l, kind
	}
}

// readLine enters a board or damage, or else returns the kind of line.
func (r *listReader) readLine(l *line) Aside {
	switch {
	case isBlankText(l.text) && !r.isEmptyBoard(l.text):
		return Gap
	case r.isFigure(l.text):
		return Title
	}
	b, ok := r.prefix.strip(l)
	b.cutLabelAfter()
	m, f := r.cut(b)
	switch {
	case !ok:
		f = l.unlikeOthers()
	case isDashes(l.text) && (f != nil || !r.dashesAreBlanks(l.text)):
		if f = r.doubtDashes(m, f); f == errBorder {
			return cmp.Or(evidentAside(l.text), Border)
		}
	}
	if f == nil {
		r.enter(m, b)
		return ""
	}
	kind := r.asideOf(l)
	if kind == "" {
		r.out.damage(f)
	}
	return kind
}

func (r *listReader) isEmptyBoard(blank string) bool {
	cells := len(r.spacing.cut(nil, token{text: blank}))
	return cells == r.width || cells == r.width+1 && r.shortest > r.width
}

// errBorder is no fault: it says that a line of dashes is a border.
var errBorder = &fault{}

// doubtDashes decides about a line of dashes, in a list whose other lines have no such blanks.
func (r *listReader) doubtDashes(m matrix, f *fault) *fault {
	hasOtherBlanks := r.spaced || r.symbols.hasAny(visible|nought)
	switch {
	case f != nil && r.dashesAreBlanks(f.at.line.text) && r.previousKind != Title:
		return f
	case f != nil:
		return errBorder
	case !hasOtherBlanks:
		return nil
	case r.previousKind == Title, r.lenient:
		return errBorder
	}
	return m.firstLine().fault("this may be a border or the empty board: remove it, or write its blanks like the others")
}

// asideOf returns the kind of a line that is no board, or "" if it is a damaged one.
func (r *listReader) asideOf(l *line) Aside {
	if len(l.text) > longestLine {
		return evidentAside(l.text)
	}
	b, _ := r.prefix.strip(l)
	run, _ := unframe(b.token)
	// The empty board may have words beside it.
	if indent := indentOf(b.text); r.spaced && indent > r.width && indent <= r.width+leastSide {
		return evidentAside(l.text)
	}
	if b.note.text != "" {
		run = l.token()
	}
	if r.sample != nil && len(l.text) == len(r.sample.text) {
		return asideUnlessDamaged(l, run.chars(nil), len(run.text))
	}
	return asideUnlessDamaged(l, run.chars(nil), r.width)
}

func (r *listReader) cut(b body) (matrix, *fault) {
	run, frame := unframe(b.token)
	separator := r.cutter.rowSeparator(run)
	switch {
	case len(b.text) > longestLine:
		return nil, b.line.fault("far too many cells for one board")
	case r.isDrawn() && separator == "|":
		return nil, b.line.fault("this looks like a row of a drawn grid, and not a whole board")
	}
	m, f := r.cutRun(b, run, separator, frame != "")
	if f != nil {
		return nil, f
	}
	r.noteLayout(run, separator, frame)
	return m, r.doubt(b.line, frame)
}

// doubt says why a line that has the cells of a board may still be a row of grids, or returns nil.
func (r *listReader) doubt(l *line, frame string) *fault {
	cells := r.cutter.cells
	switch {
	case r.lenient:
	case r.spaced && r.previousKind == Border && (r.out.started() || frame != "") && space.in(symbolsIn(cells)):
		return l.fault(spacesInDoubt)
	case r.rows > 1 && hasGutter(cells):
		return l.fault("these may be the rows of one board or of grids side by side: " +
			"put / between rows, or an empty line between bands of grids")
	case r.spacing == forTheEye && symbolsIn(cells).within(letters) && hasGutter(cells):
		return l.fault(spacesInDoubt)
	}
	return nil
}

func (r *listReader) cutRun(b body, run token, separator string, framed bool) (matrix, *fault) {
	if separator != "" {
		return r.cutter.separated(run, separator)
	}
	cells := r.cutter.flat(run)
	due := r.width
	if !r.spaced || r.cutter.spacingOf(run.text) == forTheEye || framed && r.spacing == asWritten {
		due = r.cellsFor(len(cells))
	} else if len(cells) != due {
		cells = r.fit(b, cells)
	}
	f := r.cutter.checkFlat(run, cells, due)
	if f == nil {
		return r.cutter.fold(cells), nil
	}
	if f.cause != "" && len(cells) < due && r.spaced && r.rows > 1 {
		f.cause += ": lines that may have lost trailing spaces may be boards or the rows of one, so " + writeDots
	}
	return nil, f
}

// fit puts back the spaces that a line has lost at its end, or drops those that it has gained, where that is safe.
func (r *listReader) fit(b body, cells []token) []token {
	short := len(cells) < r.width
	switch {
	case symbolsIn(cells).hasAny(strays | larger):
		return cells
	case short && (!r.grows || r.mayBeNoBoard(b, cells)):
		return cells
	case !short && !r.shrinks && b.note.text == "":
		return cells
	}
	resized, ok := resize(cells, r.width, b.token)
	if !ok {
		return cells
	}
	b.line.noteIn(&r.out.Short, short)
	b.line.noteIn(&r.out.Long, !short && b.note.text == "")
	r.out.lower(likely)
	return resized
}

// mayBeNoBoard finds the short lines that more than trailing spaces may be wrong with.
func (r *listReader) mayBeNoBoard(b body, cells []token) bool {
	switch {
	case b.note.text != "", len(cells) == 0 && r.prefix == noPrefix:
		return true
	case r.prefix == labelPrefix && !strings.ContainsAny(b.label.text, digits+"-*+"):
		return true // as in "Turn: X"
	case strings.HasSuffix(b.text, " ") && (isSquare(len(cells)) || len(cells)*len(cells) == r.width):
		return true // a smaller board, or a row
	}
	// A paste that was trimmed has lost the spaces before its first line, and none after the others.
	return !r.lenient && !r.out.started() && r.trailing && !startsWithAny(b.text, " ")
}

// hasGutter finds cells that several spaces set further apart than others. A minus sign may take the place of one.
func hasGutter(cells []token) bool {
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

func (r *listReader) noteLayout(run token, separator, frame string) {
	if separator != "" {
		r.out.Layout = RowsOnALine
	}
	quoted := startsWithAny(frame, quotes)
	if frame != "" && !quoted && r.out.Frame == "" {
		r.out.Frame = fmt.Sprintf("%q beside it", frame)
	}
	spacedOut := separator == "" && len(r.cutter.cells) < len(run.text) && strings.Contains(run.text, " ")
	run.line.noteIn(&r.out.Dressed, quoted || spacedOut)
}

func (r *listReader) enter(m matrix, b body) {
	if r.previousKind == Gap {
		r.settleGap(m)
	}
	follows := r.prefix != indexPrefix || r.lastIndex < 0 || b.index == r.lastIndex+1
	if r.lastIndex = b.index; !follows {
		r.out.damage(b.line.fault("the number before the board does not follow the last"))
		return
	}
	r.out.board(m, b.caption())
}

// settleGap decides whether the empty line before a board is the empty board, with too few spaces or too many.
func (r *listReader) settleGap(next matrix) {
	gap := r.previous
	stripped := gap.raw == "" && r.grows && !r.trailing && min(r.shortest, r.last) < r.width
	padded := r.shrinks && min(r.shortest, len(gap.text)) > r.width
	// A title is often followed by a gap, but a sorted list starts with one mark in the last cell.
	sorted := indentOf(next.firstLine().text) == r.width-1
	switch mayBeEmptyBoard := stripped || padded; {
	case !r.out.started():
		if mayBeEmptyBoard && (gap.number == 1 || sorted) {
			r.enterEmptyBoard(gap)
		}
	case mayBeEmptyBoard && !r.lenient && r.touching > 0:
		r.out.damage(gap.fault("an empty line may be a gap, or the empty board without its spaces: " +
			"remove it, or " + writeDots))
	default:
		gap.noteIn(&r.out.Gap, true)
	}
}

func (r *listReader) enterEmptyBoard(l *line) {
	cells, _ := resize(nil, r.width, l.token())
	cutter := runCutter{Options: r.Options}
	r.out.board(cutter.fold(cells), "")
}
