package figure

import (
	"slices"
	"strconv"

	"tictac/engine"
)

var (
	pairLinkStyle = style{class: "pair-link", stroke: green, width: 5}
	farLinkStyle  = style{class: "pair-link", stroke: green, width: 2.5, opacity: 0.6}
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
	i := slices.IndexFunc(d.Pairs, func(pair [2]engine.Cell) bool { return pair[0] == cell || pair[1] == cell })
	switch {
	case i < 0:
		return ""
	case d.NamedAfter != nil:
		return PairName(slices.Index(d.NamedAfter, d.Pairs[i]))
	}
	return PairName(i)
}

// pairEnd returns the disc that ends a pair: in the middle of a free cell, or else in its corner.
func (b *boardPainter) pairEnd(cell engine.Cell) (centre point, radius int) {
	if b.marks[engine.Empty].Has(cell) && !(b.noted | b.Better).Has(cell) {
		return b.centre(cell), 25
	}
	return b.centre(cell).plus(33, -33), 14
}

// pairLinks bows the link of a distant pair, so that it passes beside the cells between, and draws it lightly,
// so that many of them do not hide the board.
func (b *boardPainter) pairLinks() {
	if len(b.Pairs) == 0 {
		return
	}
	var near, far path
	for _, pair := range b.Pairs {
		from, _ := b.pairEnd(pair[0])
		to, _ := b.pairEnd(pair[1])
		one, other := b.centre(pair[0]), b.centre(pair[1])
		span := max(one.x-other.x, other.x-one.x, one.y-other.y, other.y-one.y)
		if span <= unit {
			near = near.line(from, to)
			continue
		}
		const bow = 48
		dx, dy := to.x-from.x, to.y-from.y
		asideX, asideY := -dy*bow/span, dx*bow/span
		// It bows towards the middle of the board, and so stays on it.
		if asideX*(b.cols*unit-from.x-to.x)+asideY*(b.rows*unit-from.y-to.y) < 0 {
			asideX, asideY = -asideX, -asideY
		}
		far = far.curve(from, from.plus(dx/5+asideX, dy/5+asideY), to.plus(asideX-dx/5, asideY-dy/5), to)
	}
	for _, links := range []outline{{farLinkStyle, far}, {pairLinkStyle, near}} {
		if len(links.path) > 0 {
			b.add(links)
		}
	}
}

func (b *boardPainter) pairNames() {
	for _, pair := range b.Pairs {
		for _, cell := range pair {
			centre, radius := b.pairEnd(cell)
			look := pairNameStyle
			look.size = radius * 5 / 4
			b.add(outline{pairDiscStyle, path{}.circle(centre, radius)})
			b.add(label{look, centre.plus(0, look.size*3/10), b.PairAt(cell)})
		}
	}
}
