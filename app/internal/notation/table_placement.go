package notation

import (
	"slices"
	"strings"
)

// This file proposes the tables that a text may be, by where in the columns the board may stand.

func tableFormats(s *survey) (formats []format) {
	for _, separator := range [...]string{"|", ",", ";", "\t", " "} {
		spacesAreCells := separator == " " && s.rows > 0 && s.ruler.lines == s.rows && s.symbols.within(letters|blanks)
		if !s.has(separator) || spacesAreCells {
			continue
		}
		t := table{survey: s, separator: separator, framed: separator == "|" && isFramed(s.text)}
		t.columns = findColumns(s.text, &fieldCutter{separator: separator, framed: t.framed})
		formats = append(formats, t.placements()...)
	}
	return formats
}

// isFramed reports whether the first line with bars starts and ends with one.
func isFramed(t *text) bool {
	for l := range t.lines {
		if strings.Contains(l.text, "|") || l.number > sampleLines {
			return startsWithAny(strings.TrimSpace(l.text), "|") && endsWithAny(strings.TrimSpace(l.text), "|")
		}
	}
	return false
}

// placements lists where the board may be: in one column, a row to a column, or a cell to a column.
func (t table) placements() (formats []format) {
	if i := t.boardColumn(); i >= 0 {
		return t.ifLabelled(span{i, i + 1}, boardKind)
	}
	all := t.widestSpan(wordKind)
	if t.kindsIn(all).hasAny(rowKind|boardKind) && all.width() < t.cellsFor(0) {
		return t.ifLabelled(t.widestSpan(wordKind|numberKind|playerKind), rowKind)
	}
	spans := t.spansOfCells(all)
	for _, board := range spans {
		if t.board, t.holds = board, markKind; len(spans) > 1 {
			t.rank = likely
		}
		// Between spaces, marks alone may have blanks among them. Without labels, they are a list.
		labelled := board.width() < len(t.seen) && t.kindsIn(board).hasAny(blankKind|playerKind)
		if t.separator != " " || labelled || t.names != nil {
			formats = append(formats, new(t))
		}
	}
	return formats
}

// ifLabelled leaves a line that has nothing but a board to the list format.
func (t table) ifLabelled(board span, holds kinds) []format {
	others := t.kindsIn(span{0, board.from}) | t.kindsIn(span{board.to, len(t.seen)})
	if board.width() == 0 || others&^emptyKind == 0 && t.names == nil {
		return nil
	}
	holdsCells := func(k kinds) bool {
		return k.hasAny(markKind|blankKind) || k == emptyKind || k == playerKind && t.separator == "|" && !t.framed
	}
	if t.names == nil && holds == boardKind && count(t.seen, holdsCells) > 2 {
		return nil // a wide field among cells is more likely the gutter between two grids
	}
	if t.separator == " " && (t.names == nil || holds != boardKind) {
		return nil // the spaces may be cells, or stand between rows
	}
	t.board, t.holds = board, holds
	return []format{&t}
}

// spansOfCells returns each stretch of columns that leaves out at most one that could be a cell.
func (t *table) spansOfCells(all span) (spans []span) {
	lettered := t.kindsIn(all).hasAny(markKind)
	mayBeCell := func(k kinds) bool {
		return k.hasAny(markKind|blankKind|strayKind) || k == emptyKind || k == playerKind && !lettered
	}
	cells := t.cellsFor(count(t.seen, mayBeCell))
	// A separator may end each line. Where blanks are written out, no empty column is cells.
	shown := t.kindsIn(all).hasAny(blankKind)
	for all.width() > cells && t.seen[all.to-1] == emptyKind && (shown || all.to == len(t.seen)) {
		all.to--
	}
	for from := all.from; from+cells <= all.to; from++ {
		leftOut := slices.Concat(t.seen[all.from:from], t.seen[from+cells:all.to])
		if count(leftOut, mayBeCell) <= 1 && !slices.ContainsFunc(leftOut, isDamagedCell) {
			spans = append(spans, span{from, from + cells})
		}
	}
	if spans == nil && 2*all.width() > cells && !isSquare(all.width()) && all.width() < len(t.seen) {
		return []span{all} // which fails, and says why
	}
	return spans
}

func isDamagedCell(k kinds) bool {
	return k.hasAny(strayKind) || k.hasAny(otherKind) && k.hasAny(markKind|blankKind|playerKind)
}
