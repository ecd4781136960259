package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// kinds is a set of what fields look like.
type kinds uint16

const (
	emptyKind kinds = 1 << iota
	markKind
	blankKind  // written out
	playerKind // 0, 1, 2 or -1
	numberKind // any other number
	rowKind    // several cells, perhaps damaged
	boardKind
	wordKind
	strayKind // one character that is no cell, or a cell with a note
	otherKind
)

func (k kinds) hasAny(others kinds) bool { return k&others != 0 }

func (o Options) kindOf(field token) kinds {
	run, _ := field.unquoted()
	text := field.content().text
	cell := wordSymbol(text)
	_, note := cutNote(field)
	switch {
	case o.isSpacedBoard(run.text):
		return boardKind
	case cell == stray && isRun(text):
		if o.fillsBoard(len(text)) || len(text) > leastBoard || strings.Contains(text, "/") {
			return boardKind
		}
		return rowKind
	case cell.in(invisible):
		return emptyKind
	case cell.in(letters):
		return markKind
	case cell.in(visible):
		return blankKind
	case cell.in(numbers &^ larger):
		return playerKind
	case only(text, digits+".,-:/ "):
		return numberKind
	case len(text) == 1, note.text != "":
		return strayKind
	case isLabelText(field):
		return wordKind
	}
	return otherKind
}

// isSpacedBoard finds a board with spaces for blanks, of which one cell may be damaged.
func (o Options) isSpacedBoard(text string) bool {
	return len(text) >= leastBoard-1 && o.fillsBoard(len(text)) && countAny(text, markLetters+" ") >= len(text)-1
}

// isLabelText tells words from a damaged run of cells.
func isLabelText(field token) bool {
	text, _, _ := strings.Cut(field.content().text, "  ")
	if len(text) < 2 || strings.HasPrefix(field.text, "  ") && field.offset > 0 {
		return false
	}
	return isSentence(text) && (isLetter(text[0]) && isLetter(text[1]) || hasWord(text))
}

// isRun reports whether a field is several cells, allowing for damage.
func isRun(text string) bool {
	switch {
	case only(text, visibleBlanks):
		return true
	case only(text, digits+".,:/-_ "):
		return only(text, "012/-_ ") && len(text) >= leastSide || only(text, "012/.") && strings.Count(text, ".") > 1
	case isProse(text):
		return !strings.Contains(text, " ") && text == strings.ToUpper(text) && countAny(text, "XO._") > 1
	case isLetter(text[0]) && isDigits(text[1:]) && len(text) <= leastSide && text[1] != '0':
		return false // a name, as in "x1"
	}
	return len(text) > 1 && 2*countAny(text, cellChars+"/") > len(text)
}

// columns is what the columns of a table hold and are called.
type columns struct {
	seen  []kinds
	names []string
	// header is the number of the line with the names, or 0.
	header int
}

// sampleLines is how much of a table is looked at to propose where its boards are.
const sampleLines = 1000

// findColumns takes a table's width from the first line that could hold a board.
func findColumns(t *text, cutter *fieldCutter) (c columns) {
	var attributes []string
	for l := range t.lines {
		if l.number > sampleLines {
			break
		}
		fields := cutter.cut(l)
		switch {
		case isDashes(l.text) && cutter.framed:
			continue
		case c.seen != nil, len(fields) == 0:
		case strings.HasPrefix(strings.ToLower(l.text), "@attribute"):
			attributes = append(attributes, strings.Trim(strings.ToLower(strings.Fields(l.text + " ?")[1]), quotes))
		case len(fields) < 2, isBare(fields), evidentAside(l.text) != "":
		case codeStart(l.text) >= 0:
			return columns{}
		case t.namesColumns(fields):
			c.names, c.header = namesIn(fields), l.number
		case t.mayHoldBoard(fields):
			c.seen = make([]kinds, len(fields))
		}
		for i := 0; i < len(fields) && len(fields) == len(c.seen); i++ {
			c.seen[i] |= t.kindOf(fields[i])
		}
	}
	c.matchNames(attributes)
	return c
}

func (o Options) mayHoldBoard(fields []token) bool {
	isRun := func(field token) bool { return o.kindOf(field).hasAny(rowKind | boardKind) }
	return len(fields) >= o.cellsFor(0) || slices.ContainsFunc(fields, isRun)
}

func isBare(fields []token) bool {
	return every(fields, func(field token) bool { return isBlankText(field.text) })
}

func namesIn(fields []token) (names []string) {
	for _, field := range fields {
		names = append(names, strings.ToLower(field.content().text))
	}
	return names
}

func (c *columns) matchNames(attributes []string) {
	switch width := len(c.seen); {
	case len(attributes) == width:
		c.names = attributes
	case len(c.names) == width-1:
		c.names = slices.Insert(c.names, 0, "") // R and pandas give the index no name
	case len(c.names) != width:
		c.names, c.header = nil, 0
	}
}

// namesColumns reports whether most fields are names and none holds a mark. Numbers that count up are names.
func (o Options) namesColumns(fields []token) bool {
	names, next := 0, 0
	for _, field := range fields {
		kind, text := o.kindOf(field), field.content().text
		// In "x,y,board", x is a name.
		if kind.hasAny(markKind|rowKind|boardKind) && (text != "x" || len(fields) >= leastBoard) {
			return false
		}
		if kind.hasAny(wordKind | strayKind | otherKind) {
			names++
		}
		if n := ordinal(text); n == next || n == 1 && next == 0 {
			next = n + 1
		}
	}
	return 2*names >= len(fields) || next >= leastBoard
}

var (
	// boardNames name a column or a JSON key that holds whole boards.
	boardNames = []string{"board", "boards", "cells", "grid", "position", "state"}
	// labelNames never stand over a cell.
	labelNames = []string{
		"class", "id", "images", "index", "label", "marks", "move", "name", "no", "number", "outcome", "player", "plies",
		"result", "row", "score", "target", "turn", "value", "verdict", "winner", "#",
	}
)

// boardColumn returns the one column of whole boards, or -1.
func (c *columns) boardColumn() int {
	for i, name := range c.names {
		if slices.Contains(boardNames, name) && c.seen[i].hasAny(boardKind|rowKind|markKind) {
			return i
		}
	}
	holdsBoards := func(k kinds) bool { return k.hasAny(boardKind) && !k.hasAny(numberKind) }
	holdsRows := func(k kinds) bool { return k&^(markKind|emptyKind) == rowKind }
	if count(c.seen, holdsBoards) != 1 || count(c.seen, holdsRows) > 1 {
		return -1
	}
	return slices.IndexFunc(c.seen, holdsBoards)
}

// isLabel reports whether a column is no part of a board, by its name or because it has only labels of some kinds.
func (c *columns) isLabel(i int, labels kinds) bool {
	if c.seen[i].hasAny(labels) && !c.seen[i].hasAny((markKind|blankKind|playerKind|rowKind)&^labels) {
		return true
	}
	if c.names == nil {
		return false
	}
	isPlace := func(name string) bool { return placeOf(name) >= 0 }
	if count(c.names, isPlace) >= leastBoard && !isPlace(c.names[i]) {
		return true
	}
	return slices.Contains(labelNames, c.names[i]) || i == 0 && c.names[0] == ""
}

// span is some columns in a row: those from from, up to to.
type span struct{ from, to int }

func (s span) width() int { return s.to - s.from }

// widestSpan returns the most columns in a row of which none is a label.
func (c *columns) widestSpan(labels kinds) (widest span) {
	start := 0
	for i := range c.seen {
		if c.isLabel(i, labels) {
			start = i + 1
		} else if here := (span{start, i + 1}); here.width() > widest.width() {
			widest = here
		}
	}
	return widest
}

func (c *columns) kindsIn(s span) (all kinds) {
	for _, k := range c.seen[s.from:s.to] {
		all |= k
	}
	return all
}

// readingOrder returns the columns of a span in reading order: as their names say,
// if those are places such as "top-left", "TL" and "cell0", or else as they stand.
func (c *columns) readingOrder(s span) (order []int) {
	places := map[int]bool{}
	for col := s.from; col < s.to; col++ {
		if order = append(order, col); c.names != nil && placeOf(c.names[col]) >= 0 {
			places[placeOf(c.names[col])] = true
		}
	}
	if len(places) == len(order) {
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(placeOf(c.names[a]), placeOf(c.names[b])) })
	}
	return order
}

var (
	initials = strings.NewReplacer("top", "t", "middle", "m", "centre", "m", "center", "m", "bottom", "b",
		"left", "l", "right", "r", "square", "", "-", "", "_", "", " ", "", ".", "")
	places = []string{"tl", "tm", "tr", "ml", "m", "mr", "bl", "bm", "br"}
)

// placeOf returns a number that grows in reading order, or -1.
func placeOf(name string) int {
	if place, err := strconv.Atoi(name[len(strings.TrimRight(name, digits)):]); err == nil {
		return place
	}
	return slices.Index(places, strings.Replace(initials.Replace(name), "mm", "m", 1))
}
