package engine

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"
	"unicode/utf8"
)

// cellSymbols has the symbol of each [Mark].
const cellSymbols = ".OX"

// Parse reads a board in the form that [Game.Format] writes: rows of X, O and
// "." joined by "/". Anything else is an error that names the cause.
func (g *Game) Parse(text string) (Board, error) {
	return g.parseRows(strings.Split(text, "/"))
}

func (g *Game) parseRows(rows []string) (Board, error) {
	if err := g.check(); err != nil {
		return Board{}, err
	}
	if len(rows) != g.rules.Rows {
		return Board{}, fmt.Errorf("the number of rows is %d, not %d", len(rows), g.rules.Rows)
	}
	var b Board
	for r, row := range rows {
		if n := utf8.RuneCountInString(row); n != g.rules.Cols {
			return Board{}, fmt.Errorf("the number of cells in row %d is %d, not %d", r+1, n, g.rules.Cols)
		}
		for c, char := range []rune(row) {
			index := strings.IndexRune(cellSymbols, char)
			if index < 0 {
				return Board{}, fmt.Errorf("%q in row %d, column %d is not X, O or a dot", char, r+1, c+1)
			}
			b = b.With(Cell(r*g.rules.Cols+c), Mark(index))
		}
	}
	return b, nil
}

// Format returns a board's rows joined by "/", as in "XO./.../.OX".
func (g *Game) Format(b Board) string {
	var buffer [MaxCells]byte
	cells := g.AppendCells(buffer[:0], b, '.')
	text := make([]byte, 0, len(cells)+g.rules.Rows)
	for start := 0; start < len(cells); start += g.rules.Cols {
		if start > 0 {
			text = append(text, '/')
		}
		text = append(text, cells[start:start+g.rules.Cols]...)
	}
	return string(text)
}

// AppendCells appends a board's cells to dst in reading order, one byte each,
// with blank for an empty cell.
func (g *Game) AppendCells(dst []byte, b Board, blank byte) []byte {
	left, o, x := g.rules.Size(), b.o, b.x
	for ; left >= 8; left, o, x = left-8, o>>8, x>>8 {
		dst = binary.LittleEndian.AppendUint64(dst, spread(o)*'O'+spread(x)*'X'+spread(^(o|x))*uint64(blank))
	}
	chars := [4]byte{blank, 'O', 'X'}
	for ; left > 0; left, o, x = left-1, o>>1, x>>1 {
		dst = append(dst, chars[o&1|x&1<<1])
	}
	return dst
}

// spread turns the first eight cells of a set into eight bytes of 0 or 1. The
// product's copies of the first seven lie seven bits apart, so none overlap.
func spread(cells Cells) uint64 {
	return uint64(cells&0x7f*0x0002040810204081&0x0101010101010101 | cells&0x80<<49)
}

// MarshalText writes a board's cells in reading order, as far as its last mark, as in "XO..X". It is for
// storing and sending boards: the text does not say how long a row is.
func (b Board) MarshalText() ([]byte, error) {
	text := make([]byte, bits.Len64(uint64(b.o|b.x)))
	for cell := range text {
		text[cell] = cellSymbols[b.At(Cell(cell))]
	}
	return text, nil
}

// UnmarshalText reads what [Board.MarshalText] wrote.
func (b *Board) UnmarshalText(text []byte) error {
	var read Board
	for cell, char := range text {
		mark := strings.IndexByte(cellSymbols, char)
		if mark < 0 || cell == MaxCells {
			return fmt.Errorf("a board is at most %d cells, each of them X, O or a dot", MaxCells)
		}
		read = read.With(Cell(cell), Mark(mark))
	}
	*b = read
	return nil
}
