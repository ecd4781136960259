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

// census counts the symbols of all the boards of a text.
type census struct {
	counts [symbolCount]int
	// misplaced[n] counts the numbers that are not their cell's, counting from n. From 1, zeros are left out.
	misplaced [2]int
	firstZero *Error
}

// take counts a board, and returns a number that stands for its marks and size.
func (c *census) take(d *draft) (digest uint64) {
	place := zero
	for _, p := range d.pieces {
		for _, cell := range p.cells {
			s := cell.symbol
			c.counts[s]++
			digest *= 131
			if !s.isBlank() {
				digest += uint64(s)
			}
			if s.isNumber() {
				c.takeNumber(p, cell, place)
			}
			place++
		}
	}
	return digest + uint64(d.cols)
}

func (c *census) takeNumber(p *piece, number cell, place symbol) {
	if number.symbol != place {
		c.misplaced[0]++
	}
	if number.symbol != place+1 && number.symbol != zero {
		c.misplaced[1]++
	}
	if number.symbol == zero && c.firstZero == nil {
		c.firstZero = p.line.errorAt(int(number.offset), "")
	}
}

func (c *census) symbols() (set symbolSet) {
	for s, count := range c.counts {
		if count > 0 {
			set |= setOf(symbol(s))
		}
	}
	return set
}

// misfits returns how many cells cannot be read in a spelling.
func (c *census) misfits(s spelling) (cells int) {
	for _, needed := range s.needs {
		if c.symbols()&needed == 0 {
			return MaxBytes
		}
	}
	for each, count := range c.counts {
		if !s.has.has(symbol(each)) {
			cells += count
		}
	}
	if s.firstCell != noSymbol {
		cells += c.misplaced[s.firstCell-zero]
	}
	return cells
}

// doubt says why boards that can be spelt may still mean something else, or returns nil.
func (c *census) doubt(a *assembler) *Error {
	switch c.symbols() {
	case 1<<letterX | nought:
		c.firstZero.Cause = "0 may be a blank or the letter O: write blanks as dots, or use the letter"
		return c.firstZero
	case 1<<one | nought:
		// Nowhere is there a second player.
		if a.lists == 1 && a.boards > 1 && (a.boards <= 3 || c.counts[one] > a.boards) {
			return &Error{Cause: movesCause}
		}
	}
	return nil
}

// alphabet is the spelling of a text.
type alphabet struct {
	spelling
	// symbols are all that the text has, and misfits counts the cells that are spelt otherwise.
	symbols symbolSet
	misfits int
	marks   [symbolCount]engine.Mark
}

// alphabet returns the first spelling that fits every cell, or else the one that fails the fewest.
func (c *census) alphabet(f *form) *alphabet {
	a := &alphabet{symbols: c.symbols(), misfits: MaxBytes}
	for _, s := range spellings {
		if s.firstCell != noSymbol && s.zero == engine.Empty && f.layout == drawnLayout {
			s.has |= blanks // a game shows the numbered grid, and then the boards
		}
		if misfits := c.misfits(s); misfits < a.misfits {
			a.spelling, a.misfits = s, misfits
		}
	}
	a.marks[letterX], a.marks[letterO], a.marks[zero] = engine.X, engine.O, a.zero
	if first := cmp.Or(f.First, engine.X); a.firstCell == noSymbol {
		a.marks[one], a.marks[two], a.marks[minusOne] = first, first.Other(), first.Other()
	}
	return a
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
				to.fail(&p.line, int(c.offset), func() string { return a.refusal(s) })
				return board, false
			}
			cells[a.marks[s]] |= 1 << index
			index++
		}
	}
	return engine.NewBoard(cells[engine.O], cells[engine.X]), true
}

func (a *alphabet) refusal(s symbol) string {
	number := int(s) - int(zero)
	switch numeric := a.has&letters == 0; {
	case s.isLetter():
		return "a letter, where the other marks are numbers"
	case a.symbols&letters == 0 && a.symbols&blanks != 0 && a.symbols.has(zero):
		return "0 may be a blank or a player's mark, because the text has other blanks too: write the marks as X and O"
	case s.isBlank():
		return "a blank, where the other blanks are numbers"
	case numeric && a.symbols.has(two) && a.symbols.has(minusOne):
		return "the text has both 2 and -1, and only one of them can be the second player"
	case a.firstCell != noSymbol:
		return fmt.Sprintf("%d is neither a mark nor the number of its cell", number)
	case numeric:
		return fmt.Sprintf("%d is not 0 for a blank, or 1, 2 or -1 for a player", number)
	}
	return notAMark(fmt.Sprint(number))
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
