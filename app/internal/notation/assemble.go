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
	// board is given each draft, of which draft is the last.
	board func(*draft)
	draft draft
	// damaged is told of each damaged line. In a trial it is nil, and limit faults are borne.
	damaged func(*Error) error
	err     error
	// achieved and doubt are for the trial. Lists counts those of code that are in no other.
	achieved                                             standing
	doubt                                                *Error
	limit, boards, faults, lists, lastDamaged, lastIndex int
}

var errGaveUp = errors.New("too many faults")

func (a *assembler) run() {
	a.scan(a)
	a.endBlock()
	a.closeAccount()
}

// eachLine is how a text is scanned if each line is one piece.
func eachLine(cut func(*assembler, *piece)) func(*assembler) {
	return func(a *assembler) {
		var p piece
		a.lines(func(l line) bool {
			p.reset(l)
			cut(a, &p)
			a.offer(&p)
			return a.err == nil
		})
	}
}

func (a *assembler) started() bool     { return a.boards+a.faults+len(a.rows) > 0 }
func (a *assembler) lower(to standing) { a.achieved = max(a.achieved, to) }

func (a *assembler) fail(l *line, offset int, cause string) {
	a.faults++
	switch {
	case a.err != nil:
	case a.damaged == nil && a.faults > a.limit:
		a.err = errGaveUp
	case a.damaged != nil && l.number != a.lastDamaged:
		a.lastDamaged, a.err = l.number, a.damaged(l.errorAt(offset, cause))
	}
}

// take takes a piece that is cells, sound or not.
func (a *assembler) take(p *piece) {
	isRow, afterGap := a.grid && p.rows == 1, a.previousKind == Gap
	p.ruled, a.previousKind = a.previousKind == Border, ""
	if len(a.pending) > 0 {
		a.settleWords(isRow)
	}
	switch {
	case isRow:
		a.addRow(p)
		return
	case a.grid:
		a.endBlock()
	case afterGap:
		a.settleGap(p)
	}
	if a.dress.indexed && a.lastIndex != 0 && p.index != a.lastIndex+1 {
		p.fail(nowhere, "the number before the board does not follow the last")
	}
	if a.lastIndex = p.index; p.rows > 1 {
		a.takeRows(p)
	} else {
		a.takeCells(p)
	}
}

// takeCells takes a board whose rows are not told apart.
func (a *assembler) takeCells(p *piece) {
	width := a.widthFor(p)
	if !a.fits(p, width) {
		advice := ""
		if !a.sized() && a.boards == 0 && len(p.cells) > leastBoard+2 && p.symbols()&(letters|blanks) != 0 {
			advice = ": if the board is not square, put / between its rows or set the size"
		} else if p.end == open && a.spaced && a.lineCount > 1 && len(p.cells) < width {
			advice = ": lines that may have lost trailing spaces may be boards or the rows of one, so " + writeDots
		}
		p.fail(endOffset(p.cells, width), fmt.Sprintf("%s, not %d%s", words.Count(len(p.cells), "cell"), width, advice))
	}
	cols := cmp.Or(a.Cols, squareSide(width))
	a.emit(width/cols, cols, append(a.draft.pieces[:0], p))
}

// takeRows takes a board whose rows share a line. Only slashes, or the size, say that they are no boards or cells.
func (a *assembler) takeRows(p *piece) {
	cols := len(p.cells) / p.rows
	switch shown := p.slashed || a.sized(); {
	case a.squareOnly && !a.isFullSize(p.rows, cols), !shown && cols < 2,
		a.grid && a.layout != codeLayout && !p.slashed:
		p.fail(nowhere, "the rows do not make a board: put / between them and nothing else")
	case !shown && squareSide(cols) != 0:
		p.fail(nowhere, "these may be several boards or the rows of one: put each board on its own line, or / between rows")
	case !shown && cols == 2 && p.symbols()&(letters|blanks) == 0:
		p.fail(nowhere, movesCause)
	case a.layout == gridLayout:
		a.lower(remote) // a list reads these, unless there are grids too
	case a.layout == lineLayout:
		a.Layout = rowsLayout
	}
	a.emit(p.rows, cols, append(a.draft.pieces[:0], p))
}

// widthFor returns how many cells a board on one line should have. Where its end shows, it has a size of its own.
func (a *assembler) widthFor(p *piece) int {
	if a.sized() || p.end != closed && a.spaced {
		return a.width
	}
	return largestSquare(len(p.cells) + len(p.cells)/8)
}

// fits reports whether a piece has a width, but for spaces at its end that the form may add or drop.
func (a *assembler) fits(p *piece, width int) bool {
	switch cells := len(p.cells); {
	case cells == width || p.end == closed:
		return cells == width
	case cells > width:
		return (a.shrinks || p.end == noted) && p.marked() <= width
	default:
		isSmallerBoard := !a.grid && p.marked() < cells && (cells*cells == width || squareSide(cells) != 0)
		return a.grows && p.end == open && !isSmallerBoard
	}
}

// isFullSize reports whether a board is square, or of the size that is set.
func (a *assembler) isFullSize(rows, cols int) bool {
	return rows == a.Rows && cols == a.Cols || !a.sized() && rows == cols && rows >= leastRow
}

// emit hands on a board, unless a piece of it is damaged or its size is wrong.
func (a *assembler) emit(rows, cols int, pieces []*piece) {
	first, last, faults := pieces[0], &a.draft, a.faults
	switch {
	case a.sized() && rows != a.Rows:
		first.fail(nowhere, fmt.Sprintf("%s, not %d", words.Count(rows, "row"), a.Rows))
	case a.sized() && cols != a.Cols:
		first.fail(nowhere, wrongRow(0, cols, a.Cols))
	case rows*cols > engine.MaxCells || rows*cols < 2:
		first.fail(nowhere, checkSize(rows, cols).Error())
	case cols == last.cols && rows != last.rows && (a.grid || min(rows, last.rows) < leastRow):
		first.fail(nowhere, fmt.Sprintf("%s, where the board before has %d", words.Count(rows, "row"), last.rows))
	}
	for _, p := range pieces {
		if p.fault != nil {
			a.fail(&p.fault.line, p.fault.offset, p.fault.cause)
		} else if width := rows * cols / len(pieces); len(p.cells) != width {
			a.resize(p, width)
		}
	}
	if a.faults == faults && a.err == nil {
		if !a.isFullSize(rows, cols) && !first.slashed && (cols < leastBoard || !isRuled(pieces)) {
			a.lower(oblong)
		} else if a.boards > 0 && cols != last.cols {
			a.lower(mixed)
		}
		a.boards++
		a.draft = draft{rows, cols, pieces}
		a.board(&a.draft)
	}
}

// resize adds spaces at the end of a piece, or drops them.
func (a *assembler) resize(p *piece, width int) {
	p.noteFirst(&a.Short, len(p.cells) < width)
	if len(p.cells) > width && p.end == open {
		p.noteFirst(&a.Long, true)
		a.lower(likely)
	}
	for len(p.cells) < width {
		p.cells = append(p.cells, cell{space, nowhere})
	}
	p.cells = p.cells[:width]
}
