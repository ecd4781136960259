package geometry

// Symmetry is a way to turn or flip a board onto itself.
type Symmetry uint8

// The symmetries of a square, numbered as package engine numbers them.
const (
	Identity Symmetry = iota
	Rotate90
	Rotate180
	Rotate270
	FlipLeftRight
	FlipTopBottom
	FlipDiagonal
	FlipAntidiagonal
	SymmetryCount
)

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry {
	if s == Rotate90 || s == Rotate270 {
		return Rotate90 + Rotate270 - s
	}
	return s
}

// Image returns the image of some of the grid's cells under one of its symmetries.
func (g *Grid) Image(cells Cells, s Symmetry) Cells { return Cells(g.images[s].Of(cells)) }

// Images returns the map behind Image, for a loop that keeps to one symmetry.
func (g *Grid) Images(s Symmetry) CellMap { return g.images[s] }

func (g *Grid) findSymmetries(rows, cols int) {
	g.Symmetries = []Symmetry{Identity, Rotate180, FlipLeftRight, FlipTopBottom}
	if rows == cols {
		g.Symmetries = []Symmetry{
			Identity, Rotate90, Rotate180, Rotate270, FlipLeftRight, FlipTopBottom, FlipDiagonal, FlipAntidiagonal,
		}
	}
	for _, s := range g.Symmetries {
		g.images[s] = newCellMap(rows*cols, func(cell int) uint64 {
			row, col := cell/cols, cell%cols
			fromBottom, fromRight := rows-1-row, cols-1-col
			to := [SymmetryCount][2]int{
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
