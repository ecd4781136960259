package notation

import (
	"strings"
)

// table is the format with a board on each line, in columns: CSV, Markdown, ARFF or a printed data frame.
type table struct {
	*survey
	columns
	separator string
	framed    bool
	// board is the columns that hold the board, and holds says what each of them has.
	board span
	holds kinds
	rank  rank
}

// tableReader is a table in the course of being read.
type tableReader struct {
	*table
	out    *ledger
	fields fieldCutter
	runs   runCutter
	order  []int
	cells  []token
	// showsBlanks is whether an empty field is damage.
	showsBlanks bool
	afterBorder bool
}

func (f *table) read(out *ledger) {
	r := &tableReader{
		table: f, out: out, order: f.readingOrder(f.board),
		fields: fieldCutter{separator: f.separator, framed: f.framed},
		runs:   runCutter{Options: f.Options, spacing: asWritten},
	}
	all := f.kindsIn(f.board)
	r.showsBlanks = all.hasAny(blankKind) || all.hasAny(playerKind) && !all.hasAny(markKind)
	out.Layout = Table
	out.lower(f.rank)
	for l := range out.lines {
		kind := r.readLine(l)
		if kind != "" {
			out.aside(kind, l)
		}
		r.afterBorder = kind == Border
	}
}

// readLine enters a board or damage, or else returns the kind of line.
func (r *tableReader) readLine(l *line) Aside {
	fields := r.fields.cut(l)
	if kind := r.kindOf(l, fields); kind != "" {
		return kind
	}
	m, f := r.cut(l, fields)
	if f == nil {
		r.out.board(m, r.label(fields))
		return ""
	}
	if kind := asideOf(l.text); kind != "" && !r.resemblesRow(fields) {
		return kind
	}
	r.out.damage(f)
	return ""
}

// kindOf finds the lines that are no boards, even if they could be cut into one.
func (r *tableReader) kindOf(l *line, fields []token) Aside {
	labelled := r.board.width() < len(r.seen)
	switch {
	case l.number == r.header, len(fields) == 1 && r.isFigure(l.text):
		return Title
	case isDashes(l.text) && (len(fields) == 1 || r.framed && strings.Contains(l.text, "--")):
		return Border
	case len(fields) <= 1 && isBlankText(l.text):
		return Gap
	case only(l.text, r.separator) && (labelled || r.showsBlanks || l.number < r.header):
		return Gap
	}
	return ""
}

// resemblesRow reports whether a line has all the fields of a row, and some cell where the board is.
func (r *tableReader) resemblesRow(fields []token) bool {
	if len(fields) != len(r.seen) {
		return false
	}
	board := fields[r.board.from:r.board.to]
	with := func(k kinds) int {
		return count(board, func(field token) bool { return r.Options.kindOf(field).hasAny(k) })
	}
	return with(markKind|blankKind|rowKind|boardKind) > 0 || with(playerKind) > 1
}

func (r *tableReader) cut(l *line, fields []token) (matrix, *fault) {
	if f := r.checkFields(l, fields); f != nil {
		return nil, f
	}
	board := fields[r.board.from:r.board.to]
	switch r.holds {
	case boardKind:
		return r.cutBoard(board[0])
	case rowKind:
		run := l.token().slice(board[0].offset, board[len(board)-1].end())
		m, f := r.runs.separated(run, r.separator)
		if f == nil && !r.sized() && !r.isFullSize(len(m), m.cols()) && r.names == nil {
			return nil, l.fault("the columns beside these rows may be rows too: " +
				"name the columns in a header, or set the size")
		}
		return m, f
	}
	r.cells = r.cells[:0]
	for _, col := range r.order {
		r.cells = append(r.cells, fields[col].asCell())
	}
	if f := r.runs.checkFlat(board[0], r.cells, r.cellsFor(len(r.cells))); f != nil {
		return nil, f
	}
	if f := emptyIn(r.cells); f != nil && r.showsBlanks {
		return nil, f
	}
	return r.runs.fold(r.cells), nil
}

// checkFields makes sure that the board is in its columns. A missing word after it cannot hide a missing cell.
func (r *tableReader) checkFields(l *line, fields []token) *fault {
	const fewerFields = "fewer fields than the other lines have"
	width := len(r.seen)
	wordsFollow := r.board.from == 0 && r.kindsIn(span{r.board.to, width})&^(wordKind|emptyKind) == 0
	switch {
	case len(fields) < min(r.board.to, 2):
		return l.unlikeOthers()
	case len(fields) < r.board.to:
		return l.fault(fewerFields)
	case r.separator == "|" && r.holds == markKind && r.isDrawnRow(fields):
		return l.fault("this looks like a row of drawn grids, and not a whole board")
	case r.holds == boardKind && r.separator != " ":
	case len(fields) > width && !isBare(fields[width:]):
		return fields[width].fault("more fields than the other lines have")
	case len(fields) < width && r.separator == " ":
		return l.unlikeOthers()
	case len(fields) < width && !wordsFollow:
		return l.fault(fewerFields)
	}
	return openQuote(fields)
}

// isDrawnRow finds a line with a border between it and the board before, or with a field wide enough for two cells.
func (r *tableReader) isDrawnRow(fields []token) bool {
	return r.afterBorder && r.out.started() || !r.framed && r.names == nil && matrix{fields}.hasWideColumn()
}

// cutBoard reads a field that holds a whole board.
func (r *tableReader) cutBoard(field token) (matrix, *fault) {
	run, quoted := field.unquoted()
	due := r.cellsFor(len(run.text))
	switch {
	case quoted:
	case r.framed && len(run.text) > 2 && r.fillsBoard(len(run.text)-2) && run.text[0] == ' ':
		run = run.slice(1, len(run.text)-1)
	case len(run.text) < due && run.end() == len(run.line.text) && only(run.text, markLetters+" ") && r.out.cols != 0:
		// The last field may have lost its trailing spaces.
		run.line.noteIn(&r.out.Short, true)
		cells, _ := resize(run.chars(r.cells[:0]), r.out.rows*r.out.cols, run)
		return r.runs.fold(cells), nil
	}
	return r.runs.whole(run)
}

// label returns the first field after the board, or else the last before it.
func (r *tableReader) label(fields []token) string {
	if r.board.to < len(fields) {
		if label := labelIn(fields[r.board.to]); label != "" {
			return label
		}
	}
	if r.board.from > 0 {
		return labelIn(fields[r.board.from-1])
	}
	return ""
}
