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
	switch kind := a.kindOfLine(p); {
	case kind == "":
		a.take(p)
	case kind == Title && a.started():
		a.setAside(Closing, p.line)
	default:
		a.setAside(kind, p.line)
	}
}

// kindOfLine returns "" for a line that is a board, a row or an error, and Title for any line of words.
func (a *assembler) kindOfLine(p *piece) Aside {
	switch text := p.line.text; {
	case p.kind != "" || p.fault == nil && len(p.cells) == a.width && strings.IndexByte(text, 'X') >= 0:
		return p.kind
	case a.headed && a.areCoordinates(text):
		return Coordinates
	case a.isCount(text) || isSize(text):
		return Title
	case a.isGap(p):
		return Gap
	case isDashes(text) && a.isBorder(p):
		return Border
	case p.certain || a.readsAsCells(p):
		return ""
	}
	kind := asideOf(p.line.text)
	switch {
	case a.isShapedLikeCells(p.line.text, kind):
		return ""
	case kind == "" && (isWords(p.line.text) || a.lenient && isTally(p.line.text)):
		return Title
	}
	return kind
}

// areCoordinates finds the names of the columns above a grid, or below a whole one if they cannot be a row of it.
func (a *assembler) areCoordinates(text string) bool {
	named := len(coordinates(text))
	return named > 0 && (len(a.rows)+a.named == 0 || len(a.rows) >= named && !only(text, "012 ,|"))
}

// isCount tells a number of boards from a row such as "120" or "456", and from a 0 that is the letter O.
func (a *assembler) isCount(text string) bool {
	if _, ok := parseCount(text); !ok || a.dress.indexed && a.grid && len(text) > 2 {
		return false
	}
	asWide := len(text) >= max(a.widest, leastRow) || len(text) == a.Cols || len(text) == a.cells()
	isRow := asWide && (a.grid && strings.Contains(digits, text) || only(text, "012,") && a.symbols&letters == 0)
	return !isRow && !(text == "0" && a.spaced && a.symbols&letters == 1<<letterX)
}

func (a *assembler) isGap(p *piece) bool {
	switch text, cells := p.line.text, len(p.cells); {
	case !isBlankText(text):
		return len(text) < leastRow && only(text, ",; ") && (p.fault != nil || cells < leastRow)
	case p.fault != nil || cells == 0 || p.rows > 1 || p.end == closed:
		return p.fault != nil || cells == 0 || p.rows > 1
	case a.grid:
		return cells < leastRow && cells != a.Cols
	default:
		return cells != a.width && (cells != a.width+1 || a.shortest <= a.width)
	}
}

// isBorder decides about a line of dashes. They are cells if they are shaped so and no other sign is the blank.
func (a *assembler) isBorder(p *piece) bool {
	text, blank := strings.TrimSpace(p.line.text), a.dashesAreBlanks(p.line.text)
	if a.grid {
		row := strings.TrimSpace((&dress{}).undo(a.first).text)
		alike := len(text) <= len(row) && strings.Contains(text, " ") == strings.Contains(row, " ") && p.fault == nil
		return !alike || !blank && (a.symbols&(visible|nought) != 0 || len(a.rows) >= len(p.cells))
	}
	whole, underline := p.fault == nil && (p.rows > 1 || len(p.cells) == a.widthFor(p)), a.previousKind == Title
	switch {
	case blank || a.symbols&(visible|nought) == 0 && !a.spaced:
		return !whole && (underline || !blank)
	case whole && p.rows == 1 && !underline && !a.lenient:
		p.fail(nowhere, "this may be a border or the empty board: remove it, or write its blanks like the others")
		return false
	}
	return true
}

// readsAsCells reports whether a line is a board or a row. Beside words, it must have all its cells.
func (a *assembler) readsAsCells(p *piece) bool {
	if p.fault != nil || p.rows > 1 || a.grid {
		return p.fault == nil && (p.label == "" || len(p.cells) >= leastRow)
	}
	return len(p.cells) == a.widthFor(p) || a.fits(p, a.widthFor(p)) && (p.label == "" || p.end == noted)
}

// isShapedLikeCells finds what must be a board or an error, though it could pass for another kind of line.
func (a *assembler) isShapedLikeCells(text string, kind Aside) bool {
	asWide := len(text) == len(a.first) && len(text) < mostFields/4 ||
		!a.grid && (len(text) == a.width || len(strings.TrimRight(text, " ")) == a.width)
	switch {
	case kind == Border: // blanks with a stray sign
		return asWide && countAny(text, "+=*~#:") == 1 && (a.symbols.has(hyphen) || strings.Contains(text, "- "))
	case kind == Console || strings.HasPrefix(text, "```"):
		return asWide && len(text) > 2 && len(strings.TrimSpace(text)) == 1
	}
	cells, row := text[labelEnd(text):], a.first[labelEnd(a.first):]
	beyond := len(cells) - len(strings.TrimLeft(cells, " ")) - len(row)
	blankWithNote := a.symbols&(visible|1<<space) == 1<<space && beyond > 0 && beyond <= leastRow
	divided := func(separator byte) bool {
		fields := field{text: text}.split(nil, separator)
		return len(fields) > 2 && len(fields) == strings.Count(a.first, string(separator))+1 && !namesColumns(fields)
	}
	margins := map[bool]string{true: " "}[a.grid] // in a list they would be cells
	return asWide && !isSentence(strings.TrimPrefix(strings.Trim(text, margins), "# ")) || blankWithNote ||
		squareSide(len(cells)) != 0 && only(cells, cellChars) ||
		kind == "" && a.layout != tableLayout && slices.ContainsFunc([]byte(delimiters+"/"), divided)
}

func (a *assembler) setAside(kind Aside, l line) {
	_, isCount := parseCount(l.text)
	switch {
	case kind == Title || kind == Closing || kind == Comment && !strings.Contains(l.text, "```"):
		a.below = l
		a.endBlock()
		a.above = l
	case kind == Coordinates && len(a.rows) == 0:
		a.endBlock()
		a.named = len(coordinates(l.text))
	case kind != Border || a.previousKind == Border:
		a.endBlock()
	}
	switch a.previous, a.previousKind = l, kind; {
	case kind == Closing:
		if a.pending = append(a.pending, l); isCount {
			a.total = l
		} else if len(a.pending) >= mostFaults {
			a.settleWords(a.grid) // to bound their memory
		}
	case kind != Gap && (kind != Border || !a.grid):
		if a.leaveOut(kind, l); isCount && kind == Title {
			a.count = l
		}
	}
}

// settleWords accounts for words that turn out to be among the boards.
func (a *assembler) settleWords(captions bool) {
	for _, l := range a.pending {
		if captions && !isDigits(l.text) || a.layout == codeLayout {
			a.leaveOut(Caption, l)
		} else {
			a.fail(&l, nowhere, fmt.Sprintf("%q is not a board", words.Shorten(l.raw)))
		}
	}
	a.pending, a.total = a.pending[:0], line{}
}

// settleGap decides whether the empty line before a board is the empty board, with too few spaces or too many.
func (a *assembler) settleGap(next *piece) {
	l := a.previous
	stripped := l.raw == "" && a.grows && !a.trailing && min(a.shortest, len(a.last)) < a.width
	padded := a.shrinks && min(a.shortest, len(l.text)) > a.width
	// A title is often followed by a gap, but a sorted list starts with one mark in the last cell.
	sorted := len(strings.TrimSpace(next.line.text)) == 1 && next.marked() == a.width
	switch possible := stripped || padded; {
	case possible && !a.started() && (l.number == 1 || sorted):
		empty := &piece{line: l, rows: 1, end: open}
		empty.addChars(field{text: l.text[:min(len(l.text), a.width+1)]})
		a.takeCells(empty)
	case possible && a.started() && !a.lenient && a.touching:
		a.fail(&l, nowhere, "an empty line may be a gap, or the empty board without its spaces: remove it, or "+writeDots)
	case a.started():
		a.Gap = cmp.Or(a.Gap, l.number)
	}
}

// closeAccount checks the counts, to catch a file that was cut short or a row of digits that passed for one.
// A count before one board may be of its rows. One at the end may be a terminator, or leave out the empty board.
func (a *assembler) closeAccount() {
	for _, l := range a.pending {
		a.leaveOut(Closing, l)
	}
	check := func(l line, right ...int) {
		if count, ok := parseCount(l.text); ok && !slices.Contains(right, count) && a.faults == 0 && a.boards > 0 {
			cause := fmt.Sprintf("the count says %d, but the text has %s", count, words.Count(a.boards, "board"))
			if a.Miscount = l.errorAt(nowhere, cause); !a.lenient {
				a.fail(&l, nowhere, cause)
			}
		}
	}
	if a.boards > 1 || a.count.text != fmt.Sprint(a.draft.rows) {
		check(a.count, a.boards)
	}
	check(a.total, a.boards, a.boards-1, 0)
}
