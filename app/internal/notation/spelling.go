package notation

import (
	"cmp"
	"fmt"

	"tictac/engine"
)

// spelling is one way to write marks and blanks.
type spelling struct {
	// has are the symbols that it uses. It is tried only on a text with one of each set in needs.
	has   symbolSet
	needs []symbolSet
	// zeroIsO is set where 0 was typed for the letter.
	zeroIsO bool
	// firstCell is the number of the first cell, where each blank shows its cell's number.
	firstCell symbol
}

var spellings = [...]spelling{
	{has: letters | blanks},
	{has: letters | nought},
	{has: nought | 1<<one | 1<<two},
	{has: nought | 1<<one | 1<<minusOne},
	{has: 1<<letterX | nought | blanks, needs: []symbolSet{1 << letterX, blanks}, zeroIsO: true},
	{has: blanks | 1<<one | 1<<two},
	{has: blanks | 1<<one | 1<<minusOne},
	{has: letters | nought | counting, needs: []symbolSet{counting, letters | larger}, firstCell: zero},
	{has: letters | counting, needs: []symbolSet{counting, letters | larger}, firstCell: one},
	{has: 1<<letterX | nought | counting, needs: []symbolSet{1<<letterX | larger}, firstCell: one, zeroIsO: true},
}

func (s *spelling) suits(used symbolSet) bool { return every(s.needs, used.hasAny) }

// misfits returns the cells of a board that are not spelt this way: the first, and how many.
func (s *spelling) misfits(m matrix, used symbolSet) (first *token, count int) {
	switch {
	case s.firstCell == stray && used.within(s.has):
		return nil, 0
	case s.firstCell != stray && !s.zeroIsO && used.within(letters|blanks):
		return nil, 0 // a game shows the numbered grid, and then the boards
	}
	for i, row := range m {
		for j := range row {
			if !s.fits(row[j].symbol, i*len(row)+j) {
				first, count = cmp.Or(first, &row[j]), count+1
			}
		}
	}
	return first, count
}

func (s *spelling) fits(cell symbol, place int) bool {
	if s.firstCell != stray && cell.in(numbers) && s.mark(cell, engine.X) == engine.Empty {
		return cell == s.firstCell+symbol(place)
	}
	return cell.in(s.has)
}

// mark returns what a symbol stands for, where the number 1 is the mark first.
func (s *spelling) mark(of symbol, first engine.Mark) engine.Mark {
	switch {
	case of == letterX:
		return engine.X
	case of == letterO, of == zero && s.zeroIsO:
		return engine.O
	case s.firstCell != stray:
	case of == one:
		return first
	case of == two, of == minusOne:
		return first.Other()
	}
	return engine.Empty
}

func (s *spelling) board(m matrix, first engine.Mark) engine.Board {
	var cells [engine.X + 1]engine.Cells
	first = cmp.Or(first, engine.X)
	for i, row := range m {
		for j := range row {
			cells[s.mark(row[j].symbol, first)] |= 1 << (i*len(row) + j)
		}
	}
	return engine.NewBoard(cells[engine.O], cells[engine.X])
}

// whyMisfit says what is wrong with a cell, in a text that uses some symbols.
func (s *spelling) whyMisfit(cell symbol, used symbolSet) string {
	number, lettered := fmt.Sprint(int(cell)-int(zero)), used.hasAny(letters)
	switch {
	case !lettered && used.hasAny(blanks) && zero.in(used):
		return "0 may be a blank or a player's mark, because the text has other blanks too: write the marks as X and O"
	case !cell.in(numbers):
		return "a letter or a blank, where the other cells are numbers"
	case !lettered && two.in(used) && minusOne.in(used):
		return "the text has both 2 and -1, and only one of them can be the second player"
	case s.firstCell != stray:
		return number + " is neither a mark nor the number of its cell"
	case !s.has.hasAny(letters):
		return number + " is not 0 for a blank, or 1, 2 or -1 for a player"
	}
	return fmt.Sprintf(notAMark, number)
}
