package notation

import "strings"

// piece is the cells of one line, or of one list in code: a board or a row of one.
type piece struct {
	line  line
	cells []cell
	// rows holds the number of cells in each row.
	rows  []int
	label string
	// kind is set for a line that the form knows to hold no cells.
	kind Aside
	// fault is the first thing wrong with the cells, or nil.
	fault *fault
	// index is the [ordinal] of the number or letter before the cells.
	index int
	end   ending
	// certain is set when the line is a board or an error, whatever words it has.
	certain bool
	// slashed rows cannot be a list of boards, dressed cells have spaces or quotes
	// around them, and a ruled row comes after a border.
	slashed, dressed, ruled bool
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

// fault is a cause at a place. Without a cause, the place holds no cell.
type fault struct {
	line  line
	at    field
	cause string
}

// nowhere is the offset of what has no column.
const nowhere = -1

func (p *piece) reset(l line) { *p = piece{line: l, cells: p.cells[:0], rows: p.rows[:0]} }

func (p *piece) isSound() bool { return p.fault == nil }

func (p *piece) fail(offset int, cause string) {
	if p.isSound() {
		p.fault = &fault{p.line, field{offset: offset}, cause}
	}
}

func (p *piece) startRow() { p.rows = append(p.rows, 0) }

const tooManyCells = "far too many cells for one board"

func (p *piece) add(s symbol, f field) {
	if s == noSymbol && p.isSound() {
		p.fault = &fault{line: p.line, at: f}
	}
	if len(p.cells) == mostFields {
		p.fail(nowhere, tooManyCells)
		return
	}
	p.cells = append(p.cells, cell{s, int32(f.offset)})
	p.rows[len(p.rows)-1]++
}

// addChars adds a cell for each character.
func (p *piece) addChars(f field) {
	// Beside zeros, hyphens that all come before a 1 are minus signs.
	signed := strings.Contains(f.text, "-1") && only(strings.ReplaceAll(f.text, "-1", ""), "01")
	for i := 0; i < min(len(f.text), mostFields+1); i++ {
		switch s := charSymbols[f.text[i]]; {
		case signed && s == hyphen:
			i++
			p.add(minusOne, f.slice(i, i+1))
		case s == noSymbol || len(p.cells) == mostFields:
			p.add(s, f.slice(i, i+1))
		default: // the same, for speed
			p.cells = append(p.cells, cell{s, int32(f.offset + i)})
			p.rows[len(p.rows)-1]++
		}
	}
}

// addWord adds a field that holds one cell.
func (p *piece) addWord(f field) {
	f = trimCell(f)
	p.add(wordSymbol(f.text), f)
}

// trimCell takes the spaces off a cell, and any Markdown emphasis, box or floor, as in "**X**", "[X" and "_X_".
func trimCell(f field) field {
	if f = f.trim(spaces); len(f.text) > 2 && f.text[0] == f.text[len(f.text)-1] && startsWithAny(f.text, "*_") {
		return f.trim(f.text[:1]).trim(spaces)
	}
	return f.trim("[ ")
}

// marked returns the number of cells without the spaces at the end.
func (p *piece) marked() int {
	width := len(p.cells)
	for width > 0 && (p.cells[width-1].symbol == space || p.cells[width-1].symbol == emptyField) {
		width--
	}
	return width
}

func (p *piece) symbols() (set symbolSet) {
	for _, c := range p.cells {
		set |= setOf(c.symbol)
	}
	return set
}

// isBlank reports whether a piece has nothing to see in its cells.
func (p *piece) isBlank() bool { return p.marked() == 0 && p.isSound() }

// resize gives a piece of one row that many cells, by adding or dropping spaces.
func (p *piece) resize(width int) {
	for len(p.cells) < width {
		p.cells = append(p.cells, cell{space, nowhere})
	}
	p.cells, p.rows[0] = p.cells[:width], width
}
