package notation

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

type pieceKind uint8

const (
	cellsPiece   pieceKind = iota // a board, or one row of a board
	gapPiece                      // an empty line, or the end of a list in code
	rulePiece                     // a drawn line between rows
	prosePiece                    // a title, a caption or a closing line
	commentPiece                  // words that may stand anywhere
	countPiece                    // a number alone
)

// piece is what a syntax makes of a line, or of a list in code. A syntax reuses
// one piece, so whoever keeps it needs a copy.
type piece struct {
	kind  pieceKind
	line  line
	cells []cell
	// rows holds the number of cells in each row.
	rows []int
	// damage is the first thing wrong with the cells.
	damage *Error
	label  string
	count  int
	// loose is set when spaces are cells, so an editor may have added or
	// removed some at the end.
	loose bool
	// slashed is set when the rows cannot be a list of boards.
	slashed bool
	// dressed is set when a plain line has spaces or quotes that are not cells.
	dressed bool
	// ruled is set when a drawn line comes before the piece.
	ruled bool
}

type cell struct {
	symbol symbol
	offset int32
}

func (p *piece) reset(l line) {
	*p = piece{line: l, cells: p.cells[:0], rows: p.rows[:0]}
}

func (p *piece) copyFrom(other *piece) {
	cells, rows := append(p.cells[:0], other.cells...), append(p.rows[:0], other.rows...)
	*p = *other
	p.cells, p.rows = cells, rows
}

func (p *piece) fail(offset int, cause string) {
	if p.damage == nil {
		p.damage = p.line.damage(offset, cause)
	}
}

func (p *piece) startRow() { p.rows = append(p.rows, 0) }

func (p *piece) add(s symbol, offset int) {
	if len(p.cells) == mostFields {
		p.fail(nowhere, "far too many cells for one board")
		return
	}
	p.cells = append(p.cells, cell{s, int32(offset)})
	p.rows[len(p.rows)-1]++
}

// addChars adds a cell for each character.
func (p *piece) addChars(f field) {
	// Beside zeros, hyphens that all come before a 1 are minus signs.
	signed := strings.Contains(f.text, "-1") && strings.Count(f.text, "-") == strings.Count(f.text, "-1") && strings.Trim(f.text, "-01") == "" &&
		(strings.Contains(f.text, "0") || !strings.Contains(f.text, "--"))
	for i := 0; i < min(len(f.text), mostFields+1); i++ {
		s := charSymbols[f.text[i]]
		if s == noSymbol && p.damage == nil {
			r, _ := utf8.DecodeRuneInString(p.line.raw[p.line.find(f.offset+i).raw:])
			p.fail(f.offset+i, notAMark(string(r)))
		}
		if signed && s == hyphen {
			s = minusOne
			i++
		}
		p.add(s, f.offset+i)
	}
}

// addWord adds a field that holds one cell.
func (p *piece) addWord(f field) {
	f = trimCell(f)
	s := wordSymbol(f.text)
	if s == noSymbol && p.damage == nil {
		p.fail(f.offset, notAMark(p.line.written(f)))
	}
	p.add(s, f.offset)
}

// trimCell takes the spaces and any Markdown emphasis off a cell.
func trimCell(f field) field {
	f = f.trim(spaces)
	if inner := f.trim("*"); inner.text != "" {
		return inner
	}
	return f
}

func notAMark(written string) string {
	return fmt.Sprintf("%q is not X, O or a blank", Shorten(written))
}

// markedWidth returns the number of cells without the spaces at the end.
func (p *piece) markedWidth() int {
	width := len(p.cells)
	for p.loose && width > 0 && p.cells[width-1].symbol == space {
		width--
	}
	return width
}

// resize gives a piece of one row that many cells, by adding or dropping spaces.
func (p *piece) resize(width int) {
	for len(p.cells) < width {
		p.cells = append(p.cells, cell{space, nowhere})
	}
	p.cells, p.rows[0] = p.cells[:width], width
}

// isBlank reports whether a piece has nothing to see in its cells.
func (p *piece) isBlank() bool {
	for _, c := range p.cells {
		if c.symbol != space && c.symbol != emptyField {
			return false
		}
	}
	return p.damage == nil
}
