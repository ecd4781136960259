package figure

import (
	"math"

	"tictac/engine"
)

// Amount is a number written large in an empty cell, on a disc whose area shows a share.
type Amount struct {
	Cell       engine.Cell
	Text       string
	Hundredths int
}

var (
	discStyle   = style{class: "disc", fill: ruleGrey}
	amountStyle = style{class: "amount", fill: ink, size: 32, bold: true}
)

// WithAmounts returns the drawing's picture with numbers in its cells.
func (d Drawing) WithAmounts(amounts []Amount) Picture {
	const fullRadius, widest = 42, 92
	p, board := d.Picture(""), newBoardPainter(d)
	for _, amount := range amounts {
		centre := board.centre(amount.Cell)
		if radius := int(fullRadius * math.Sqrt(float64(amount.Hundredths)/100)); radius > 0 {
			p.add(outline{discStyle, path{}.circle(centre, radius)})
		}
		look := amountStyle.fitting(amount.Text, widest)
		p.add(label{look, centre.plus(0, look.size/3), amount.Text})
	}
	return p
}
