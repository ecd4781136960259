package engine

import (
	"slices"

	"tictac/engine/internal/geometry"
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
	if s >= symmetryCount || g.grid.Images(geometry.Symmetry(s)) == nil {
		panic("engine: the board does not have this symmetry")
	}
	return Board{o: g.imageOf(b.o&g.all(), s), x: g.imageOf(b.x&g.all(), s)}
}

// Canonical returns the image of a board whose text sorts first, and the first
// symmetry that gives it.
func (g *Game) Canonical(b Board) (Board, Symmetry) {
	least, by := b, Identity
	o, x := b.o&g.all(), b.x&g.all()
	for _, s := range g.symmetries[1:] {
		if image := (Board{o: g.imageOf(o, s), x: g.imageOf(x, s)}); image.before(least) {
			least, by = image, s
		}
	}
	return least, by
}

func (g *Game) imageOf(cells Cells, s Symmetry) Cells {
	return Cells(g.grid.Image(geometry.Cells(cells), geometry.Symmetry(s)))
}
