package lists

import (
	"math/bits"

	"tictac/engine"
)

// boardSet is a set of boards of at most 16 cells. It has a bit for every
// filling, found by reading the board as a number in base 3: 5.4 MB at most.
// The first cell is the highest digit, so a sorted list goes through it in order.
type boardSet struct {
	words []uint64
	// unused is the number of bits that a board leaves free in a uint16.
	unused int
}

// ternary is [baseThree] for one byte.
var ternary = func() (values [256]uint32) {
	for b := 1; b < len(values); b++ {
		values[b] = 3*values[b>>1] + uint32(b&1)
	}
	return values
}()

func fillings(cells int) int {
	count := 1
	for range cells {
		count *= 3
	}
	return count
}

func newBoardSet(game *engine.Game) boardSet {
	cells := game.Rules().Size()
	return boardSet{make([]uint64, fillings(cells)/64+1), 16 - cells}
}

// baseThree reads the bits of a set of cells as digits in base 3.
func baseThree(cells uint16) uint64 {
	const eightDigits = 6561 // 3 to the power of 8
	return uint64(ternary[cells&0xff] + eightDigits*ternary[cells>>8])
}

func (s boardSet) place(b engine.Board) (word, bit uint64) {
	p := pack(b)
	index := baseThree(bits.Reverse16(p.o)>>s.unused) + 2*baseThree(bits.Reverse16(p.x)>>s.unused)
	return index / 64, 1 << (index % 64)
}

func (s boardSet) has(b engine.Board) bool {
	word, bit := s.place(b)
	return s.words[word]&bit != 0
}

// add reports whether the board is new to the set.
func (s boardSet) add(b engine.Board) bool {
	word, bit := s.place(b)
	isNew := s.words[word]&bit == 0
	s.words[word] |= bit
	return isNew
}

func (s boardSet) len() (count int) {
	for _, word := range s.words {
		count += bits.OnesCount64(word)
	}
	return count
}

// packed is a board of at most 16 cells in four bytes.
type packed struct{ o, x uint16 }

func pack(b engine.Board) packed {
	return packed{uint16(b.Cells(engine.O)), uint16(b.Cells(engine.X))}
}

func (p packed) board() engine.Board { return engine.NewBoard(engine.Cells(p.o), engine.Cells(p.x)) }
