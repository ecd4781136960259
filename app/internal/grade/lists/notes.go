package lists

import (
	"cmp"
	"fmt"

	"tictac/app/internal/notation"
	"tictac/app/internal/words"
)

var leftOutNotes = map[notation.Aside]string{
	notation.Title:       "is a title or a count. Print only the boards.",
	notation.Console:     "comes from the console, not from the program, and was left out.",
	notation.Coordinates: "has the coordinates of a grid. Print only the boards.",
	notation.Closing:     "is a total, a message or other text after the boards. Print only the boards.",
	notation.Comment:     "is a comment, a caption or a rule. Print only the boards.",
}

// notes says how a list departs from the assignment's format: one board a line, written with X, O and spaces.
func notes(r notation.Reading, boards int) []string {
	all := []string{}
	note := func(happened bool, format string, what any) {
		if happened {
			all = append(all, fmt.Sprintf(format, what))
		}
	}
	const advice = ". Print each as one line of cells and nothing else."
	note(r.Frame != "", "Each board has %s"+advice, r.Frame)
	note(r.Frame == "" && r.Layout != notation.OneLine, "The boards are written as %s"+advice, r.Layout)
	note(r.Blanks != "" && r.Blanks != "spaces", "Blanks are written as %s. Print a space for each.", r.Blanks)
	note(r.Marks != "", "The list has %s. Print the letters X and O.", r.Marks)

	onLine := func(first int, format string) { note(first != 0, format, first) }
	onLine(r.LowerCase, "Marks are in lower case, first on line %d. Print X and O as capitals.")
	onLine(r.LookAlike, "Some characters only look like X, O or a blank, or are invisible, first on line %d.")
	const manyBoards = 10
	if r.Indented == 0 && boards >= manyBoards {
		onLine(r.Short, "Lines are short, first line %d, and none starts with a space, so their leading spaces "+
			"were probably trimmed. Spaces are cells: print them all.")
	} else {
		onLine(r.Short, "Trailing spaces are missing, first on line %d. They were put back.")
	}
	onLine(r.Long, "There are extra spaces after the board, first on line %d.")
	onLine(r.Dressed, "There are spaces or quotation marks around the cells, first on line %d.")
	if r.Layout != notation.Table {
		onLine(r.Labelled, "There is a number or other text beside the board, first on line %d. Print only the boards.")
	}
	onLine(r.Gap, "There are empty lines among the boards, first on line %d.")
	for _, o := range r.LeftOut {
		onLine(o.Line, "Line %d "+cmp.Or(leftOutNotes[o.Kind], leftOutNotes[notation.Comment]))
	}
	if r.Miscount != nil {
		all = append(all, words.Capital(r.Miscount.Error())+".")
	}
	return all
}
