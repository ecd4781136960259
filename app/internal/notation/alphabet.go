package notation

import (
	"cmp"
	"fmt"
	"slices"

	"tictac/engine"
)

// spelling is one way to write marks and blanks.
type spelling struct {
	// has are the symbols that it uses. It is tried only on a text with one of each set in needs.
	has   symbolSet
	needs []symbolSet
	// zero is what 0 stands for, where that is no cell's number.
	zero engine.Mark
	// firstCell is the number of the first cell, where blanks are numbered.
	firstCell symbol
}

var spellings = [...]spelling{
	{has: letters | blanks},
	{has: letters | nought},
	{has: nought | 1<<one | 1<<two},
	{has: nought | 1<<one | 1<<minusOne},
	{has: 1<<letterX | nought | blanks, needs: []symbolSet{1 << letterX, blanks}, zero: engine.O},
	{has: blanks | 1<<one | 1<<two},
	{has: blanks | 1<<one | 1<<minusOne},
	{has: letters | nought | counting, needs: []symbolSet{counting, letters | larger}, firstCell: zero},
	{has: letters | counting, needs: []symbolSet{counting, letters | larger}, firstCell: one},
	{has: 1<<letterX | nought | counting, needs: []symbolSet{1<<letterX | larger}, firstCell: one, zero: engine.O},
}

// alphabet is the symbols of all the boards of a text, and once it is settled, their spelling.
type alphabet struct {
	counts [symbolCount]int
	// misplaced[n] counts the numbers that are not their cell's, counting from n. From 1, zeros are left out.
	misplaced [2]int
	firstZero *Error
	spelling
	used  symbolSet
	marks [symbolCount]engine.Mark
}

// tally counts the symbols of a board, and returns a number that stands for its marks and size.
func (a *alphabet) tally(d *draft) (digest uint64) {
	place := zero
	for _, p := range d.pieces {
		for _, c := range p.cells {
			s := c.symbol
			a.counts[s]++
			if digest *= 131; !s.isBlank() {
				digest += uint64(s)
			}
			if s.isNumber() && s != place {
				a.misplaced[0]++
			}
			if s.isNumber() && s != place+1 && s != zero {
				a.misplaced[1]++
			}
			if s == zero && a.firstZero == nil {
				a.firstZero = p.line.errorAt(int(c.offset), "0 may be a blank or the letter O: "+writeDots+", or use O")
			}
			place++
		}
	}
	return digest + uint64(d.cols)
}

// settle takes the first spelling that fits every cell, or else the one with the fewest misfits.
func (a *alphabet) settle(f *form) (fewest int) {
	for s, count := range a.counts {
		a.used |= setOf(symbol(s)) * symbolSet(min(count, 1))
	}
	fewest = MaxBytes
	for _, s := range spellings {
		misfits := 0
		if s.firstCell != noSymbol {
			misfits = a.misplaced[s.firstCell-zero]
		}
		if s.firstCell != noSymbol && s.zero == engine.Empty && f.layout == drawnLayout {
			s.has |= blanks // a game shows the numbered grid, and then the boards
		}
		for each, count := range a.counts {
			if !s.has.has(symbol(each)) {
				misfits += count
			}
		}
		if misfits < fewest && !slices.ContainsFunc(s.needs, func(set symbolSet) bool { return a.used&set == 0 }) {
			a.spelling, fewest = s, misfits
		}
	}
	a.marks[letterX], a.marks[letterO], a.marks[zero] = engine.X, engine.O, a.zero
	if first := cmp.Or(f.First, engine.X); a.firstCell == noSymbol {
		a.marks[one], a.marks[two], a.marks[minusOne] = first, first.Other(), first.Other()
	}
	return fewest
}

// doubtSpelling says why boards that can be spelt may still mean something else, or returns nil.
func (a *alphabet) doubtSpelling(boards, lists int) *Error {
	switch {
	case a.used == 1<<letterX|nought:
		return a.firstZero
	case a.used == 1<<one|nought && lists == 1 && boards > 1 && (boards <= 3 || a.counts[one] > boards):
		return &Error{Cause: movesCause} // nowhere is there a second player
	}
	return nil
}

// read gives a draft's symbols their meaning, or reports the first that has none.
func (a *alphabet) read(to *assembler, d *draft) (board engine.Board, ok bool) {
	var cells [engine.X + 1]engine.Cells
	index := symbol(0)
	for _, p := range d.pieces {
		for _, c := range p.cells {
			s := c.symbol
			numbered := a.firstCell != noSymbol && s.isNumber() && a.marks[s] == engine.Empty
			if !a.has.has(s) || numbered && s != a.firstCell+index {
				to.fail(&p.line, int(c.offset), a.refusal(s))
				return board, false
			}
			cells[a.marks[s]] |= 1 << index
			index++
		}
		to.noteSpelling(p)
	}
	return engine.NewBoard(cells[engine.O], cells[engine.X]), true
}

func (a *alphabet) refusal(s symbol) string {
	switch number := fmt.Sprint(int(s) - int(zero)); {
	case a.used&letters == 0 && a.used&blanks != 0 && a.used.has(zero):
		return "0 may be a blank or a player's mark, because the text has other blanks too: write the marks as X and O"
	case !s.isNumber():
		return "a letter or a blank, where the other cells are numbers"
	case a.used&letters == 0 && a.used.has(two) && a.used.has(minusOne):
		return "the text has both 2 and -1, and only one of them can be the second player"
	case a.firstCell != noSymbol:
		return number + " is neither a mark nor the number of its cell"
	case a.has&letters == 0:
		return number + " is not 0 for a blank, or 1, 2 or -1 for a player"
	default:
		return fmt.Sprintf(notAMark, number)
	}
}

// String writes a draft with slashes, for a message.
func (d *draft) String() string {
	var text []byte
	for _, p := range d.pieces {
		for _, c := range p.cells {
			if len(text)%(d.cols+1) == d.cols {
				text = append(text, '/')
			}
			text = append(text, "?XO........-012."[min(c.symbol, two+1)])
		}
	}
	return string(text)
}
