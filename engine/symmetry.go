package engine

import (
	"math/bits"
	"slices"
)

// Symmetry is a way to turn or flip a board onto itself.
type Symmetry uint8

// The eight symmetries of a square. Other rectangles have Identity, Rotate180,
// FlipLeftRight and FlipTopBottom.
const (
	Identity         Symmetry = iota
	Rotate90                  // a quarter turn clockwise
	Rotate180                 // a half turn
	Rotate270                 // three quarter turns clockwise
	FlipLeftRight             // swaps the left and right columns
	FlipTopBottom             // swaps the top and bottom rows
	FlipDiagonal              // keeps the top left and bottom right corners
	FlipAntidiagonal          // keeps the top right and bottom left corners
	symmetryCount
)

var symmetryNames = [symmetryCount]string{
	"identity", "rotate 90°", "rotate 180°", "rotate 270°",
	"reflect left to right", "reflect top to bottom",
	"reflect in the main diagonal", "reflect in the other diagonal",
}

// String names the symmetry, as in "rotate 90°".
func (s Symmetry) String() string {
	if s >= symmetryCount {
		return ""
	}
	return symmetryNames[s]
}

// Symmetries returns the symmetries of the game's board, Identity first.
func (g *Game) Symmetries() []Symmetry { return slices.Clone(g.symmetries) }

// Image returns a board turned or flipped. It panics if s is not one of
// [Game.Symmetries].
func (g *Game) Image(b Board, s Symmetry) Board {
	if s >= symmetryCount || g.moved[s] == nil {
		panic("engine: the board does not have this symmetry")
	}
	return Board{o: g.imageOf(b.o, s), x: g.imageOf(b.x, s)}
}

// Canonical returns the image of a board whose text sorts first, and the first
// symmetry that gives it.
func (g *Game) Canonical(b Board) (Board, Symmetry) {
	least, by := b, Identity
	for _, s := range g.symmetries[1:] {
		if image := g.Image(b, s); image.Compare(least) < 0 {
			least, by = image, s
		}
	}
	return least, by
}

func (g *Game) imageOf(cells Cells, s Symmetry) (image Cells) {
	moved := g.moved[s]
	for rest := uint64(cells & g.all); rest != 0; rest &= rest - 1 {
		image |= 1 << moved[bits.TrailingZeros64(rest)]
	}
	return image
}

func (g *Game) findSymmetries() {
	rows, cols := g.rules.Rows, g.rules.Cols
	g.symmetries = []Symmetry{Identity, Rotate180, FlipLeftRight, FlipTopBottom}
	if rows == cols {
		g.symmetries = []Symmetry{Identity, Rotate90, Rotate180, Rotate270, FlipLeftRight, FlipTopBottom, FlipDiagonal, FlipAntidiagonal}
	}
	for _, s := range g.symmetries {
		g.moved[s] = make([]uint8, rows*cols)
		for cell := range rows * cols {
			row, col := cell/cols, cell%cols
			fromBottom, fromRight := rows-1-row, cols-1-col
			to := [symmetryCount][2]int{
				Identity:         {row, col},
				Rotate90:         {col, fromBottom},
				Rotate180:        {fromBottom, fromRight},
				Rotate270:        {fromRight, row},
				FlipLeftRight:    {row, fromRight},
				FlipTopBottom:    {fromBottom, col},
				FlipDiagonal:     {col, row},
				FlipAntidiagonal: {fromRight, fromBottom},
			}[s]
			g.moved[s][cell] = uint8(to[0]*cols + to[1])
		}
	}
}
