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
	if f.mayBeBands() {
		out.damage(f.sample.fault("with spaces for blanks, these lines may be boards or grids side by side: " + writeDots))
	}
	for l := range out.lines {
		kind := r.readLine(l)
		if kind != "" {
			out.aside(kind, l)
		}
		r.previous, r.previousKind = l, kind
	}
}

// mayBeBands reports whether lines whose blanks are spaces could as well be bands of grids side by side.
func (f *list) mayBeBands() bool {
	height := f.bands.commonHeight()
	width := f.colsFor(height)
	if f.lenient || f.prefix != noPrefix || f.sample == nil || height > greatestSide || !f.isFullSize(height, width) {
		return false
	}
	if rows := strings.Split(f.sample.text, "\t"); len(rows) > 1 {
		return len(rows) == height && len(rows[0]) == width && symbolsOf(strings.Join(rows, "")).within(letters|1<<space) &&
			space.in(f.symbols)
	}
	return f.symbols.within(letters|1<<space) && f.mayBeSideBySide(width)
}

// readLine enters a board or damage, or else returns the kind of line.
func (r *listReader) readLine(l *line) Aside {
	switch {
	case r.isPlainBoard(l.text):
		r.cutter.cells = l.token().chars(r.cutter.cells[:0])
		r.out.board(r.cutter.fold(r.cutter.cells), "")
		return ""
	case isBlankText(l.text) && !r.isEmptyBoard(l.text):
		return Gap
	case r.isFigure(l.text):
		return Title
	}
	b, m, f := r.cut(l)
	switch {
	case isDashes(l.text) && (f != nil || r.hasOtherBlanks(l.text)):
		return r.readDashes(l, f)
	case f == nil && b.note.text != "" && !r.isFullSize(len(m), m.cols()) && isConsole(l.text):
		return Console
	case f == nil:
		r.enter(m, b)
		return ""
	}
	kind := r.asideOf(b)
	if kind == "" {
		r.out.damage(f)
	}
	return kind
}

// isPlainBoard finds the line that a long list is made of, which has no margins to look for.
func (r *listReader) isPlainBoard(text string) bool {
	asItStands := r.spacing == asWritten && r.prefix == noPrefix && r.previousKind == ""
	return asItStands && len(text) == r.width && symbolsOf(text).within(letters|1<<space)
}

func (r *listReader) isEmptyBoard(blank string) bool {
	cells := len(r.spacing.cut(nil, token{text: blank}))
	return cells == r.width || cells == r.width+1 && r.shortest > r.width
}

// hasOtherBlanks reports whether the list writes its blanks in another way than a line of dashes does.
func (r *listReader) hasOtherBlanks(dashes string) bool {
	return !r.dashesAreBlanks(dashes) && (r.spaced || r.symbols.hasAny(visible|nought))
}

// readDashes takes a line of dashes for a border, unless it may be meant for the empty board.
func (r *listReader) readDashes(l *line, f *fault) Aside {
	switch {
	case r.previousKind == Title:
	case f != nil && r.dashesAreBlanks(l.text):
		r.out.damage(f)
		return ""
	case f == nil && !r.lenient:
		r.out.damage(l.fault("this may be a border or the empty board: remove it, or write its blanks like the others"))
		return ""
	}
	return cmp.Or(evidentAside(l.text), Border)
}

// asideOf returns the kind of a line that is no board, or "" if it is a damaged one.
func (r *listReader) asideOf(b body) Aside {
	l, indent := b.line, indentOf(b.text)
	mayBeEmptyBoardWithNote := r.spaced && indent > r.width && indent <= r.width+leastSide
	if mayBeEmptyBoardWithNote || len(l.text) > longestLine {
		return evidentAside(l.text)
	}
	run, _ := unframe(b.token)
	if b.note.text != "" {
		run = l.token()
	}
	if r.sample != nil && len(l.text) == len(r.sample.text) {
		return asideUnlessDamaged(l, run.chars(nil), len(run.text))
	}
	return asideUnlessDamaged(l, run.chars(nil), r.width)
}

// cut takes the margins off a line, and makes a board of the rest.
func (r *listReader) cut(l *line) (b body, m matrix, f *fault) {
	b, ok := r.prefix.strip(l)
	switch {
	case len(l.text) > longestLine:
		return b, nil, l.fault(tooManyCells)
	case !ok:
		return b, nil, l.unlikeOthers()
	}
	b.cutLabelAfter()
	run, frame := unframe(b.token)
	separator := r.cutter.rowSeparator(run)
	switch {
	case separator == "":
		m, f = r.cutFlat(b, run, frame != "")
	case separator == "|" && r.isDrawn():
		f = l.fault("this looks like a row of a drawn grid, and not a whole board")
	default:
		m, f = r.cutter.separated(run, separator)
	}
	if f != nil {
		return b, nil, f
	}
	r.noteLayout(run, separator, frame)
	return b, m, r.doubt(l, frame)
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

// cutFlat cuts a board whose rows are not told apart. Where its end shows, it has a size of its own.
func (r *listReader) cutFlat(b body, run token, framed bool) (matrix, *fault) {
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
