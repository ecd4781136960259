package notation

import "strings"

// This file has what a list does about the spaces that editors and consoles add and remove.

// fit puts back the spaces that a line has lost at its end, or drops those that it has gained, where that is safe.
func (r *listReader) fit(b body, cells []token) []token {
	short := len(cells) < r.width
	switch {
	case symbolsIn(cells).hasAny(strays | larger):
		return cells
	case short && (!r.grows || r.mayBeNoBoard(b, cells)):
		return cells
	case !short && !r.shrinks && b.note.text == "":
		return cells
	}
	resized, ok := resize(cells, r.width, b.token)
	if !ok {
		return cells
	}
	b.line.noteIn(&r.out.Short, short)
	b.line.noteIn(&r.out.Long, !short && b.note.text == "")
	r.out.lower(likely)
	return resized
}

// mayBeNoBoard finds the short lines that more than trailing spaces may be wrong with.
func (r *listReader) mayBeNoBoard(b body, cells []token) bool {
	switch {
	case b.note.text != "", len(cells) == 0 && r.prefix == noPrefix:
		return true
	case r.prefix == labelPrefix && !strings.ContainsAny(b.label.text, digits+"-*+"):
		return true // as in "Turn: X"
	case strings.HasSuffix(b.text, " ") && (isSquare(len(cells)) || len(cells)*len(cells) == r.width):
		return true // a smaller board, or a row
	}
	// A paste that was trimmed has lost the spaces before its first line, and none after the others.
	return !r.lenient && !r.out.started() && r.trailing && !startsWithAny(b.text, " ")
}

// settleGap decides whether the empty line before a board is the empty board, with too few spaces or too many.
func (r *listReader) settleGap(next matrix) {
	gap := r.previous
	stripped := gap.raw == "" && r.grows && !r.trailing && min(r.shortest, r.last) < r.width
	padded := r.shrinks && min(r.shortest, len(gap.text)) > r.width
	// A title is often followed by a gap, but a sorted list starts with one mark in the last cell.
	sorted := indentOf(next.firstLine().text) == r.width-1
	switch mayBeEmptyBoard := stripped || padded; {
	case !r.out.started():
		if mayBeEmptyBoard && (gap.number == 1 || sorted) {
			r.enterEmptyBoard(gap)
		}
	case mayBeEmptyBoard && !r.lenient && r.touching > 0:
		r.out.damage(gap.fault("an empty line may be a gap, or the empty board without its spaces: " +
			"remove it, or " + writeDots))
	default:
		gap.noteIn(&r.out.Gap, true)
	}
}

func (r *listReader) enterEmptyBoard(l *line) {
	cells, _ := resize(nil, r.width, l.token())
	cutter := runCutter{Options: r.Options}
	r.out.board(cutter.fold(cells), "")
}
