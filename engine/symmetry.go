package engine

import "slices"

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

func (s Symmetry) inverse() Symmetry {
	if s == Rotate90 || s == Rotate270 {
		return Rotate90 + Rotate270 - s
	}
	return s
}

// Symmetries returns the symmetries of the game's board, Identity first.
func (g *Game) Symmetries() []Symmetry { return slices.Clone(g.symmetries) }

// Image returns a board turned or flipped. It panics if s is not one of
// [Game.Symmetries].
func (g *Game) Image(b Board, s Symmetry) Board {
	if s >= symmetryCount || g.images[s] == nil {
		panic("engine: the board does not have this symmetry")
	}
	return Board{o: g.imageOf(b.o&g.all, s), x: g.imageOf(b.x&g.all, s)}
}

// Canonical returns the image of a board whose text sorts first, and the first
// symmetry that gives it.
func (g *Game) Canonical(b Board) (Board, Symmetry) {
	least, by := b, Identity
	o, x := b.o&g.all, b.x&g.all
	for _, s := range g.symmetries[1:] {
		if image := (Board{o: g.imageOf(o, s), x: g.imageOf(x, s)}); image.before(least) {
			least, by = image, s
		}
	}
	return least, by
}

func (g *Game) imageOf(cells Cells, s Symmetry) Cells { return Cells(g.images[s].of(cells)) }

func (g *Game) findSymmetries() {
	rows, cols := g.rules.Rows, g.rules.Cols
	g.symmetries = []Symmetry{Identity, Rotate180, FlipLeftRight, FlipTopBottom}
	if rows == cols {
		g.symmetries = []Symmetry{Identity, Rotate90, Rotate180, Rotate270, FlipLeftRight, FlipTopBottom, FlipDiagonal, FlipAntidiagonal}
	}
	for _, s := range g.symmetries {
		g.images[s] = newCellMap(rows*cols, func(cell Cell) uint64 {
			row, col := int(cell)/cols, int(cell)%cols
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
			return 1 << (to[0]*cols + to[1])
		})
	}
}
