package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tictac/engine"
)

// Reading says how a text was read.
type Reading struct {
	// How is a phrase to follow "Read as".
	How    string
	Layout Layout
	// Frame, Blanks and Marks name what was found, and are "" if there is nothing to say.
	Frame, Blanks, Marks string
	// Numeric is whether the players are written as numbers.
	Numeric bool
	// LeftOut has the kinds of line that are in no board, but for empty lines and the borders of grids.
	LeftOut []Omission
	// Each of these is the number of the first such line, or 0.
	Gap, Short, Long, Dressed, Labelled, LowerCase, LookAlike, Indented int
	// Miscount is how a count in the text is wrong, in a lenient reading.
	Miscount *Error
}

// Omission is the lines of one kind that were left out: the first, and how many.
type Omission struct {
	Kind        Aside
	Line, Count int
}

// Layout is how the cells of a board are arranged.
type Layout uint8

// The layouts.
const (
	OneLine Layout = iota
	RowsOnALine
	Grid
	SpacedGrid
	DrawnGrid
	SideBySide
	Table
	Code
)

var layoutNames = [...]struct{ one, several string }{
	OneLine:     {"one line of cells", "one board a line"},
	RowsOnALine: {"a line of rows", "lines of rows, a board to a line"},
	Grid:        {"a grid, a row to a line", "grids, a row to a line"},
	SpacedGrid:  {"a grid of spaced cells", "grids of spaced cells"},
	DrawnGrid:   {"a drawn grid", "drawn grids"},
	SideBySide:  {"grids side by side", "grids side by side"},
	Table:       {"a table, a board to a row", "a table, a board to a row"},
	Code:        {"lists in source code", "lists in source code"},
}

// String names the layout of several boards.
func (l Layout) String() string { return layoutNames[l].several }

func (r *Reading) leaveOut(kind Aside, l *line) {
	i := slices.IndexFunc(r.LeftOut, func(o Omission) bool { return o.Kind == kind })
	if i < 0 {
		i, r.LeftOut = len(r.LeftOut), append(r.LeftOut, Omission{Kind: kind, Line: l.number})
	}
	r.LeftOut[i].Count++
}

// noteIn makes a line the first of its kind, unless there is one.
func (l *line) noteIn(first *int, isOfKind bool) {
	if isOfKind && *first == 0 {
		*first = l.number
	}
}

// noteLooks records the slips of format that show in a board's cells.
func (r *Reading) noteLooks(m matrix, label string) {
	first := m.firstLine()
	first.noteIn(&r.Labelled, label != "")
	first.noteIn(&r.Indented, r.Indented == 0 && m[0][0].symbol == space && m.symbols() != 1<<space)
	for _, row := range m {
		l := row[0].line
		l.noteIn(&r.LookAlike, l.folded && label == "" && !strings.HasPrefix(l.raw, "\x1b[?"))
		l.noteIn(&r.LowerCase, hasLowerCase(row))
	}
}

func hasLowerCase(row []token) bool {
	for i := range row {
		if row[i].symbol.in(letters) && row[i].text != "X" && row[i].text != "O" && strings.ContainsAny(row[i].text, "xo") {
			return true
		}
	}
	return false
}

var asideNames = map[Aside]string{
	Title: "the heading", Closing: "the closing line", Coordinates: "coordinates",
	SideToMove: "the side to move", OtherKey: string(OtherKey),
}

func (out *ledger) describe(s *spelling, used symbolSet) Reading {
	r := out.Reading
	used &= s.has | blanks
	if out.quote != "" {
		r.Frame = "a tab or a sign before it"
	}
	r.Numeric = s.firstCell == stray && used.hasAny(numbers&^nought)
	r.Blanks, r.Marks = s.nameBlanks(used), s.nameMarks(used, cmp.Or(out.First, engine.X))
	r.How = r.Layout.String()
	if out.boards == 1 {
		r.How = layoutNames[r.Layout].one
	}
	with := []string{phrase("", " for blanks", r.Blanks), r.Marks}
	if r.Short != 0 {
		with = append(with, "short lines padded")
	}
	var leftOut []string
	for _, o := range r.LeftOut {
		leftOut = append(leftOut, cmp.Or(asideNames[o.Kind], string(o.Kind)+"s"))
	}
	r.How += phrase(", with ", "", with...) + phrase(", leaving out ", "", leftOut...)
	return r
}

// phrase joins the parts that are not empty, and is empty if they all are.
func phrase(before, after string, parts ...string) string {
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return ""
	}
	return before + strings.Join(parts, " and ") + after
}

var blankNames = [...]string{
	space: "spaces", emptyField: "empty cells", dot: "dots", hyphen: "hyphens",
	underscore: "underscores", letterB: "b", letterE: "e", nullWord: "None or null", zero: "0",
}

func (s *spelling) nameBlanks(used symbolSet) string {
	names := blankNames
	for i := range names {
		if !symbol(i).in(used) || s.mark(symbol(i), engine.X) != engine.Empty {
			names[i] = ""
		}
	}
	if s.firstCell != stray {
		names[zero] = "cell numbers"
	}
	return phrase("", "", names[:]...)
}

func (s *spelling) nameMarks(used symbolSet, first engine.Mark) string {
	switch {
	case s.zeroIsO && zero.in(used):
		return "0 for the letter O"
	case s.firstCell != stray:
	case minusOne.in(used):
		return fmt.Sprintf("1 for %v and -1 for %v", first, first.Other())
	case used.hasAny(counting):
		return fmt.Sprintf("1 for %v and 2 for %v", first, first.Other())
	}
	return ""
}
