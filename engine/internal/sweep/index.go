package sweep

import (
	"math/bits"

	"tictac/engine/internal/geometry"
)

// index numbers the boards of a small game densely, without hashing.
//
// The first player's cells are turned to the least of their images, a layout.
// Each layout has a block of numbers for either player to move. Within a block,
// the second player's cells, turned likewise, are ranked among the free cells:
//
//	first player   X . . X . . . . .
//	second player  . O . . . O . . .
//	packed           1 0   0 1 0 0 0   ranked among the 7-bit words with two 1s
type index struct {
	grid *geometry.Grid
	// layouts[n] are the layouts of n marks.
	layouts [][]uint16
	// blocks gives each set of the first player's cells its block with the first
	// player to move. The block with the second to move follows that one.
	blocks []block
	// words[n] are the words with n bits set, in rising order, and ranks gives
	// each word its place there. Shorter words come first, so one ranking serves
	// every number of free cells.
	words [][]uint16
	ranks []uint16
	// blockSizes[n] is the size of a block of boards with n marks.
	blockSizes [MaxCells + 2]uint32
	// packed[free][cells] is a byte of cells with all but the free ones cut out.
	packed [256][256]uint8
	size   int
}

type block struct {
	start uint32
	// symmetry turns a board to its layout, which leaves the free cells.
	free     uint16
	symmetry geometry.Symmetry
	numbered bool
}

// indexBytes bounds the memory of an index: for each set of cells a block, a
// word, a rank and a layout.
func indexBytes(g *geometry.Grid) int { return 14<<g.Size() + len(index{}.packed)*256 }

func newIndex(g *geometry.Grid) *index {
	size := g.Size()
	x := &index{grid: g, blocks: make([]block, 1<<size)}
	x.rankWords()
	x.packBytes()
	for marks := range size + 1 {
		x.blockSizes[marks] = uint32(choose(size-(marks+1)/2, marks/2))
	}
	for marks := range (size+1)/2 + 1 {
		x.layouts = append(x.layouts, x.numberLayouts(marks))
	}
	return x
}

func (x *index) rankWords() {
	size := x.grid.Size()
	x.words, x.ranks = make([][]uint16, size+1), make([]uint16, 1<<size)
	for n := range x.words {
		x.words[n] = make([]uint16, 0, choose(size, n))
	}
	for word := range x.ranks {
		sameCount := &x.words[bits.OnesCount(uint(word))]
		x.ranks[word] = uint16(len(*sameCount))
		*sameCount = append(*sameCount, uint16(word))
	}
}

func (x *index) packBytes() {
	for free := 1; free < 256; free++ {
		lowest := free & -free
		rest := free &^ lowest
		for cells, more := rest, true; more; cells, more = (cells-1)&rest, cells != 0 {
			x.packed[free][cells] = x.packed[rest][cells] << 1
			x.packed[free][cells|lowest] = x.packed[rest][cells]<<1 | 1
		}
	}
}

// numberLayouts finds the layouts with a count of marks and gives them blocks.
func (x *index) numberLayouts(marks int) (layouts []uint16) {
	for _, layout := range x.words[marks] {
		if x.blocks[layout].numbered {
			continue // an image of an earlier layout
		}
		layouts = append(layouts, layout)
		b := block{start: uint32(x.size), free: uint16(x.grid.All) &^ layout, numbered: true}
		// Identity comes last, so that it is the one a layout keeps.
		for i := len(x.grid.Symmetries) - 1; i >= 0; i-- {
			s := x.grid.Symmetries[i]
			b.symmetry = s.Inverse()
			x.blocks[x.grid.Image(geometry.Cells(layout), s)] = b
		}
		x.size += int(x.blockSizes[2*marks])
		if marks > 0 {
			x.size += int(x.blockSizes[2*marks-1])
		}
	}
	return layouts
}

// blockOf returns the block of the boards with a total of marks on which the
// first player has the given cells.
func (x *index) blockOf(first geometry.Cells, marks int) block {
	b := x.blocks[first]
	if marks&1 != 0 {
		b.start += x.blockSizes[marks+1]
	}
	return b
}

// number returns the number of the board in a block on which the second player
// has the given cells, already turned by the block's symmetry.
func (x *index) number(b block, second geometry.Cells) uint32 {
	low, high := uint8(b.free), uint8(b.free>>8)
	word := uint(x.packed[low][uint8(second)]) | uint(x.packed[high][uint8(second>>8)])<<bits.OnesCount8(low)
	return b.start + uint32(x.ranks[word])
}

func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}
