package notation

import (
	"fmt"
	"slices"

	"tictac/engine"
)

// addToBlock keeps a row until its grid is complete.
func (a *assembler) addToBlock(p *piece) {
	if len(a.spare) == 0 {
		a.spare = append(a.spare, &piece{})
	}
	row := a.spare[len(a.spare)-1]
	a.spare = a.spare[:len(a.spare)-1]
	row.copyFrom(p)
	row.ruled = a.afterRule && len(a.block) > 0
	a.block = append(a.block, row)
	// A block this long is grids without gaps, or damage: either way it can be
	// dealt with in parts.
	if len(a.block) >= mostFields && len(a.block)%a.stackedRows() == 0 {
		a.endBlock()
	}
}

// stackedRows returns the height that grids without gaps between them would have.
func (a *assembler) stackedRows() int {
	if a.rows != 0 {
		return a.rows
	}
	return max(a.width, 1)
}

// endBlock makes boards of the rows since the last gap.
func (a *assembler) endBlock() {
	if len(a.block) == 0 {
		return
	}
	a.spare = append(a.spare, a.block...)
	rows := a.withoutDrawing(a.block)
	height := a.stackedRows()
	stacked := len(rows) > height && len(rows)%height == 0
	switch {
	case stacked && (a.rows != 0 || a.count != nil && a.count.count*height >= len(rows)):
		for ; len(rows) > 0; rows = rows[height:] {
			a.takeGrid(rows[:height])
		}
	case stacked && (height == 3 || len(rows)*height > engine.MaxCells):
		a.report(rows[height].line.damage(nowhere, fmt.Sprintf(
			"this may be row %d of one board or the start of the next: put an empty line between boards, or set the size", height+1)))
	default:
		a.takeGrid(rows)
	}
	a.block = a.block[:0]
}

// withoutDrawing drops the rows that only belong to the picture: the heading
// that a Markdown table must have, and the filling of cells several lines high.
func (a *assembler) withoutDrawing(rows []*piece) []*piece {
	if !slices.ContainsFunc(rows, func(p *piece) bool { return p.ruled }) {
		return rows
	}
	var bands [][]*piece
	start := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].ruled {
			bands, start = append(bands, rows[start:i]), i
		}
	}
	if len(bands) == 2 && len(bands[0]) == 1 && len(bands[1]) == a.stackedRows() && (rows[0].isBlank() || countsUp(rows[0].cells)) {
		return rows[1:]
	}
	if len(bands) < 3 {
		return rows
	}
	var kept []*piece
	for _, band := range bands {
		filled := slices.DeleteFunc(slices.Clone(band), (*piece).isBlank)
		if len(band) == 1 || len(filled) > 1 {
			return rows
		}
		kept = append(kept, append(filled, band[0])[0])
	}
	return kept
}

func countsUp(cells []cell) bool {
	for i, c := range cells {
		if !c.symbol.isNumber() || c.symbol != cells[0].symbol+symbol(i) {
			return false
		}
	}
	return true
}

func (a *assembler) takeGrid(rows []*piece) {
	cols := a.width
	// A grid whose rows agree may have its own size.
	if own := len(rows[0].cells); a.rows == 0 && own >= 3 && len(rows) >= 3 &&
		!slices.ContainsFunc(rows, func(p *piece) bool { return len(p.cells) != own }) {
		cols = own
	}
	for i, p := range rows {
		if p.damage != nil {
			a.report(p.damage)
			return
		}
		if !a.fitWidth(p, cols) {
			a.report(p.line.damage(surplusOffset(p.cells, cols), wrongRow(i, len(p.cells), cols)))
			return
		}
	}
	a.emit(len(rows), cols, append(a.draft.pieces[:0], rows...))
}
