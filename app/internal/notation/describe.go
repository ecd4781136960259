package notation

import (
	"fmt"
	"strings"

	"tictac/app/internal/words"
	"tictac/engine"
)

var blankNames = [...]string{
	space: "spaces", emptyField: "empty cells", dot: "dots", hyphen: "hyphens",
	underscore: "underscores", letterB: "b", nullWord: "None or null",
}

const oneBoardALine = "one board a line"

// describe says how a text was read.
func describe(l *layout, a *alphabet, t *tally) Reading {
	arrangement, blanks, marks := l.arrangement(t), a.blanks(), a.unusualMarks()
	r := Reading{How: arrangement, text: l.text}
	var with, skipped []string
	if blanks != "" {
		with = append(with, blanks+" for blanks")
	}
	if marks != "" {
		with = append(with, marks)
	}
	if t.short != 0 {
		with = append(with, "short lines padded")
	}
	for _, aside := range [...]struct {
		line int
		name string
	}{{t.title, "the heading"}, {t.comment, "comments"}, {t.closing, "the closing line"}} {
		if aside.line != 0 {
			skipped = append(skipped, aside.name)
		}
	}
	if len(with) > 0 {
		r.How += ", with " + strings.Join(with, " and ")
	}
	if len(skipped) > 0 {
		r.How += ", leaving out " + strings.Join(skipped, " and ")
	}

	const advice = ". Print each as one line of cells and nothing else."
	switch {
	case l.survey.frame != nil:
		r.Slips = append(r.Slips, "Each board has "+l.survey.frame.String()+advice)
	case !strings.HasPrefix(arrangement, "one "):
		r.Slips = append(r.Slips, "The boards are written as "+arrangement+advice)
	case l.spacing == spacesAlternate || l.table != nil:
		r.Slips = append(r.Slips, "The boards have separators between or beside their cells"+advice)
	}
	if blanks != "" && blanks != blankNames[space] {
		r.Slips = append(r.Slips, "Blanks are written as "+blanks+". Print a space for each.")
	}
	if marks != "" {
		r.Slips = append(r.Slips, "The list has "+marks+". Print the letters X and O.")
	}
	short := "Trailing spaces are missing, first on line %d. They were put back."
	if t.indented == 0 && t.boards >= leastFramed {
		short = "Lines are short, first line %d, and none starts with a space, so their leading spaces were probably trimmed. Spaces are cells: print them all."
	}
	for _, slip := range [...]struct {
		line   int
		format string
	}{
		{t.lowerCase, "Marks are in lower case, first on line %d. Print X and O as capitals."},
		{t.lookAlike, "Some characters only look like X, O or a blank, or are invisible, first on line %d."},
		{t.short, short},
		{t.long, "There are extra spaces after the board, first on line %d."},
		{t.dressed, "There are spaces or quotation marks around the cells, first on line %d."},
		{t.labelled, "There is other text beside the board, first on line %d."},
		{t.title, "Line %d is a title or a count. Print only the boards."},
		{t.comment, "Line %d is a comment, a caption or a rule. Print only the boards."},
		{t.gap, "There are empty lines among the boards, first on line %d."},
		{t.closing, "Line %d is a total, a message or other text after the boards. Print only the boards."},
	} {
		if slip.line != 0 {
			r.Slips = append(r.Slips, fmt.Sprintf(slip.format, slip.line))
		}
	}
	if t.miscount != nil {
		r.Slips = append(r.Slips, words.Capital(t.miscount.Error())+".")
	}
	return r
}

func (l *layout) arrangement(t *tally) string {
	oneOrMany := func(one, many string) string {
		if t.boards == 1 {
			return one
		}
		return many
	}
	switch {
	case l.survey.codeFrom != 0:
		return "lists in source code"
	case l.table != nil && l.table.drawn() && l.shape.grid:
		return oneOrMany("a drawn grid", "drawn grids")
	case l.shape.grid && (l.spacing == spacesAlternate || t.dressed != 0 && l.table == nil):
		return oneOrMany("a grid", "grids") + " of spaced cells"
	case l.shape.grid:
		return oneOrMany("a grid", "grids") + ", a row to a line"
	case l.table != nil && (!l.table.runs || t.labelled != 0):
		return "a table, a board to a row"
	case t.separated > 0:
		return oneOrMany("a line of rows", "lines of rows, a board to a line")
	}
	return oneOrMany("one line of cells", oneBoardALine)
}

func (a *alphabet) blanks() string {
	var names []string
	for s, name := range blankNames {
		if name != "" && a.counts[s] > 0 {
			names = append(names, name)
		}
	}
	if a.firstCell != noSymbol {
		names = append(names, "cell numbers")
	} else if a.counts[zero] > 0 && a.marks[zero] == engine.Empty {
		names = append(names, "0")
	}
	return strings.Join(names, " and ")
}

func (a *alphabet) unusualMarks() string {
	switch {
	case a.known[one] && a.counts[minusOne] > 0:
		return fmt.Sprintf("1 for %v and -1 for %v", a.marks[one], a.marks[minusOne])
	case a.known[one] && a.counts[one]+a.counts[two] > 0:
		return fmt.Sprintf("1 for %v and 2 for %v", a.marks[one], a.marks[two])
	case a.counts[zero] > 0 && a.marks[zero] == engine.O:
		return "0 for the letter O"
	}
	return ""
}
