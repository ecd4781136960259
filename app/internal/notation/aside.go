package notation

import (
	"fmt"
	"strings"

	"tictac/app/internal/words"
)

// mostAsides bounds the memory that lines of words take.
const mostAsides = 1000

// resemblesCells reports whether words have the width of the boards around
// them, and too little else to pass for a title.
func (a *assembler) resemblesCells(text string) bool {
	switch {
	case len(text) != a.width || strings.EqualFold(text, "end") || isSize(text):
		return false
	case a.grid:
		return true
	case !strings.Contains(text, " ") && strings.Contains(text, "X"):
		return true
	}
	return strings.ContainsAny(text, "XO") && 2*countAny(text, "XO._ ") > len(text)
}

func (a *assembler) takeAside(p *piece) {
	a.endBlock()
	if p.kind == countPiece {
		kept := &piece{line: p.line, count: p.count}
		if a.started() {
			a.total = kept
		} else {
			a.count = kept
		}
	}
	if !a.started() {
		noteFirst(&a.title, p.line.number)
		return
	}
	if a.asides = append(a.asides, p.line); len(a.asides) == mostAsides {
		a.rejectAsides()
	}
}

// rejectAsides reports the lines of words that turned out to be among the boards.
func (a *assembler) rejectAsides() {
	for _, l := range a.asides {
		if a.grid && !isDigits(l.text) {
			noteFirst(&a.comment, l.number) // a caption
		} else {
			a.report(l.damage(nowhere, fmt.Sprintf("%q is not a board", Shorten(l.raw))))
		}
	}
	a.asides, a.total = a.asides[:0], nil
}

// checkCounts catches a file that was cut short, and a damaged board of digits
// that passed for a number.
func (a *assembler) checkCounts() error {
	p := a.count
	if p == nil || p.count == a.boards || a.boards == 1 && p.count == a.lastRows {
		p = a.total
		if p == nil || p.count == a.boards || p.count == 0 || p.count == a.boards-1 {
			return nil
		}
	}
	return p.line.damage(nowhere, fmt.Sprintf("the count says %d, but the text has %s", p.count, words.Count(a.boards, "board")))
}

// takeEmptyLine decides whether the empty line before a board is the empty
// board without its spaces.
func (a *assembler) takeEmptyLine(next *piece) {
	l := a.emptyLine
	possible := a.stripped && l.raw == ""
	// A title is often followed by a gap, but a sorted list starts with one mark
	// in the last cell.
	sorted := len(strings.TrimLeft(next.line.text, " ")) == 1 && len(next.cells) == a.width
	switch {
	case possible && !a.started() && (l.number == 1 || sorted):
		a.takeOneLine(&piece{line: l, rows: []int{0}, loose: true})
	case possible && a.started() && a.strict && !a.spacedOut:
		a.report(l.damage(nowhere, "an empty line may be a gap, or the empty board without its spaces: remove it, or write the blanks as dots"))
	case a.started():
		noteFirst(&a.gap, l.number)
	}
}
