package figure

import (
	"strconv"
	"strings"

	"tictac/engine"
)

// unit is the side of a cell, in the drawing's own coordinates.
const unit = 100

// Drawing is a board and what to show on it.
type Drawing struct {
	// Board has its rows joined by "/".
	Board string
	// Completed lines are drawn solid, and Threats dotted.
	Completed, Threats []engine.Cells
	// Counted holds, for each mark, lines to shade in its colour. They are clear only for one mark at a time.
	Counted [engine.X + 1][]engine.Cells
	// Faulty cells are boxed with dashes, Focus cells shaded, and Better cells starred.
	Faulty, Focus, Better engine.Cells
	// Fresh marks are drawn apart, so that a style sheet can show them being written.
	Fresh engine.Cells
	// Numbers are written in the corners of cells, to show an order of moves.
	Numbers []engine.Cell
	Notes   []Note
	// Pairs are joined by a line, and both cells of a pair bear its [PairName].
	Pairs [][2]engine.Cell
	// NamedAfter, if set, holds all of Pairs and gives them its numbers, so that they keep their names as others go.
	NamedAfter [][2]engine.Cell
}

// Note is one or two short lines of text in an empty cell.
type Note struct {
	Cell        engine.Cell
	Main, Below string
	// Tint is the mark whose colour the note takes.
	Tint   engine.Mark
	Strong bool
}

// Size returns the board's rows and columns.
func (d Drawing) Size() (rows, cols int) {
	rows = strings.Count(d.Board, "/") + 1
	return rows, (len(d.Board)+1)/rows - 1
}

// Picture returns the drawing as a picture of its own, named after its board.
func (d Drawing) Picture(title string) Picture {
	const cellPixels = 160.0
	rows, cols := d.Size()
	return Picture{
		Name: FileName("", d.Board), Title: title,
		Width: cols * unit, Height: rows * unit, Zoom: cellPixels / unit, shapes: d.shapes(fullSize),
	}
}

// Inline returns the drawing as an element that the page's style sheet colours.
func (d Drawing) Inline(cellPixels int) string {
	rows, cols := d.Size()
	p := Picture{Width: cols * unit, Height: rows * unit, Zoom: float64(cellPixels) / unit, shapes: d.shapes(fullSize)}
	return p.Inline("figure")
}

var fileSpelling = strings.NewReplacer("/", "-", ".", "_")

// FileName names a picture of some kind, or of none, about a board: "tictac-images-OX_-___-___".
func FileName(kind, board string) string {
	if kind != "" {
		kind += "-"
	}
	return "tictac-" + kind + fileSpelling.Replace(board)
}

// miniature draws the board with its top left at a point, and cells of the given side.
func (d Drawing) miniature(at point, cell int) shape {
	return group{at: at, scale: float64(cell) / unit, shapes: d.shapes(small)}
}

// weights are the widths of a board's lines, which must be heavier when it is drawn small.
type weights struct{ grid, mark, completed, threat float64 }

var (
	fullSize = weights{grid: 2, mark: 9, completed: 5, threat: 3}
	small    = weights{grid: 4, mark: 11, completed: 7, threat: 5}
)

var (
	focusStyle  = style{class: "focus", fill: highlight}
	faultyStyle = style{class: "faulty", fill: paleCrimson, stroke: crimson, width: 2, dash: [2]int{5, 5}}
	betterStyle = style{class: "better", fill: green}
	numberStyle = style{class: "number", fill: ink, size: 22}
	noteStyle   = style{class: "note", fill: tinted, size: 15}
	plateStyle  = style{class: "plate", stroke: tinted, width: 1.2}
)

// A boardPainter turns a drawing into shapes.
type boardPainter struct {
	Drawing
	rows, cols int
	marks      [engine.X + 1]engine.Cells
	noted      engine.Cells
	shapes     []shape
}

func (d Drawing) shapes(weight weights) []shape {
	b := newBoardPainter(d)
	b.cells(focusStyle, d.Focus, cellBox)
	b.cells(faultyStyle, d.Faulty, cellBox)
	b.grid(style{class: "grid", stroke: gridGrey, width: weight.grid})
	b.countedLines()
	b.pairLinks()
	for _, mark := range [...]engine.Mark{engine.O, engine.X} {
		pen := func(class string, width float64) style {
			return style{class: class, stroke: tinted, width: width, mark: mark}
		}
		dotted := pen("threat", weight.threat)
		dotted.dash = [2]int{1, 2*int(weight.threat) + 2}
		b.cells(pen("mark", weight.mark), b.marks[mark]&^d.Fresh, markShapes[mark])
		b.cells(pen("mark fresh", weight.mark), b.marks[mark]&d.Fresh, markShapes[mark])
		b.ownLines(dotted, d.Threats)
		b.ownLines(pen("completed", weight.completed), d.Completed)
	}
	b.cells(betterStyle, d.Better, star)
	b.pairNames()
	for i, cell := range d.Numbers {
		b.add(label{numberStyle, b.centre(cell).plus(-35, -25), strconv.Itoa(i + 1)})
	}
	for _, n := range d.Notes {
		b.note(n)
	}
	return b.shapes
}

func newBoardPainter(d Drawing) *boardPainter {
	b := &boardPainter{Drawing: d}
	b.rows, b.cols = d.Size()
	for cell, char := range strings.ReplaceAll(d.Board, "/", "") {
		b.marks[max(0, strings.IndexRune(".OX", char))] |= 1 << cell
	}
	for _, n := range d.Notes {
		b.noted |= engine.CellsOf(n.Cell)
	}
	return b
}

func (b *boardPainter) add(s shape) { b.shapes = append(b.shapes, s) }

func (b *boardPainter) centre(cell engine.Cell) point {
	return point{int(cell)%b.cols*unit + unit/2, int(cell)/b.cols*unit + unit/2}
}

// A stamp adds a figure around a centre to a path.
type stamp func(p path, centre point) path

var markShapes = [...]stamp{engine.O: nought, engine.X: cross}

func nought(p path, centre point) path { return p.circle(centre, 26) }

func cross(p path, c point) path {
	return p.line(c.plus(-23, -23), c.plus(23, 23)).line(c.plus(23, -23), c.plus(-23, 23))
}

func cellBox(p path, centre point) path { return p.box(centre.plus(-44, -44), 88, 88, 10) }

func star(p path, centre point) path {
	corners := []point{
		{0, -20}, {6, -7}, {20, -5}, {10, 5}, {12, 19}, {0, 12}, {-12, 19}, {-10, 5}, {-20, -5}, {-6, -7},
	}
	return p.polygon(centre, corners...)
}

func (b *boardPainter) cells(look style, cells engine.Cells, draw stamp) {
	if cells == 0 {
		return
	}
	p := make(path, 0, 4*cells.Len())
	for cell := range cells.All() {
		p = draw(p, b.centre(cell))
	}
	b.add(outline{look, p})
}

func (b *boardPainter) grid(look style) {
	const inset = 4
	p := make(path, 0, 2*(b.rows+b.cols))
	for col := 1; col < b.cols; col++ {
		p = p.line(point{col * unit, inset}, point{col * unit, b.rows*unit - inset})
	}
	for row := 1; row < b.rows; row++ {
		p = p.line(point{inset, row * unit}, point{b.cols*unit - inset, row * unit})
	}
	b.add(outline{look, p})
}

// noteReach is how far from the centre of its cell a note extends.
const noteReach = 41

func (b *boardPainter) note(n Note) {
	centre, main, look := b.centre(n.Cell), n.Main, noteStyle.of(n.Tint)
	if n.Strong {
		main = "★ " + main
		plate := path{}.box(centre.plus(-noteReach, -noteReach), 2*noteReach, 2*noteReach, 12)
		b.add(outline{plateStyle.of(n.Tint), plate})
	}
	if n.Below == "" {
		b.add(label{look, centre.plus(0, 5), main})
		return
	}
	b.add(label{look, centre.plus(0, -3), main})
	b.add(label{look.fitting(n.Below, 2*noteReach-4), centre.plus(0, 15), n.Below})
}
