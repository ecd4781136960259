package notation

import (
	"fmt"
	"iter"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

// draft is a board whose symbols have no meaning yet. It lasts for one call.
type draft struct {
	rows, cols int
	pieces     []*piece
}

// tally is what an assembler met on its way.
type tally struct {
	boards, rejected int
	// lastRows and lastCols are the size of the last board. separated counts the
	// boards whose rows shared a line.
	lastRows, lastCols, separated int
	// Each of these is the number of the first such line, or 0.
	title, closing, comment, gap, short, long, dressed, labelled, lowerCase, lookAlike, indented int
	// miscount is how a count in the text is wrong, where that is only a slip.
	miscount error
}

func noteFirst(first *int, number int) {
	if *first == 0 {
		*first = number
	}
}

// assembler makes boards of pieces, and decides which other lines may be skipped.
type assembler struct {
	shape
	tally
	// strict makes errors of what a lenient reading can report as a slip.
	strict  bool
	board   func(*draft) error
	damaged func(*Error) error

	err   error
	draft draft
	// block holds the rows of the grid so far; spare those of earlier grids.
	block, spare []*piece
	afterRule    bool
	// asides are the lines of words since the last board, which are a closing
	// if no board follows.
	asides []line
	// emptyLine is the empty line just before this piece, if its number is not 0.
	emptyLine line
	// count is the leading count, and total the closing one.
	count, total *piece
}

func (a *assembler) run(pieces iter.Seq[*piece]) error {
	if a.doubt != nil {
		return a.doubt
	}
	for p := range pieces {
		if a.take(p); a.err != nil {
			return a.err
		}
	}
	a.endBlock()
	if len(a.asides) > 0 {
		a.closing = a.asides[0].number
	}
	switch {
	case a.err != nil:
		return a.err
	case !a.started():
		return &Error{Cause: "there is no board in the text"}
	case !a.strict:
		if a.rejected == 0 {
			a.miscount = a.checkCounts()
		}
		return nil
	}
	return a.checkCounts()
}

func (a *assembler) started() bool { return a.boards+a.rejected+len(a.block) > 0 }

func (a *assembler) report(d *Error) {
	a.rejected++
	if a.err == nil {
		a.err = a.damaged(d)
	}
}

func (a *assembler) take(p *piece) {
	kind := p.kind
	switch {
	case kind == cellsPiece && p.loose && len(p.cells) != a.width && p.isBlank() && (len(p.cells) != a.width+1 || !a.overlong):
		kind = gapPiece
	case kind == prosePiece && a.resemblesCells(p.line.text):
		kind = cellsPiece
		p.startRow()
		p.addChars(field{text: p.line.text})
	}
	switch kind {
	case cellsPiece:
		a.takeCells(p)
	case rulePiece:
		if a.afterRule {
			a.endBlock()
		}
		if !a.grid {
			noteFirst(&a.comment, p.line.number)
		}
	case gapPiece:
		a.endBlock()
	case commentPiece:
		a.endBlock()
		noteFirst(&a.comment, p.line.number)
	default:
		a.takeAside(p)
	}
	a.afterRule = kind == rulePiece
	if a.emptyLine.number = 0; kind == gapPiece {
		a.emptyLine = p.line
	}
}

func (a *assembler) takeCells(p *piece) {
	if len(a.asides) > 0 {
		a.rejectAsides()
	}
	if a.grid && len(p.rows) == 1 {
		a.addToBlock(p)
		return
	}
	a.endBlock()
	if a.emptyLine.number != 0 {
		a.takeEmptyLine(p)
	}
	switch {
	case p.damage != nil:
		a.report(p.damage)
	case len(p.rows) > 1:
		a.takeSeparatedRows(p)
	default:
		a.takeOneLine(p)
	}
}

// fitWidth gives a piece the settled width if only spaces at its end are in the way.
func (a *assembler) fitWidth(p *piece, width int) bool {
	switch cells, marked := len(p.cells), p.markedWidth(); {
	case cells == width:
		return true
	case cells > width && marked <= width && (a.overlong || !a.padded):
		noteFirst(&a.long, p.line.number)
	case cells < width && p.loose && a.padded && (a.grid || marked == cells || cells*cells != width):
		noteFirst(&a.short, p.line.number)
	default:
		return false
	}
	p.resize(width)
	return true
}

func (a *assembler) takeOneLine(p *piece) {
	rows, cols := a.rows, a.cols
	width := a.width
	if rows == 0 {
		if !p.loose && squareSide(len(p.cells)) != 0 {
			width = len(p.cells)
		}
		rows, cols = squareSide(width), squareSide(width)
	}
	if !a.fitWidth(p, width) {
		cause := fmt.Sprintf("%s, not %d", words.Count(len(p.cells), "cell"), width)
		if a.rows == 0 && a.allShort && len(p.cells) > 10 {
			cause += ": if the board is not square, put / between its rows or set the size"
		}
		a.report(p.line.damage(surplusOffset(p.cells, width), cause))
		return
	}
	a.emit(rows, cols, append(a.draft.pieces[:0], p))
}

// surplusOffset returns the place of the first cell too many, or where the
// first missing one belongs.
func surplusOffset(cells []cell, width int) int {
	switch {
	case len(cells) > width:
		return int(cells[width].offset)
	case len(cells) > 0 && cells[len(cells)-1].offset != nowhere:
		return int(cells[len(cells)-1].offset) + 1
	}
	return nowhere
}

func (a *assembler) takeSeparatedRows(p *piece) {
	cols := a.cols
	if cols == 0 {
		cols = usualWidth(p.rows)
	}
	start := 0
	for i, width := range p.rows {
		if width != cols {
			a.report(p.line.damage(surplusOffset(p.cells[start:start+width], cols), wrongRow(i, width, cols)))
			return
		}
		start += width
	}
	if !p.slashed && a.rows == 0 && squareSide(cols) != 0 {
		a.report(p.line.damage(nowhere, "these may be several boards or the rows of one: put each board on its own line, or / between rows"))
		return
	}
	a.separated++
	a.emit(len(p.rows), cols, append(a.draft.pieces[:0], p))
}

// usualWidth returns the width of most rows. A tie goes to a square board.
func usualWidth(rows []int) int {
	best, most := 0, 0
	for _, width := range rows {
		count := 0
		for _, other := range rows {
			if other == width {
				count++
			}
		}
		if count > most || count == most && width == len(rows) {
			best, most = width, count
		}
		if count > len(rows)/2 {
			break
		}
	}
	return best
}

func wrongRow(index, width, cols int) string {
	fault := "short"
	if width > cols {
		fault = "long"
	}
	return fmt.Sprintf("row %d is too %s: it has %s, not %d", index+1, fault, words.Count(width, "cell"), cols)
}

// emit hands on a board, unless its size is wrong.
func (a *assembler) emit(rows, cols int, pieces []*piece) {
	first := &pieces[0].line
	cause := ""
	switch {
	case a.rows != 0 && rows != a.rows:
		cause = fmt.Sprintf("%s, not %d", words.Count(rows, "row"), a.rows)
	case rows*cols > engine.MaxCells || rows*cols < 2:
		cause = checkSize(rows, cols).Error()
	case a.rows == 0 && rows == 1:
		cause = fmt.Sprintf("a row of %s alone is not a board", words.Count(cols, "cell"))
	case cols == a.lastCols && rows != a.lastRows && (a.grid || min(rows, a.lastRows) < 3):
		cause = fmt.Sprintf("%s, where the board before has %d", words.Count(rows, "row"), a.lastRows)
	}
	if cause != "" {
		a.report(first.damage(nowhere, cause))
		return
	}
	a.boards++
	a.lastRows, a.lastCols = rows, cols
	for _, p := range pieces {
		a.noteSpelling(p)
	}
	if a.draft = (draft{rows, cols, pieces}); a.err == nil {
		a.err = a.board(&a.draft)
	}
}

func (a *assembler) noteSpelling(p *piece) {
	if p.label != "" {
		noteFirst(&a.labelled, p.line.number)
	} else if p.line.folded {
		noteFirst(&a.lookAlike, p.line.number)
	}
	if p.cells[0].symbol == space && !p.isBlank() {
		noteFirst(&a.indented, p.line.number)
	}
	if p.dressed {
		noteFirst(&a.dressed, p.line.number)
	}
	if a.lowerCase != 0 || strings.IndexByte(p.line.text, 'x') < 0 && strings.IndexByte(p.line.text, 'o') < 0 {
		return
	}
	for _, c := range p.cells {
		if c.symbol.isLetter() && c.offset != nowhere && p.line.text[c.offset] >= 'a' {
			a.lowerCase = p.line.number
		}
	}
}
