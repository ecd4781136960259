package geometry

// Grid is a board's shape. Nothing changes it once it is made.
type Grid struct {
	// All is the set of the board's cells.
	All Cells
	// Lines are the sets of k cells in a row.
	Lines []Cells
	// Symmetries are those of the board, Identity first.
	Symmetries []Symmetry

	lineGroups []lineGroup
	// images[s] takes a set of cells to its image under symmetry s.
	images [SymmetryCount]CellMap
}

// lineGroup tests up to 64 lines at once, with a bit for each.
type lineGroup struct {
	all      uint64
	touching CellMap
}

// NewGrid returns the grid of rows by cols cells, at most MaxCells, with lines of k.
func NewGrid(rows, cols, k int) *Grid {
	g := &Grid{All: ^Cells(0) >> (MaxCells - rows*cols)}
	g.findLines(rows, cols, k)
	g.groupLines()
	g.findSymmetries(rows, cols)
	return g
}

// Size returns the number of cells.
func (g *Grid) Size() int { return g.All.Len() }

func (g *Grid) findLines(rows, cols, k int) {
	for _, step := range [...]struct{ down, right int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for start := range rows * cols {
			lastRow, lastCol := start/cols+(k-1)*step.down, start%cols+(k-1)*step.right
			if lastRow >= rows || lastCol < 0 || lastCol >= cols {
				continue
			}
			var line Cells
			for i := range k {
				line |= 1 << (start + i*(step.down*cols+step.right))
			}
			g.Lines = append(g.Lines, line)
		}
	}
}

func (g *Grid) groupLines() {
	for start := 0; start < len(g.Lines); start += 64 {
		lines := g.Lines[start:min(start+64, len(g.Lines))]
		touching := newCellMap(g.Size(), func(cell int) (through uint64) {
			for i, line := range lines {
				through |= uint64(line>>cell&1) << i
			}
			return through
		})
		g.lineGroups = append(g.lineGroups, lineGroup{touching.Of(g.All), touching})
	}
}

// HasLine reports whether own contains a line: one that no other cell touches.
func (g *Grid) HasLine(own Cells) bool {
	for _, group := range g.lineGroups {
		if group.touching.Of(g.All&^own) != group.all {
			return true
		}
	}
	return false
}

// LinesIn returns the union and the intersection of the lines within own.
func (g *Grid) LinesIn(own Cells) (union, shared Cells) {
	shared = own
	for _, line := range g.Lines {
		if own&line == line {
			union |= line
			shared &= line
		}
	}
	return union, shared
}
