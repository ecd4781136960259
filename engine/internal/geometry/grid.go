package geometry

import "slices"

// Grid is a board's shape. Nothing changes it once it is made.
type Grid struct {
	// All is the set of the board's cells.
	All Cells
	// Lines are the sets of k cells in a row.
	Lines []Cells
	// LinesByRow are the same lines, with those along one row, column or diagonal together and in order.
	LinesByRow []Cells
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
		stride := step.down*cols + step.right
		var from [MaxCells]Cells
		for start := range rows * cols {
			lastRow, lastCol := start/cols+(k-1)*step.down, start%cols+(k-1)*step.right
			if lastRow >= rows || lastCol < 0 || lastCol >= cols {
				continue
			}
			for i := range k {
				from[start] |= 1 << (start + i*stride)
			}
			g.Lines = append(g.Lines, from[start])
		}
		for first := range from {
			for start := first; from[start] != 0; start += stride {
				g.LinesByRow = append(g.LinesByRow, from[start])
				from[start] = 0
			}
		}
	}
}

// Avoiding returns the lines that avoid some cells, and their union. It reuses a
// buffer, which may be the lines themselves.
func Avoiding(buffer, lines []Cells, cells Cells) (kept []Cells, span Cells) {
	kept = slices.Grow(buffer[:0], len(lines))[:len(lines)]
	count := 0
	for _, line := range lines {
		// Written so that it compiles without branches, which would often be mispredicted.
		kept[count] = line
		if line&cells != 0 {
			line = 0
		}
		span |= line
		if line != 0 {
			count++
		}
	}
	return kept[:count], span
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
