// Package figure describes a picture once, as data, and writes it as SVG for the
// page, as an SVG file or as TikZ. It knows no rules: marks, highlights and
// labels arrive as data.
package figure

import "cmp"

// Picture is shapes on a page whose origin is at the top left, with y downwards.
type Picture struct {
	// Name is a file name without its extension. Title describes the picture in words.
	Name, Title   string
	Width, Height int
	// Zoom is the number of pixels to a unit; 0 means 1.
	Zoom   float64
	shapes []shape
}

// fileMargin is the white border that a file adds on each side, in units.
const fileMargin = 8

func (p Picture) zoom() float64 { return cmp.Or(p.Zoom, 1) }

func (p *Picture) add(shapes ...shape) { p.shapes = append(p.shapes, shapes...) }

// A shape is an outline, a label or a group. Later shapes cover earlier ones.
type shape interface {
	writeSVG(*svgWriter)
	writeTikZ(*tikzWriter)
}

// An outline is a path, stroked and filled as its style says.
type outline struct {
	style style
	path  path
}

// A label is one line of text, whose baseline passes through a point.
type label struct {
	style style
	at    point
	text  string
}

// A group holds shapes that have an origin and a scale of their own.
type group struct {
	at point
	// scale of 0 means 1.
	scale float64
	// attributes are written on the page only.
	attributes []Attribute
	shapes     []shape
}

// Attribute is a name and a value for an element of the page, such as a hook or an ARIA role.
type Attribute struct{ Name, Value string }

type point struct{ x, y int }

func (p point) plus(dx, dy int) point { return point{p.x + dx, p.y + dy} }

type operation uint8

const (
	moveTo operation = iota
	lineTo
	curveTo // a cubic Bézier curve, by way of two controls
	closePath
	circleAt // a whole circle
	boxTo    // a rectangle from the first control, with rounded corners
)

type segment struct {
	operation operation
	to        point
	controls  [2]point
	radius    int
}

type path []segment

func (p path) line(from, to point) path {
	return append(p, segment{operation: moveTo, to: from}, segment{operation: lineTo, to: to})
}

func (p path) curve(from, first, second, to point) path {
	bend := segment{operation: curveTo, to: to, controls: [2]point{first, second}}
	return append(p, segment{operation: moveTo, to: from}, bend)
}

func (p path) circle(centre point, radius int) path {
	return append(p, segment{operation: circleAt, to: centre, radius: radius})
}

func (p path) box(corner point, width, height, radius int) path {
	opposite := corner.plus(width, height)
	return append(p, segment{operation: boxTo, to: opposite, controls: [2]point{corner}, radius: radius})
}

// polyline joins points that are given relative to an origin.
func (p path) polyline(origin point, points ...point) path {
	next := moveTo
	for _, offset := range points {
		p = append(p, segment{operation: next, to: origin.plus(offset.x, offset.y)})
		next = lineTo
	}
	return p
}

func (p path) polygon(origin point, corners ...point) path {
	return append(p.polyline(origin, corners...), segment{operation: closePath})
}
