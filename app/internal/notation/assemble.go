package notation

import (
	"cmp"
	"errors"
	"fmt"

	"tictac/app/internal/words"
	"tictac/engine"
)

// draft is a board whose symbols have no meaning yet. It lasts for one call.
type draft struct {
	rows, cols int
	pieces     []*piece
}

// assembler makes boards of the pieces that a form cuts. Other lines go to account.go, and rows to block.go.
type assembler struct {
	*form
	Reading
	account
	block
	board func(*draft)
	// damaged is told of each damaged line. In a trial it is nil, and limit faults are borne.
	damaged func(*Error) error
	limit   int
	err     error

	achieved standing
	doubt    *Error
	// draft is the last board.
	draft                  draft
	boards, faults         int
	lastDamaged, lastIndex int
	// separated is whether the rows of a board shared a line.
	separated bool
	// lists counts those of code that are in no other.
	lists  int
	single [1]*piece
}

const unlikeOthers = "the line is not written like the others"

var errGaveUp = errors.New("too many faults")

func (a *assembler) run() {
	if a.scan != nil {
		a.scan(a)
	} else {
		a.cutLines()
	}
	a.endBlock()
	a.closeAccount()
}

func (a *assembler) cutLines() {
	var p piece
	for l := range a.lines {
		p.reset(l)
		a.cut(a, &p)
		if a.offer(&p); a.err != nil {
			return
		}
	}
}

func (a *assembler) started() bool { return a.boards+a.faults+len(a.rows) > 0 }

func (a *assembler) lower(to standing) { a.achieved = max(a.achieved, to) }

// fail reports a fault. Its cause is worded only if someone will read it.
func (a *assembler) fail(l *line, offset int, cause func() string) {
	a.faults++
	switch {
	case a.err != nil:
	case a.damaged == nil && a.faults > a.limit:
		a.err = errGaveUp
	case a.damaged != nil && l.number != a.lastDamaged:
		a.lastDamaged, a.err = l.number, a.damaged(l.errorAt(offset, cause()))
	}
}

func (a *assembler) refuse(l *line, cause string) { a.fail(l, nowhere, func() string { return cause }) }

func (a *assembler) failPiece(p *piece) {
	f := p.fault
	a.fail(&f.line, f.at.offset, func() string { return cmp.Or(f.cause, notAMark(f.line.written(f.at))) })
}

func notAMark(written string) string {
	return fmt.Sprintf("%.40q is not X, O or a blank", written)
}

// take takes a piece that is cells, sound or not.
func (a *assembler) take(p *piece) {
	isRow := a.grid && len(p.rows) <= 1
	if len(a.pending) > 0 {
		a.settleWords(isRow)
	}
	if isRow {
		a.addRow(p)
		a.previousKind = ""
		return
	}
	if a.grid {
		a.endBlock()
	}
	if a.grid && a.layout != codeLayout {
		a.lower(remote) // a list reads these, unless there are grids too
		if !p.slashed {
			p.fail(nowhere, unlikeOthers)
		}
	}
	if a.previousKind == Gap {
		a.settleGap(p)
	}
	lastIndex := a.lastIndex
	a.previousKind, a.lastIndex = "", p.index
	switch {
	case !p.isSound():
		a.failPiece(p)
	case a.dress.indexed && lastIndex != 0 && p.index != lastIndex+1:
		a.refuse(&p.line, "the number before the board does not follow the last")
	case len(p.rows) > 1:
		a.takeRows(p)
	default:
		a.takeOneLine(p)
	}
}

// widthFor returns how many cells a board on one line should have. Where its end shows, it has a size of its own.
func (a *assembler) widthFor(p *piece) int {
	switch {
	case a.sized() || p.end != closed && a.spaced:
		return a.width
	case a.boards > 0 && squareSide(len(p.cells)) == 0:
		return largestSquare(a.draft.rows * a.draft.cols)
	}
	return largestSquare(len(p.cells) + len(p.cells)/8)
}

// fits reports whether a piece has a width, but for spaces at its end that the form may add or drop.
func (a *assembler) fits(p *piece, width int) bool {
	cells := len(p.cells)
	switch {
	case cells == width || p.end == closed:
		return cells == width
	case cells > width:
		return (a.shrinks || p.end == noted) && p.marked() <= width
	}
	isSmallerBoard := !a.grid && p.marked() < cells && (cells*cells == width || squareSide(cells) != 0)
	return a.grows && p.end == open && !isSmallerBoard
}

// fit gives a piece a width that it fits.
func (a *assembler) fit(p *piece, width int) {
	p.noteFirst(&a.Short, len(p.cells) < width)
	if len(p.cells) > width && p.end == open {
		p.noteFirst(&a.Long, true)
		a.lower(likely)
	}
	p.resize(width)
}

func (a *assembler) takeOneLine(p *piece) {
	width := a.widthFor(p)
	if !a.fits(p, width) {
		a.fail(&p.line, surplusOffset(p.cells, width), func() string { return a.wrongLength(p, width) })
		return
	}
	a.fit(p, width)
	a.single[0] = p
	if a.sized() {
		a.emit(a.Rows, a.Cols, a.single[:])
	} else {
		a.emit(squareSide(width), squareSide(width), a.single[:])
	}
}

func (a *assembler) wrongLength(p *piece, width int) string {
	cause := fmt.Sprintf("%s, not %d", words.Count(len(p.cells), "cell"), width)
	switch {
	case a.boards > 0:
	case !a.sized() && len(p.cells) > leastBoard+2 && p.symbols()&(letters|blanks) != 0:
		cause += ": if the board is not square, put / between its rows or set the size"
	case p.end == open && a.spaced && a.lineCount > 1 && len(p.cells) < width:
		cause += ": lines that may have lost trailing spaces may be boards or the rows of one, so " + writeDots
	}
	return cause
}

// surplusOffset returns the place of the first cell too many, or where the first missing one belongs.
func surplusOffset(cells []cell, width int) int {
	switch {
	case len(cells) > width:
		return int(cells[width].offset)
	case len(cells) > 0 && cells[len(cells)-1].offset != nowhere:
		return int(cells[len(cells)-1].offset) + 1
	}
	return nowhere
}

// takeRows takes a board whose rows share a line.
func (a *assembler) takeRows(p *piece) {
	cols, start := a.rowWidth(p.rows), 0
	for i, width := range p.rows {
		if width != cols {
			offset := surplusOffset(p.cells[start:start+width], cols)
			a.fail(&p.line, offset, func() string { return wrongRow(i, width, cols) })
			return
		}
		start += width
	}
	shown := p.slashed || a.sized()
	switch {
	case !shown && squareSide(cols) != 0:
		a.refuse(&p.line, "these may be several boards or the rows of one: "+
			"put each board on its own line, or / between rows")
	case !shown && cols < 2, a.squareOnly && !a.isFullSize(len(p.rows), cols):
		a.refuse(&p.line, "the rows do not make a square board: put / between them and nothing else, or set the size")
	case !shown && cols == 2 && p.symbols()&(letters|blanks) == 0:
		a.refuse(&p.line, movesCause)
	default:
		a.separated, a.single[0] = true, p
		a.emit(len(p.rows), cols, a.single[:])
	}
}

// rowWidth returns the width to hold rows against. It matters only for which row is blamed.
func (a *assembler) rowWidth(widths []int) int {
	switch last := len(widths) - 1; {
	case a.sized():
		return a.Cols
	case last > 1 && widths[1] == widths[last]:
		return widths[1]
	}
	return widths[0]
}

func wrongRow(index, width, cols int) string {
	fault := "short"
	if width > cols {
		fault = "long"
	}
	return fmt.Sprintf("row %d is too %s: it has %s, not %d", index+1, fault, words.Count(width, "cell"), cols)
}

// isFullSize reports whether a board is square, or of the size that is set.
func (a *assembler) isFullSize(rows, cols int) bool {
	if a.sized() {
		return rows == a.Rows && cols == a.Cols
	}
	return rows == cols && rows >= leastRow
}

// emit hands on a board, unless its size is wrong.
func (a *assembler) emit(rows, cols int, pieces []*piece) {
	first, last := &pieces[0].line, &a.draft
	switch {
	case a.sized() && rows != a.Rows:
		a.refuse(first, fmt.Sprintf("%s, not %d", words.Count(rows, "row"), a.Rows))
	case a.sized() && cols != a.Cols:
		a.refuse(first, wrongRow(0, cols, a.Cols))
	case rows*cols > engine.MaxCells || rows*cols < 2:
		a.refuse(first, checkSize(rows, cols).Error())
	case cols == last.cols && rows != last.rows && (a.grid || min(rows, last.rows) < leastRow):
		a.refuse(first, fmt.Sprintf("%s, where the board before has %d", words.Count(rows, "row"), last.rows))
	case a.err == nil:
		// Slashes, and borders between long rows, leave no doubt about an oblong.
		ruled := len(pieces) > 2 && pieces[1].ruled && pieces[2].ruled && cols >= leastBoard
		if !a.isFullSize(rows, cols) && !ruled && !pieces[0].slashed {
			a.lower(oblong)
		}
		a.boards++
		a.draft = draft{rows, cols, pieces}
		a.board(&a.draft)
	}
}
