package notation

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// piece is the cells of one line, or of one list in code: a board or a row of one.
type piece struct {
	line  line
	cells []cell
	label string
	// rows is how many rows of equal width the cells make, and index the [ordinal] that stands before them.
	rows, index int
	// kind is set for a line that the form knows to hold no cells.
	kind Aside
	// fault is the first thing wrong with the cells, or nil.
	fault *fault
	end   ending
	// A certain piece is a board or an error, whatever words it has. Slashed rows cannot be a list of
	// boards, dressed cells have spaces or quotes around them, and a ruled row comes after a border.
	certain, slashed, dressed, ruled bool
}

// ending says how sure it is where a piece's last cell is.
type ending uint8

const (
	closed ending = iota
	open          // spaces are cells, and an editor may have added or removed some
	noted         // spaces are cells, and more of them may lead up to a note
)

type cell struct {
	symbol symbol
	offset int32
}

type fault struct {
	line   line
	offset int
	cause  string
}

const (
	nowhere      = -1 // the offset of what has no column
	tooManyCells = "far too many cells for one board"
	notAMark     = "%.40q is not X, O or a blank"
)

func (p *piece) reset(l line) { *p = piece{line: l, cells: p.cells[:0], rows: 1} }

func (p *piece) fail(offset int, cause string) {
	if p.fault == nil {
		p.fault = &fault{p.line, offset, cause}
	}
}

func (p *piece) add(s symbol, f field) {
	if s == noSymbol && p.fault == nil {
		p.fail(f.offset, fmt.Sprintf(notAMark, p.line.written(f)))
	}
	if len(p.cells) == mostFields {
		p.fail(nowhere, tooManyCells)
		return
	}
	p.cells = append(p.cells, cell{s, int32(f.offset)})
}

// addChars adds a cell for each character. Beside zeros, hyphens that all come before a 1 are minus signs.
func (p *piece) addChars(f field) {
	signed := startsWithAny(f.text, "-01") && only(strings.ReplaceAll(f.text, "-1", ""), "01")
	for i := 0; i < min(len(f.text), mostFields+1); i++ {
		switch s := charSymbols[f.text[i]]; {
		case signed && s == hyphen:
			i++
			p.add(minusOne, f.slice(i, i+1))
		case s == noSymbol || len(p.cells) == mostFields:
			p.add(s, f.slice(i, i+1))
		default: // the same, without a call
			p.cells = append(p.cells, cell{s, int32(f.offset + i)})
		}
	}
}

// addWord adds a field that holds one cell.
func (p *piece) addWord(f field) { p.add(wordSymbol(f.cell().text), f.cell()) }

// marked returns the number of cells without the spaces at the end.
func (p *piece) marked() int {
	width := len(p.cells)
	for width > 0 && (p.cells[width-1].symbol == space || p.cells[width-1].symbol == emptyField) {
		width--
	}
	return width
}

func (p *piece) isBlank() bool { return p.marked() == 0 && p.fault == nil }

func (p *piece) symbols() (set symbolSet) {
	for _, c := range p.cells {
		set |= setOf(c.symbol)
	}
	return set
}

// endOffset returns the place of the first cell too many, or where the first missing one belongs.
func endOffset(cells []cell, width int) int {
	switch last := len(cells) - 1; {
	case last >= width:
		return int(cells[width].offset)
	case last >= 0 && cells[last].offset != nowhere:
		return int(cells[last].offset) + 1
	}
	return nowhere
}

// dueWidth returns the width to hold rows against. It matters only for which row is blamed.
func dueWidth(widths []int) int { return widths[max(slices.Index(widths, len(widths)), 0)] }

func wrongRow(index, width, cols int) string {
	fault := map[bool]string{false: "short", true: "long"}[width > cols]
	return fmt.Sprintf("row %d is too %s: it has %s, not %d", index+1, fault, words.Count(width, "cell"), cols)
}
