package notation

import (
	"cmp"
	"slices"
	"strings"
)

// table reads a board to a line, among labels: CSV, Markdown, ARFF or a printed data frame.
type table struct {
	runReader
	columns
	separator byte
	bordered  bool
	// The board is in the columns from from up to to, which order rearranges if it is not nil.
	from, to int
	order    []int
	// runs is whether a field is a row or a board, and not a cell.
	runs   bool
	fields []field
}

func tableForms(s *survey, enter func(form)) {
	// The cells of a table may be so few that all its rows look like words.
	sample, row := cmp.Or(s.first+s.last, s.text), strings.TrimSpace(s.dress.undo(s.last).text)
	if s.code || row != "" && only(row[labelEnd(row):], markLetters+" ") {
		return
	}
	for _, separator := range []byte(delimiters + " ") {
		needless := separator == ' ' && (strings.ContainsAny(row, delimiters) || strings.Count(row, " ") < leastBoard)
		if s.settled || needless || strings.IndexByte(sample, separator) < 0 {
			continue
		}
		t := table{runReader: runReader{pitch: 1}, separator: separator}
		t.bordered = separator == '|' && (row == "" || strings.HasPrefix(strings.TrimSpace(s.first), "|") && row[0] == '|')
		t.findColumns(s)
		tables := t.placements(s.cells())
		for _, t := range tables {
			f := form{survey: s, layout: tableLayout, scan: eachLine(t.cut), width: cmp.Or(s.cells(), leastBoard)}
			f.grows, f.squareOnly = t.runs, t.to-t.from > 1 && t.union(0, len(t.seen))&numberKind != 0
			if len(tables) > 1 {
				f.standing = likely
			}
			if t.from > 0 || t.union(t.to, len(t.seen))&^emptyKind != 0 || t.names != nil { // or else it is plain
				enter(f)
			}
		}
	}
}

// placements lists where the board may be: in one column, a row to a column, or a cell to a column.
func (t table) placements(cells int) (tables []table) {
	if i := t.boardColumn(); i >= 0 && t.separator != ' ' {
		t.from, t.to, t.runs = i, i+1, true
		return []table{t}
	}
	t.from, t.to = t.widestGroup(wordKind)
	width, all := t.to-t.from, t.union(t.from, t.to)
	if t.runs = all&(rowKind|boardKind) != 0 && width < cmp.Or(cells, leastBoard) && t.separator != ' '; t.runs {
		t.from, t.to = t.widestGroup(wordKind | numberKind | playerKind)
		return []table{t}
	}
	t.visible = all&blankKind != 0 || all&markKind == 0 && all&playerKind != 0
	isCell := func(k kinds) bool {
		return k&(markKind|blankKind|strayKind) != 0 || k == emptyKind || k == playerKind && all&markKind == 0
	}
	// A damaged cell may look like a label in the middle of a larger board.
	cells = cmp.Or(cells, largestSquare(max(width, count(t.seen, isCell)+1)))
	for t.to-t.from > cells && t.seen[t.from]&numberKind != 0 {
		t.from++
	}
	for t.to-t.from > cells && t.seen[t.to-1] == emptyKind {
		t.to--
	}
	// Any stretch of columns may be the board that leaves out at most one that could be a cell.
	for from := t.from; from+cells <= t.to; from++ {
		if count(t.seen[t.from:from], isCell)+count(t.seen[from+cells:t.to], isCell) <= 1 {
			placed := t
			placed.from, placed.to = from, from+cells
			placed.order = readingOrder(t.names[min(from, len(t.names)):min(from+cells, len(t.names))])
			tables = append(tables, placed)
		}
	}
	if tables == nil && 2*width > cells && squareSide(width) == 0 {
		return []table{t} // which fails, and says why
	}
	return tables
}

// split returns a line's fields, which last until the next call.
func (t *table) split(text string) []field {
	whole := field{text: text}
	if t.bordered {
		whole, _ = (&dress{opening: "|", closing: "|"}).unframe(whole)
	}
	if t.separator == ' ' {
		t.fields = whole.words(t.fields[:0])
	} else {
		t.fields = whole.split(t.fields[:0], t.separator)
	}
	return t.fields
}

func (t *table) cut(a *assembler, p *piece) {
	text := p.line.text
	fields := t.split(text)
	board := fields[min(t.from, len(fields)):min(t.to, len(fields))]
	labelled := t.from > 0 || t.to < len(t.seen) || p.line.number < t.header
	switch {
	case p.line.number == t.header:
		p.kind = Title
	case isDashes(text) && (len(fields) == 1 || t.bordered && strings.Contains(text, "--")):
		p.kind = Border
	case isBare(fields) && !strings.Contains(text, "   ") && (len(fields) <= 1 || t.visible || labelled):
		p.kind = Gap
	case len(board) == 0:
		p.fail(nowhere, "no board where the other lines have one")
	default:
		t.checkFields(p, fields)
		t.readBoard(p, board)
		p.label = t.label(p.line, fields, a.wholeLabels)
		isCell := func(f field) bool { return kindOf(f, 0)&(emptyKind|playerKind|numberKind|wordKind) == 0 }
		p.certain = len(fields) == len(t.seen) && slices.ContainsFunc(board, isCell)
	}
}

// checkFields makes sure that the board is in its columns. A missing word after it cannot hide a missing cell.
func (t *table) checkFields(p *piece, fields []field) {
	switch width := len(t.seen); {
	case strings.Count(p.line.text, `"`)%2 == 1 && strings.Contains(p.line.text, string(t.separator)+`"`):
		p.fail(strings.LastIndex(p.line.text, `"`), "a quoted field must end on the line where it starts")
	case t.to-t.from == 1:
	case len(fields) > width && !isBare(fields[width:]):
		p.fail(fields[width].offset, "more fields than the other lines have")
	case len(fields) < width && (t.from > 0 || t.union(t.to, width)&^(wordKind|emptyKind) != 0):
		p.fail(len(p.line.text), "fewer fields than the other lines have")
	}
}

func (t *table) readBoard(p *piece, board []field) {
	last := board[len(board)-1]
	end := last.offset + len(last.text)
	switch {
	case !t.runs:
		t.readCells(p, board, t.order)
	case len(board) > 1:
		t.readRows(p, board, showsBlanks(p.line.text[board[0].offset:end]))
	case t.bordered && squareSide(len(last.text)-2) != 0 && last.text[0] == ' ':
		t.read(p, last.slice(1, len(last.text)-1))
	default:
		last.quoted = last.quoted || end < len(p.line.text) || last.text == ""
		t.read(p, last)
	}
}

// label returns the first field after the board, or all of them, or else the last before it.
func (t *table) label(l line, fields []field, all bool) string {
	var after []string
	for i := t.to; i < len(fields) && (all || i == t.to); i++ {
		after = append(after, fields[i].trim(spaces).unquoted(l))
	}
	if label := strings.Join(after, ","); label != "" || t.from == 0 {
		return label
	}
	return fields[t.from-1].trim(spaces).unquoted(l)
}

func isBare(row []field) bool {
	return !slices.ContainsFunc(row, func(f field) bool { return !isBlankText(f.text) })
}
