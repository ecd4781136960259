package notation

import (
	"slices"
	"strings"
)

// fieldClass is what a field of a table looks like.
type fieldClass uint8

const (
	emptyClass  fieldClass = iota
	markClass              // X or O
	blankClass             // a visible blank
	numberClass            // a cell, an index or a count
	runClass               // several cells, perhaps damaged
	wordClass              // a name or a label
	classCount
)

func classify(f field) fieldClass {
	text := trimCell(f).text
	switch s := wordSymbol(text); {
	case s == emptyField:
		return emptyClass
	case s.isLetter():
		return markClass
	case s.isBlank():
		return blankClass
	case s.isNumber():
		return numberClass
	case strings.Trim(text, "012/.-_ ") == "":
		return runClass
	case strings.Trim(text, digits+".,-") == "":
		return numberClass
	case isProse(text):
		return wordClass
	case len(text) > 4 && 2*countAny(text, "012/") > len(text):
		return runClass
	case 2*countAny(text, markLetters+visibleBlanks+"/ ") <= len(text):
		return wordClass
	}
	return runClass
}

type classCounts [classCount]int

func countClasses(fields []field) (counts classCounts) {
	for _, f := range fields {
		counts[classify(f)]++
	}
	return counts
}

// columns is what the sample shows of each column of a table.
type columns struct {
	*tableSyntax
	names []field
	rows  [][]field
	// classes counts each column's fields, and all counts those of the table.
	classes []classCounts
	all     classCounts
}

// findBoardColumns settles which columns hold the board. Those around them are labels.
func (t *tableSyntax) findBoardColumns(names []field, rows [][]field) {
	c := columns{tableSyntax: t, names: names, rows: rows, classes: make([]classCounts, t.width)}
	for _, row := range rows {
		for i, f := range row {
			class := classify(f)
			c.classes[i][class]++
			c.all[class]++
		}
	}
	if i := c.wholeBoardColumn(); i >= 0 {
		t.from, t.to, t.runs = i, i+1, true
		return
	}
	runs, numbers, empty := c.all[runClass], c.all[numberClass], c.all[emptyClass]
	t.runs = 2*runs > c.all[markClass]+c.all[blankClass] && 2*runs >= len(rows) && 4*runs > numbers
	t.visible = c.all[blankClass] > empty/2 || !c.hasLetters() && numbers > 2*empty
	for t.from, t.to = 0, t.width; t.from < t.to; {
		switch {
		case c.isLabel(t.from):
			t.from++
		case c.isLabel(t.to - 1):
			t.to--
		default:
			t.runs = t.runs || t.to-t.from == 1 || c.holdSpacedRows()
			if t.to <= len(names) {
				t.order = readingOrder(names[t.from:t.to])
			}
			return
		}
	}
}

func (c *columns) hasLetters() bool { return c.all[markClass] > 0 || c.runs }

// most reports whether something holds for most fields of a column.
func (c *columns) most(column int, holds func(field) bool) bool {
	count := 0
	for _, row := range c.rows {
		if holds(row[column]) {
			count++
		}
	}
	return 2*count > len(c.rows)
}

// wholeBoardColumn returns the one column whose fields are whole boards, or -1.
func (c *columns) wholeBoardColumn() int {
	found := -1
	for i, classes := range c.classes {
		if slices.Contains(boardKeys, columnName(c.names, i)) && classes[numberClass]+classes[wordClass] < len(c.rows) {
			return i
		}
	}
	for i, classes := range c.classes {
		switch whole := classes[runClass]+classes[markClass] > 0 && c.most(i, c.isWholeBoard); {
		case whole && found < 0:
			found = i
		case whole || c.most(i, func(f field) bool { return len(f.text) > 5 && classify(f) == runClass }):
			return -1
		}
	}
	return found
}

func (c *columns) isWholeBoard(f field) bool {
	switch classify(f) {
	case runClass:
		return len(f.text) >= 9 || strings.Contains(f.text, "/")
	case wordClass, numberClass:
		return false
	}
	return len(f.text) >= 9 && !c.drawn()
}

// isLabel reports whether a column at the edge of the board is no part of it.
func (c *columns) isLabel(i int) bool {
	classes, name, last := c.classes[i], columnName(c.names, i), i == c.to-1
	switch rows := len(c.rows); {
	case slices.Contains(labelNames, name):
		return true
	case classes[wordClass] > rows/2:
		return !c.most(i, c.isDamagedRow)
	case i == 0 && name == "" && columnName(c.names, 1) != "" && classes[numberClass]+classes[wordClass] == rows:
		return true // the rows are numbered or lettered
	case classes[emptyClass]+classes[wordClass] == rows:
		afterLabel := last && i > 0 && c.classes[i-1][wordClass] > rows/2
		unused := !c.drawn() && (c.visible || last && c.isOneTooWide()) || c.runs && c.rows[0][i].text == ""
		return afterLabel || unused && (last || classes[wordClass] == 0)
	case classes[numberClass] < rows || c.drawn():
		return false
	case c.hasLetters():
		// Beside letters, 0 may be a cell: a blank or an O.
		return c.to-c.from > 3 && c.hasNumberAbove(i, zero) || last && c.visible && c.isOneTooWide()
	}
	return c.isOneTooWide() && c.hasNumberAbove(i, two)
}

// isDamagedRow tells the last field of "XO.,.X.,..?" from a label.
func (c *columns) isDamagedRow(f field) bool {
	return !isProse(f.text) && countAny(f.text, "XO012 "+visibleBlanks) > 1 && (c.runs || len(f.text) > 2 && c.all[runClass] > 0)
}

// isOneTooWide reports whether the board columns are one more than a board has cells.
func (c *columns) isOneTooWide() bool {
	if c.cells != 0 {
		return c.to-c.from-1 == c.cells
	}
	return squareSide(c.to-c.from-1) != 0
}

// hasNumberAbove reports whether a column has a number outside the range from 0
// to a limit. Beside 1 and 2, -1 is in the range.
func (c *columns) hasNumberAbove(column int, limit symbol) bool {
	return slices.ContainsFunc(c.rows, func(row []field) bool {
		s := wordSymbol(trimCell(row[column]).text)
		return s == noSymbol || s > limit || s == minusOne && limit == zero
	})
}

// holdSpacedRows tells the rows of "X  | O |   " from the cells of a drawn
// grid, which are centred and take several lines.
func (c *columns) holdSpacedRows() bool {
	count, offCentre := c.to-c.from, false
	width := len(c.rows[0][c.from].text)
	if c.ruled || width < 3 || count >= 9 {
		return false
	}
	for _, row := range c.rows {
		for _, f := range row[c.from:c.to] {
			if len(f.text) < width {
				return false
			}
			offCentre = offCentre || f.text[0] != ' ' || f.text[len(f.text)-1] != ' '
		}
	}
	return offCentre && count == width || c.height == 1
}
