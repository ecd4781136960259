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
	case isProse(text) || 2*countAny(text, markLetters+visibleBlanks+"/ ") <= len(text):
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

// isHeading reports whether fields are a title, a total or the names of columns.
func isHeading(fields []field) bool {
	c := countClasses(fields)
	total := classify(fields[0]) == wordClass && c[blankClass] == 0 && c[emptyClass] > c[numberClass]
	return c[markClass]+c[runClass] == 0 && (c[wordClass] > c[blankClass]+c[numberClass] || total)
}

func namesColumns(fields []field) bool {
	return isHeading(fields) && countClasses(fields)[wordClass] > 1
}

// numbersColumns reports whether a first row counts the columns, as in
// ",0,1,2" or "1,2,3,4,5,6,7,8,9".
func numbersColumns(fields []field, drawn bool) bool {
	corner := classify(fields[0]) == emptyClass
	if corner {
		fields = fields[1:]
	}
	count, first := 0, zero
	for _, f := range fields {
		s := wordSymbol(trimCell(f).text)
		if count == 0 && s == one {
			first = one
		}
		if s != first+symbol(count) {
			break
		}
		count++
	}
	return corner && count >= 3 && count == len(fields) || !drawn && count >= 9
}

// labelNames are column names that never stand over a cell.
var labelNames = strings.Fields("class id images index label marks name no number outcome plies result row score target turn value verdict winner #")

// findBoardColumns settles which columns hold the board. Those around them are labels.
func (t *tableSyntax) findBoardColumns(header []field, rows [][]field) {
	columns := make([]classCounts, t.width)
	var all classCounts
	var wholeBoards []int
	for i := range columns {
		whole := 0
		for _, row := range rows {
			class := classify(row[i])
			columns[i][class]++
			all[class]++
			if class != wordClass && (len(row[i].text) >= 9 && (class == runClass || !t.drawn()) && class != numberClass || class == runClass && strings.Contains(row[i].text, "/")) {
				whole++
			}
		}
		name := columnName(header, i)
		if name == "board" || name == "boards" || name == "position" {
			if columns[i][numberClass]+columns[i][wordClass] < len(rows) {
				t.from, t.to, t.runs = i, i+1, true
				return
			}
		}
		if whole > len(rows)/2 && columns[i][runClass]+columns[i][markClass] > 0 {
			wholeBoards = append(wholeBoards, i)
		}
	}
	if len(wholeBoards) == 1 {
		t.from, t.to, t.runs = wholeBoards[0], wholeBoards[0]+1, true
		return
	}

	t.runs = 2*all[runClass] > all[markClass]+all[blankClass] && 2*all[runClass] >= len(rows) && 4*all[runClass] > all[numberClass]
	zeros, others := countZeros(rows)
	letters := all[markClass] > 0 || t.runs
	t.visible = all[blankClass] > all[emptyClass]/2 || !letters && zeros > all[emptyClass]/2
	isLabel := func(i int) bool {
		c, name := columns[i], columnName(header, i)
		switch {
		case c[wordClass] > len(rows)/2, slices.Contains(labelNames, name):
			return true
		case i == 0 && name == "" && len(header) == t.width && columnName(header, 1) != "" && c[numberClass]+c[wordClass] == len(rows):
			return true // the rows are numbered or lettered
		case c[emptyClass] == len(rows):
			return !t.drawn() && (t.visible || t.runs && rows[0][i].text == "" || i == t.to-1 && t.isOneTooWide()) || i == t.to-1 && i > 0 && columns[i-1][wordClass] > len(rows)/2
		}
		return c[numberClass] == len(rows) && !t.drawn() && (letters && others[i] > 0 && t.to-t.from > 3 || t.isOneTooWide() && isIndex(rows, i))
	}
	for t.from, t.to = 0, t.width; t.from < t.to; {
		switch {
		case isLabel(t.to - 1):
			t.to--
		case isLabel(t.from):
			t.from++
		default:
			t.runs = t.runs || t.to-t.from == 1 || t.holdsSpacedRows(rows)
			return
		}
	}
}

func columnName(header []field, i int) string {
	if i >= len(header) {
		return ""
	}
	return strings.ToLower(trimCell(header[i]).text)
}

// isOneTooWide reports whether the board columns are one more than a board has cells.
func (t *tableSyntax) isOneTooWide() bool {
	if t.cells != 0 {
		return t.to-t.from-1 == t.cells
	}
	return squareSide(t.to-t.from-1) != 0
}

// countZeros returns the number of fields that are 0, and for each column the
// number that are not.
func countZeros(rows [][]field) (zeros int, others [mostFields]int) {
	for _, row := range rows {
		for i, f := range row {
			if trimCell(f).text == "0" {
				zeros++
			} else {
				others[i]++
			}
		}
	}
	return zeros, others
}

// isIndex reports whether a column has a number that is no mark.
func isIndex(rows [][]field, column int) bool {
	return slices.ContainsFunc(rows, func(row []field) bool {
		s := wordSymbol(trimCell(row[column]).text)
		return s == noSymbol || s > two
	})
}

// holdsSpacedRows tells the rows of "X  | O |   " from the cells of a drawn
// grid, which are centred and take several lines.
func (t *tableSyntax) holdsSpacedRows(rows [][]field) bool {
	count, offCentre := t.to-t.from, false
	width := len(rows[0][t.from].text)
	if t.ruled || width < 3 || count >= 9 {
		return false
	}
	for _, row := range rows {
		for _, f := range row[t.from:t.to] {
			if len(f.text) < width {
				return false
			}
			offCentre = offCentre || f.text[0] != ' ' || f.text[len(f.text)-1] != ' '
		}
	}
	return offCentre && count == width || t.height == 1
}
