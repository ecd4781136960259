package notation

import (
	"fmt"
	"slices"
	"strings"
)

// tableSyntax reads lines of fields: CSV, Markdown tables and drawn grids.
type tableSyntax struct {
	runReader
	survey *survey
	// cells is the size of a board, if it is set.
	cells int
	// width is the usual number of fields, and height that of lines in the
	// first block.
	width, height int
	// The board is in the columns from from up to to.
	from, to int
	// order rearranges those columns, if it is not nil.
	order []int
	// runs is whether a field is a row or a board, and not a cell.
	runs bool
	// visible is whether blanks are written out, so that an empty field is damage.
	visible bool
	// header is the number of the line that names the columns, or 0, and
	// firstRow that of the first line with cells.
	header, firstRow int
	// Drawn grids may have lines between rows, a border, or underscores as floors.
	ruled, bordered, floored bool
	fields                   []field
}

func (t *tableSyntax) drawn() bool { return t.survey.delimiter == '|' }

// newTableSyntax returns nil if no columns of the text hold boards.
func newTableSyntax(s *survey, options Options) *tableSyntax {
	t := &tableSyntax{survey: s, cells: options.Rows * options.Cols}
	var table []line
	blockEnded := false
	for _, l := range s.sample {
		switch {
		case isRule(l.text) || s.isUnderline(l.text):
			t.ruled = true
		case strings.IndexByte(l.text, s.delimiter) >= 0 && !isComment(l.text):
			table = append(table, l)
			if !blockEnded {
				t.height++
			}
		default:
			blockEnded = t.height > 0
		}
	}
	if t.drawn() {
		t.findDrawing(table)
	}
	var header []field
	var rows [][]field
	var widths votes
	for _, l := range table {
		fields := slices.Clone(t.split(l))
		_, isCount := parseCount(l.text)
		last := l.number == table[len(table)-1].number
		switch {
		case len(rows) == 0 && !last && (namesColumns(fields) || numbersColumns(fields, t.drawn())):
			header, t.header = fields, l.number
		case isCount || isHeading(fields) && (len(rows) > 0 || !last):
		default:
			if len(rows) == 0 {
				t.firstRow = l.number
			}
			rows = append(rows, fields)
			widths.add(len(fields))
		}
	}
	if t.width = widths.winner; len(rows) > 0 && widths.counts[len(rows[0])] == widths.counts[t.width] {
		t.width = len(rows[0])
	}
	rows = slices.DeleteFunc(rows, func(row []field) bool { return len(row) != t.width })
	if filled := slices.DeleteFunc(slices.Clone(rows), isBare); len(filled) > 0 && t.width >= 9 || t.header != 0 && len(filled) > 0 && !t.drawn() {
		rows = filled
	}
	if len(rows) == 0 {
		return nil
	}
	if len(header) < t.width-1 {
		header = nil // a title with a comma in it
	}
	if t.findBoardColumns(header, rows); t.from == t.to {
		return nil
	}
	return t
}

func isBare(row []field) bool {
	return !slices.ContainsFunc(row, func(f field) bool { return !isBlankText(f.text) })
}

// findDrawing settles whether a grid has a border or floors.
func (t *tableSyntax) findDrawing(table []line) {
	bordered, floored, unfloored := 0, 0, 0
	for _, l := range table {
		fields := t.split(l)
		if len(fields) < 3 {
			continue
		}
		first, inner, last := fields[0].text, fields[1].text, fields[len(fields)-1].text
		// Without a border, empty columns at both sides look much the same.
		emptyColumns := first != "" && (len(fields) == 3 || len(fields) == t.height || len(last) > 1 && len(first) == len(inner))
		if isBlankText(first) && isBlankText(last) && !emptyColumns && (len(fields) > 3 || len(inner) >= 3) {
			bordered++
		}
		isFloor := func(f field) bool { return len(f.text) == 3 && f.text[0] == '_' && f.text[2] == '_' }
		if isFloor(fields[0]) && isFloor(fields[1]) && isFloor(fields[2]) {
			floored++
		} else if !strings.Contains(l.text, "_") && strings.Contains(l.text, " ") {
			unfloored++
		}
	}
	t.bordered = bordered > len(table)*2/3 || bordered > 0 && table[0].text[0] == '|' && bordered >= len(table)-1 && t.height != len(t.split(table[0]))
	t.floored = floored > 0 && unfloored > 0 && floored+unfloored == len(table)
}

// split returns a line's fields, which last until the next call.
func (t *tableSyntax) split(l line) []field {
	whole := field{text: l.text}
	if t.bordered {
		whole = whole.trim(spaces)
		if strings.HasPrefix(whole.text, "|") {
			whole = whole.slice(1, len(whole.text))
		}
		whole.text = strings.TrimSuffix(whole.text, "|")
	}
	t.fields = whole.split(t.fields[:0], t.survey.delimiter)
	if t.floored {
		for i, f := range t.fields {
			t.fields[i] = f.trim("_")
		}
	}
	return t.fields
}

func (t *tableSyntax) cut(p *piece, l line) {
	delimited := strings.IndexByte(l.text, t.survey.delimiter) >= 0
	switch {
	case !delimited && isBlankText(l.text):
		p.kind = gapPiece
		return
	case isDashes(l.text) && t.isDrawnRule(l.text, delimited):
		p.kind = rulePiece
		return
	case l.number == t.header:
		p.kind = prosePiece
		return
	}
	fields := t.split(l)
	board := fields[min(t.from, len(fields)):min(t.to, len(fields))]
	labelled := t.from > 0 || t.to < t.width
	switch {
	case (t.visible || labelled || l.number < t.header) && isBare(fields) && !t.drawn():
		p.kind = gapPiece
	case (len(board) == 0 || isHeading(board) || t.visible && isBare(board)) && t.mayBeAside(l, fields):
		p.kind = prosePiece
	case len(board) == 0:
		p.fail(nowhere, "no board where the other lines have one")
	case !labelled && (!t.runs || t.width > 1):
		t.readBoard(p, fields)
	default:
		if len(fields) > t.width && !isBare(fields[t.width:]) && t.to-t.from > 1 {
			p.fail(fields[t.width].offset, fmt.Sprintf("%d fields, where the other lines have %d", len(fields), t.width))
		}
		for _, f := range fields {
			if !f.quoted && strings.HasPrefix(f.text, `"`) && strings.Count(l.text, `"`)%2 == 1 {
				p.fail(f.offset, "a quoted field must end on the line where it starts")
			}
		}
		t.readBoard(p, board)
		p.label = t.label(l, fields)
	}
}

// mayBeAside reports whether a line without a board is a title or a total, and
// not a damaged row.
func (t *tableSyntax) mayBeAside(l line, fields []field) bool {
	if l.number < t.firstRow {
		return isProse(l.text) || namesColumns(fields)
	}
	return isProse(l.text) && (!t.drawn() || t.runs)
}

// isDrawnRule tells a line of dashes from a row of blanks.
func (t *tableSyntax) isDrawnRule(text string, delimited bool) bool {
	switch {
	case !delimited || t.survey.isUnderline(text):
		return true
	case t.runs:
		return t.header != 0 && t.drawn()
	}
	return !t.floored && (strings.Contains(text, "--") || strings.Contains(text, "__"))
}

func (t *tableSyntax) readBoard(p *piece, board []field) {
	switch {
	case t.runs && len(board) == 1:
		t.read(p, board[0])
	case t.runs:
		last := board[len(board)-1]
		t.readRows(p, p.line.text[board[0].offset:last.offset+len(last.text)], board)
	default:
		p.startRow()
		for i, f := range board {
			if len(t.order) == len(board) {
				f = board[t.order[i]]
			}
			if t.visible && !t.drawn() && isBlankText(f.text) {
				p.fail(f.offset, "an empty field, where the other blanks are written out")
			}
			p.addWord(f)
		}
	}
}

// label returns the first field after the board, or else the last before it.
func (t *tableSyntax) label(l line, fields []field) string {
	for _, i := range [...]int{t.to, t.from - 1} {
		if i >= 0 && i < len(fields) && !isBlankText(fields[i].text) {
			label := l.written(fields[i].trim(spaces))
			if fields[i].quoted {
				return strings.ReplaceAll(label, `""`, `"`)
			}
			return label
		}
	}
	return ""
}
