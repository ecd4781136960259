package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// account is the lines of a text that are in no board.
type account struct {
	// pending are the lines of words since the last board, which are its closing if no board follows.
	pending []line
	// previous is the line before this one, if it was set aside as previousKind.
	previous     line
	previousKind Aside
	// count is the leading count, and total the closing one.
	count, total line
}

// offer takes the piece that was cut from a whole line, as cells or as what else the line is.
func (a *assembler) offer(p *piece) {
	text := p.line.text
	switch {
	case p.isSound() && p.kind == "" && len(p.cells) == a.width && strings.IndexByte(text, 'X') >= 0:
		a.take(p) // the usual line, for speed
	case p.kind == Title || a.isCount(p) || isSize(text):
		a.takeWords(p.line)
	case p.kind != "":
		a.setAside(p.kind, p.line)
	case a.isGap(p):
		a.setAside(Gap, p.line)
	case isDashes(text) && !a.areBlanks(p):
		a.takeBorder(p)
	case p.certain || a.readsAsCells(p) || !a.takeAside(p.line):
		a.take(p)
	}
}

// isCount tells a number of boards from a row such as "120" or "456".
func (a *assembler) isCount(p *piece) bool {
	text := p.line.text
	if _, ok := parseCount(text); !ok || a.dress.indexed && a.grid && len(text) > 2 {
		return false
	}
	numbersCells := a.grid && len(text) >= max(a.widest, leastRow) && strings.Contains(digits, text)
	isLetterO := text == "0" && a.spaced && a.symbols.has(letterX) && !a.symbols.has(letterO)
	asWide := len(text) >= max(a.widest, leastRow) || len(text) == a.Cols || len(text) == a.cells()
	return !numbersCells && !isLetterO && !(asWide && only(text, "012,") && a.symbols&letters == 0)
}

func (a *assembler) isGap(p *piece) bool {
	switch text := p.line.text; {
	case len(text) < leastRow && only(text, ",; ") && !isBlankText(text):
		return !p.isSound() || len(p.rows) > 1 || len(p.cells) < leastRow
	case !isBlankText(text):
		return false
	case !p.isSound() || len(p.cells) == 0 || len(p.rows) > 1:
		return true
	case p.end == closed:
		return false
	case a.grid:
		return len(p.cells) < leastRow && len(p.cells) != a.Cols
	}
	return len(p.cells) != a.width && (len(p.cells) != a.width+1 || a.shortest <= a.width)
}

// readsAsCells reports whether a line is a board or a row. Beside words, it must have all its cells.
func (a *assembler) readsAsCells(p *piece) bool {
	switch {
	case !p.isSound():
		return false
	case len(p.rows) > 1:
		return true
	case a.grid:
		return p.label == "" || len(p.cells) >= leastRow
	}
	return len(p.cells) == a.widthFor(p) || a.fits(p, a.widthFor(p)) && (p.label == "" || p.end == noted)
}

// takeAside takes a line that does not read as cells, unless it must be a board or an error.
func (a *assembler) takeAside(l line) bool {
	kind, text := asideOf(l.text), l.text
	trimmed := strings.TrimRight(text, " ")
	asWide := len(text) == len(a.first) && len(text) < mostFields/4
	asWide = asWide || !a.grid && (len(text) == a.width || len(trimmed) == a.width)
	switch {
	case kind == Border && asWide && countAny(text, "+=*~#:") == 1 &&
		(a.symbols.has(hyphen) || strings.Contains(text, "- ")):
		return false // blanks with a stray sign
	case kind == Console && len(trimmed) == 1 && asWide && len(text) > 2:
		return false
	case kind == Console || kind == Border || kind == Gap || strings.HasPrefix(text, "```") && kind == Comment:
	case a.isBlankWithNote(text), asWide && !isSentence(strings.TrimPrefix(text, "# ")):
		return false
	case kind == "" && isWords(text) && !isLabelledBoard(text) && !a.isDividedLikeBoards(text):
		a.takeWords(l)
		return true
	case kind == "":
		return false
	}
	a.setAside(kind, l)
	return true
}

// isBlankWithNote finds words just after as many spaces as a line of cells has.
func (a *assembler) isBlankWithNote(text string) bool {
	text, row := text[labelEnd(text):], a.first[labelEnd(a.first):]
	beyond := len(text) - len(strings.TrimLeft(text, " ")) - len(row)
	return a.symbols.has(space) && a.symbols&visible == 0 && row != "" && beyond > 0 && beyond <= leastRow
}

// isDividedLikeBoards finds a line with as many separators as the boards have, and not a name in each field.
func (a *assembler) isDividedLikeBoards(text string) bool {
	return a.layout != tableLayout && slices.ContainsFunc([]byte(delimiters+"/"), func(separator byte) bool {
		fields := field{text: text}.split(nil, separator)
		return len(fields) > 2 && len(fields) == strings.Count(a.first, string(separator))+1 && !namesColumns(fields)
	})
}

// isLabelledBoard finds "Board 2:     X    ", which has too few marks not to look like words.
func isLabelledBoard(text string) bool {
	cells := text[labelEnd(text):]
	return squareSide(len(cells)) != 0 && only(cells, cellChars)
}

// areBlanks reports whether a line of dashes is cells. In a grid it must also be shaped like a row.
func (a *assembler) areBlanks(p *piece) bool {
	text, row := strings.TrimSpace(p.line.text), strings.TrimSpace((&dress{}).undo(a.first).text)
	noOtherBlanks := a.symbols&(visible|nought) == 0 && (a.grid && len(a.rows) < len(p.cells) || !a.grid && !a.spaced)
	if !a.dashesAreBlanks(text) && !noOtherBlanks {
		return false
	}
	if a.grid {
		return len(text) <= len(row) && strings.Contains(text, " ") == strings.Contains(row, " ") && p.isSound()
	}
	return len(p.rows) > 1 || a.fits(p, a.widthFor(p)) || a.previousKind != Title && a.dashesAreBlanks(text)
}

// takeBorder takes dashes that are not blanks. As wide as a board, they may still be meant as one.
func (a *assembler) takeBorder(p *piece) {
	if !a.grid && !a.lenient && a.previousKind != Title && p.isSound() && len(p.cells) == a.widthFor(p) {
		a.refuse(&p.line, "this may be a border or the empty board: remove it, or write its blanks like the others")
	}
	if a.grid && len(a.rows) == 2 && len(p.cells) == leastRow && !a.rows[1].ruled {
		a.below = p.line
	}
	a.setAside(Border, p.line)
}

func (a *assembler) setAside(kind Aside, l line) {
	if kind == Title || kind == Closing || kind == Comment {
		a.below = l
		a.endBlock()
		a.above = l
	} else if kind != Border || a.previousKind == Border {
		a.endBlock()
	}
	if kind != Gap && kind != Closing && (kind != Border || !a.grid) {
		a.leaveOut(kind, l)
	}
	a.previous, a.previousKind = l, kind
}

// takeWords takes a title, a count, a caption or a closing.
func (a *assembler) takeWords(l line) {
	_, isCount := parseCount(l.text)
	if !a.started() {
		if a.setAside(Title, l); isCount {
			a.count = l
		}
	} else {
		if a.setAside(Closing, l); isCount {
			a.total = l
		}
		a.pending = append(a.pending, l)
	}
	if len(a.pending) == mostFaults {
		a.settleWords(a.grid) // to bound their memory
	}
}

// settleWords accounts for words that turn out to be among the boards.
func (a *assembler) settleWords(captions bool) {
	for _, l := range a.pending {
		if captions && !isDigits(l.text) || a.layout == codeLayout {
			a.leaveOut(Caption, l)
		} else {
			a.fail(&l, nowhere, func() string { return fmt.Sprintf("%q is not a board", Shorten(l.raw)) })
		}
	}
	a.pending, a.total.text = a.pending[:0], ""
}

// settleGap decides whether the empty line before a board is the empty board, with too few spaces or too many.
func (a *assembler) settleGap(next *piece) {
	l := a.previous
	stripped := a.grows && !a.trailing && a.shortest < a.width || a.grows && !a.trailing && len(a.last) < a.width
	possible := stripped && l.raw == "" || a.shortest > a.width && a.shrinks && len(l.text) > a.width
	// A title is often followed by a gap, but a sorted list starts with one mark in the last cell.
	sorted := len(strings.TrimSpace(next.line.text)) == 1 && next.marked() == a.width
	switch {
	case possible && !a.started() && (l.number == 1 || sorted):
		empty := &piece{line: l, end: open}
		empty.startRow()
		empty.addChars(field{text: l.text[:min(len(l.text), a.width+1)]})
		a.takeOneLine(empty)
	case possible && a.started() && !a.lenient && a.touching:
		a.refuse(&l, "an empty line may be a gap, or the empty board without its spaces: remove it, or "+writeDots)
	case a.started():
		a.Gap = cmp.Or(a.Gap, l.number)
	}
}

// closeAccount checks the counts, to catch a file that was cut short or a row of digits that passed for one.
func (a *assembler) closeAccount() {
	for _, l := range a.pending {
		a.leaveOut(Closing, l)
	}
	// A count before one board may be of its rows. One at the end may be a terminator, or leave out the empty board.
	if count, ok := parseCount(a.count.text); ok && count != a.boards && (a.boards != 1 || count != a.draft.rows) {
		a.miscounted(a.count, count)
	} else if total, ok := parseCount(a.total.text); ok && total != a.boards && total != a.boards-1 && total != 0 {
		a.miscounted(a.total, total)
	}
}

func (a *assembler) miscounted(l line, count int) {
	if a.faults > 0 || a.boards == 0 {
		return
	}
	cause := fmt.Sprintf("the count says %d, but the text has %s", count, words.Count(a.boards, "board"))
	a.Miscount = l.errorAt(nowhere, cause)
	if !a.lenient {
		a.refuse(&l, cause)
	}
}
