package figure

import (
	"cmp"
	"slices"

	"tictac/engine"
)

// overshoot is how far a line runs past the centres of its end cells.
const overshoot = 36

// ownLines draws the lines that the style's mark fills, or fills but for one cell.
func (b *boardPainter) ownLines(look style, lines []engine.Cells) {
	for _, line := range lines {
		if (line & b.marks[look.mark]).Len() >= line.Len()-1 {
			b.add(outline{look, b.strike(nil, line)})
		}
	}
}

// countedLines are broad and pale, like a highlighter's, so that they are not taken for the grid.
func (b *boardPainter) countedLines() {
	for mark, lines := range b.Counted {
		for _, line := range lines {
			look := style{class: "counted", stroke: tinted, width: 20, opacity: 0.3, mark: engine.Mark(mark)}
			b.add(outline{look, b.strike(nil, line)})
		}
	}
}

// strike adds a stroke through a line's cells to a path. It breaks off at a note, so as not to cross the text.
func (b *boardPainter) strike(p path, line engine.Cells) path {
	cells := slices.Collect(line.All())
	first, last := b.centre(cells[0]), b.centre(cells[len(cells)-1])
	dx, dy := cmp.Compare(last.x, first.x), cmp.Compare(last.y, first.y)
	along := func(distance int) point { return first.plus(dx*distance, dy*distance) }
	stroke := func(from, to int) {
		if from < to {
			p = p.line(along(from), along(to))
		}
	}
	const clearance = noteReach + 4
	from := -overshoot
	for i, cell := range cells {
		if b.noted.Has(cell) {
			stroke(from, i*unit-clearance)
			from = i*unit + clearance
		}
	}
	stroke(from, (len(cells)-1)*unit+overshoot)
	return p
}
