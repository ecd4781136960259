package engine

import "slices"

// Game is a valid set of rules with its geometry worked out. It is immutable
// and safe for concurrent use.
type Game struct {
	rules      Rules
	all        Cells
	lines      []Cells
	lineGroups []lineGroup
	symmetries []Symmetry
	// images[s] takes a set of cells to its image under symmetry s.
	images [symmetryCount]cellMap
}

// lineGroup tests up to 64 lines at once, with a bit for each.
type lineGroup struct {
	all      uint64
	touching cellMap
}

// NewGame returns the game with the given rules, or an error that says what is
// wrong with them.
func NewGame(rules Rules) (*Game, error) {
	if err := rules.validate(); err != nil {
		return nil, err
	}
	g := &Game{rules: rules, all: ^Cells(0) >> (MaxCells - rules.Size())}
	g.findLines()
	g.groupLines()
	g.findSymmetries()
	return g, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Lines returns every set of K cells in a row.
func (g *Game) Lines() []Cells { return slices.Clone(g.lines) }

// Completed returns the lines that mark fills on a board, legal or not.
func (g *Game) Completed(b Board, mark Mark) []Cells {
	var completed []Cells
	own := b.Cells(mark)
	for _, line := range g.lines {
		if own&line == line {
			completed = append(completed, line)
		}
	}
	return completed
}

func (g *Game) findLines() {
	rows, cols, k := g.rules.Rows, g.rules.Cols, g.rules.K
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
			g.lines = append(g.lines, line)
		}
	}
}

func (g *Game) groupLines() {
	for start := 0; start < len(g.lines); start += 64 {
		lines := g.lines[start:min(start+64, len(g.lines))]
		touching := newCellMap(g.rules.Size(), func(cell Cell) (through uint64) {
			for i, line := range lines {
				through |= uint64(line>>cell&1) << i
			}
			return through
		})
		g.lineGroups = append(g.lineGroups, lineGroup{touching.of(g.all), touching})
	}
}

// hasLine reports whether own contains a line: one that no other cell touches.
func (g *Game) hasLine(own Cells) bool {
	for _, group := range g.lineGroups {
		if group.touching.of(g.all&^own) != group.all {
			return true
		}
	}
	return false
}

// linesIn returns the union and the intersection of the lines within own.
func (g *Game) linesIn(own Cells) (union, shared Cells) {
	shared = own
	for _, line := range g.lines {
		if own&line == line {
			union |= line
			shared &= line
		}
	}
	return union, shared
}
