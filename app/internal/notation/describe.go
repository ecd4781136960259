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
	How string
	// Layout, Frame, Blanks and Marks name what was found. All but the first are "" if there is nothing to say.
	Layout, Frame, Blanks, Marks string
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

// The layouts of one board, as [Reading.Layout] names them.
const (
	lineLayout, rowsLayout   = "one line of cells", "a line of rows"
	gridLayout, spacedLayout = "a grid, a row to a line", "a grid of spaced cells"
	drawnLayout, tableLayout = "a drawn grid", "a table, a board to a row"
	codeLayout               = "lists in source code"
)

var ofSeveral = strings.NewReplacer(lineLayout, "one board a line", rowsLayout, "lines of rows, a board to a line",
	"a grid", "grids", drawnLayout, "drawn grids")

func (r *Reading) leaveOut(kind Aside, l line) {
	i := slices.IndexFunc(r.LeftOut, func(o Omission) bool { return o.Kind == kind })
	if i < 0 {
		i, r.LeftOut = len(r.LeftOut), append(r.LeftOut, Omission{Kind: kind, Line: l.number})
	}
	r.LeftOut[i].Count++
}

func (p *piece) noteFirst(first *int, happened bool) {
	if happened && *first == 0 {
		*first = p.line.number
	}
}

func (r *Reading) noteSpelling(p *piece) {
	isLowerCase := func(c cell) bool { return c.symbol.isLetter() && c.offset >= 0 && p.line.text[c.offset] >= 'a' }
	p.noteFirst(&r.Labelled, p.label != "")
	p.noteFirst(&r.LookAlike, p.label == "" && p.line.folded && !strings.HasPrefix(p.line.raw, "\x1b[?"))
	p.noteFirst(&r.Indented, r.Indented == 0 && p.cells[0].symbol == space && !p.isBlank())
	p.noteFirst(&r.Dressed, p.dressed)
	if p.line.margin > 0 {
		r.Frame = "a tab or a sign before it"
	}
	p.noteFirst(&r.LowerCase, slices.ContainsFunc(p.cells, isLowerCase))
}

func (a *assembler) describe(spelt *alphabet) Reading {
	r := a.Reading
	if r.Layout = cmp.Or(r.Layout, a.layout); r.Layout == gridLayout && r.Dressed != 0 {
		r.Layout = spacedLayout
	}
	if a.boards != 1 {
		r.Layout = ofSeveral.Replace(r.Layout)
	}
	if d := a.dress; d.indexed && !a.grid {
		r.Frame = "a number before it"
	} else if d.opening+d.closing != "" && !a.grid {
		r.Frame = fmt.Sprintf("%q beside it", d.opening+d.closing)
	}
	r.Blanks, r.Marks = spelt.blanks(), spelt.unusualMarks()
	var skipped []string
	for _, o := range r.LeftOut {
		skipped = append(skipped, cmp.Or(asideNames[o.Kind], string(o.Kind)+"s"))
	}
	with := []string{phrase("", " for blanks", r.Blanks), r.Marks}
	if r.Short != 0 {
		with = append(with, "short lines padded")
	}
	r.How = r.Layout + phrase(", with ", "", with...) + phrase(", leaving out ", "", skipped...)
	return r
}

var asideNames = map[Aside]string{Title: "the heading", Closing: "the closing line", Coordinates: "coordinates"}

// phrase joins the parts that are not empty, and is empty if they all are.
func phrase(before, after string, parts ...string) string {
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return ""
	}
	return before + strings.Join(parts, " and ") + after
}

func (a *alphabet) blanks() string {
	names := []string{
		space: "spaces", emptyField: "empty cells", dot: "dots", hyphen: "hyphens",
		underscore: "underscores", letterB: "b", letterE: "e", nullWord: "None or null", zero: "0",
	}
	for s := range names {
		if !a.uses(symbol(s)) || a.marks[s] != engine.Empty {
			names[s] = ""
		}
	}
	if a.firstCell != noSymbol {
		names[zero] = "cell numbers"
	}
	return phrase("", "", names...)
}

func (a *alphabet) uses(s symbol) bool { return (a.used & a.has).has(s) }

func (a *alphabet) unusualMarks() string {
	switch {
	case a.uses(minusOne):
		return fmt.Sprintf("1 for %v and -1 for %v", a.marks[one], a.marks[minusOne])
	case a.firstCell == noSymbol && (a.uses(one) || a.uses(two)):
		return fmt.Sprintf("1 for %v and 2 for %v", a.marks[one], a.marks[two])
	case a.uses(zero) && a.zero == engine.O:
		return "0 for the letter O"
	}
	return ""
}
