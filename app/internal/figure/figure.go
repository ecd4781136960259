// Package figure draws boards as SVG, for the page and for saving. It knows no
// rules: marks and highlights arrive as data.
package figure

import (
	"html"
	"math/bits"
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
	// Completed lines are drawn solid, and Threats dashed.
	Completed, Threats []engine.Cells
	// Faulty cells are boxed with dashes, Focus cells shaded, and Better cells starred.
	Faulty, Focus, Better engine.Cells
	// Fresh marks are drawn apart, so that a style sheet can show them being written.
	Fresh engine.Cells
	// Numbers are written in the corners of cells, to show an order of moves.
	Numbers []engine.Cell
	Notes   []Note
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

// Inline returns the drawing as an element that the page's style sheet colours.
func (d Drawing) Inline(cellPixels int) string {
	c := newCanvas(d, false)
	c.open(`class="figure" aria-hidden="true"`, cellPixels, 0)
	c.draw()
	return c.String()
}

// File returns the drawing as a document of its own, with a title.
func (d Drawing) File(title string) string {
	const margin = 8
	c := newCanvas(d, true)
	c.open(`xmlns="http://www.w3.org/2000/svg" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="sans-serif"`, 160, margin)
	c.write("<title>", html.EscapeString(title), "</title>")
	c.write(`<rect fill="#fff" rx="8" x="`, -margin, `" y="`, -margin, `" width="`, c.cols*unit+2*margin, `" height="`, c.rows*unit+2*margin, `"/>`)
	c.draw()
	return c.String() + "\n"
}

type canvas struct {
	strings.Builder
	Drawing
	rows, cols int
	marks      [engine.X + 1]engine.Cells
	standalone bool
}

func newCanvas(d Drawing, standalone bool) *canvas {
	c := &canvas{Drawing: d, standalone: standalone}
	c.rows, c.cols = d.Size()
	c.Grow(512)
	for cell, char := range strings.ReplaceAll(d.Board, "/", "") {
		c.marks[max(0, strings.IndexRune(".OX", char))] |= 1 << cell
	}
	return c
}

// write appends strings and ints; it is much quicker than fmt under wasm.
func (c *canvas) write(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			c.WriteString(part)
		case int:
			c.WriteString(strconv.Itoa(part))
		}
	}
}

func (c *canvas) open(attributes string, cellPixels, margin int) {
	width, height := c.cols*unit+2*margin, c.rows*unit+2*margin
	c.write("<svg ", attributes, ` viewBox="`, -margin, " ", -margin, " ", width, " ", height,
		`" width="`, width*cellPixels/unit, `" height="`, height*cellPixels/unit, `">`)
}

func (c *canvas) draw() {
	c.shapes(focus, c.Focus, boxShape)
	c.shapes(faulty, c.Faulty, boxShape)
	c.grid()
	for _, mark := range [...]engine.Mark{engine.O, engine.X} {
		c.shapes(marked.of(mark), c.marks[mark]&^c.Fresh, markShapes[mark])
		c.shapes(fresh.of(mark), c.marks[mark]&c.Fresh, markShapes[mark])
		c.lines(threat.of(mark), c.Threats, mark)
		c.lines(completed.of(mark), c.Completed, mark)
	}
	c.shapes(better, c.Better, starShape)
	for i, cell := range c.Numbers {
		c.text(number, cell, -35, -25, strconv.Itoa(i+1))
	}
	for _, n := range c.Notes {
		c.note(n)
	}
	c.write("</svg>")
}

// Shapes are paths that start from the centre of a cell.
const (
	boxShape  = "m-34-44h68q10 0 10 10v68q0 10-10 10h-68q-10 0-10-10v-68q0-10 10-10z"
	starShape = "m0-20 6 13 14 2-10 10 2 14-12-7-12 7 2-14-10-10 14-2z"
)

var markShapes = [...]string{
	engine.O: "m0-26a26 26 0 1 0 0 52a26 26 0 1 0 0-52z",
	engine.X: "m-23-23 46 46m0-46-46 46",
}

func (c *canvas) centre(cell engine.Cell) (x, y int) {
	return int(cell)%c.cols*unit + unit/2, int(cell)/c.cols*unit + unit/2
}

func (c *canvas) shapes(look style, cells engine.Cells, shape string) {
	if cells == 0 {
		return
	}
	c.write("<path ", c.attributes(look), ` d="`)
	for cell := range cells.All() {
		x, y := c.centre(cell)
		c.write("M", x, " ", y, shape)
	}
	c.write(`"/>`)
}

func (c *canvas) grid() {
	const inset = 4
	c.write("<path ", c.attributes(grid), ` d="`)
	for col := 1; col < c.cols; col++ {
		c.write("M", col*unit, " ", inset, "V", c.rows*unit-inset)
	}
	for row := 1; row < c.rows; row++ {
		c.write("M", inset, " ", row*unit, "H", c.cols*unit-inset)
	}
	c.write(`"/>`)
}

// lines draws the lines that mark fills, or fills but for one cell, a little past their end cells.
func (c *canvas) lines(look style, lines []engine.Cells, mark engine.Mark) {
	const overshoot = 36
	for _, line := range lines {
		if (line & c.marks[mark]).Len() < line.Len()-1 {
			continue
		}
		x1, y1 := c.centre(engine.Cell(bits.TrailingZeros64(uint64(line))))
		x2, y2 := c.centre(engine.Cell(bits.Len64(uint64(line)) - 1))
		span := (line.Len() - 1) * unit
		dx, dy := (x2-x1)*overshoot/span, (y2-y1)*overshoot/span
		c.write("<path ", c.attributes(look), ` d="M`, x1-dx, " ", y1-dy, "L", x2+dx, " ", y2+dy, `"/>`)
	}
}

func (c *canvas) note(n Note) {
	main := n.Main
	if n.Strong {
		main = "★ " + main
	}
	if n.Below == "" {
		c.text(note.of(n.Tint), n.Cell, 0, 5, main)
		return
	}
	c.text(note.of(n.Tint), n.Cell, 0, -3, main)
	c.text(note.of(n.Tint), n.Cell, 0, 15, n.Below)
}

func (c *canvas) text(look style, cell engine.Cell, dx, dy int, text string) {
	x, y := c.centre(cell)
	c.write("<text ", c.attributes(look), ` text-anchor="middle" x="`, x+dx, `" y="`, y+dy, `">`, html.EscapeString(text), "</text>")
}
