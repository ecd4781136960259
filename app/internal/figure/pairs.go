package figure

import (
	"strconv"

	"tictac/engine"
)

var (
	pairLinkStyle = style{class: "pair-link", stroke: green, width: 5}
	pairDiscStyle = style{class: "pair-disc", stroke: green, fill: white, width: 3}
	pairNameStyle = style{class: "pair-name", fill: ink, bold: true}
)

// PairName is what the cells of [Drawing.Pairs] number i bear: a letter that looks like no mark.
func PairName(i int) string {
	const letters = "abcdefghjkmnpqrstuvwyz"
	name := letters[i%len(letters):][:1]
	if round := i / len(letters); round > 0 {
		name += strconv.Itoa(round + 1)
	}
	return name
}

// PairAt returns the name of the pair that a cell is in, or "".
func (d Drawing) PairAt(cell engine.Cell) string {
	for i, pair := range d.Pairs {
		if pair[0] == cell || pair[1] == cell {
			return PairName(i)
		}
	}
	return ""
}

// pairEnd returns the disc that ends a pair: in the middle of a free cell, or else in its corner.
func (b *boardPainter) pairEnd(cell engine.Cell) (centre point, radius int) {
	if b.marks[engine.Empty].Has(cell) && !(b.noted | b.Better).Has(cell) {
		return b.centre(cell), 21
	}
	return b.centre(cell).plus(33, -33), 14
}

// pairLinks bows the link of a distant pair, so that it passes beside the cells between.
func (b *boardPainter) pairLinks() {
	if len(b.Pairs) == 0 {
		return
	}
	var links path
	for _, pair := range b.Pairs {
		from, _ := b.pairEnd(pair[0])
		to, _ := b.pairEnd(pair[1])
		one, other := b.centre(pair[0]), b.centre(pair[1])
		span := max(one.x-other.x, other.x-one.x, one.y-other.y, other.y-one.y)
		if span <= unit {
			links = links.line(from, to)
			continue
		}
		const bow = 48
		dx, dy := to.x-from.x, to.y-from.y
		asideX, asideY := -dy*bow/span, dx*bow/span
		// It bows towards the middle of the board, and so stays on it.
		if asideX*(b.cols*unit-from.x-to.x)+asideY*(b.rows*unit-from.y-to.y) < 0 {
			asideX, asideY = -asideX, -asideY
		}
		links = links.curve(from, from.plus(dx/5+asideX, dy/5+asideY), to.plus(asideX-dx/5, asideY-dy/5), to)
	}
	b.add(outline{pairLinkStyle, links})
}

func (b *boardPainter) pairNames() {
	for i, pair := range b.Pairs {
		for _, cell := range pair {
			centre, radius := b.pairEnd(cell)
			look := pairNameStyle
			look.size = radius * 5 / 4
			b.add(outline{pairDiscStyle, path{}.circle(centre, radius)})
			b.add(label{look, centre.plus(0, look.size*3/10), PairName(i)})
		}
	}
}
