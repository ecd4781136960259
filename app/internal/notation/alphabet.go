package notation

import (
	"fmt"

	"tictac/engine"
)

// alphabet says what the symbols of a text mean.
type alphabet struct {
	counts [symbolCount]int
	// known says which symbols are marks or blanks, and marks which they are.
	known [symbolCount]bool
	marks [symbolCount]engine.Mark
	// firstCell is the number of the first cell, where blanks are numbered; else noSymbol.
	firstCell symbol
}

// census is the symbols of a whole text.
type census struct {
	counts [symbolCount]int
	// first is where each symbol first occurs.
	first [symbolCount]*Error
	// numbered[n] counts the cells that hold their own number, counting from n.
	// Zeros are left out.
	numbered [2]int
}

func (c *census) take(d *draft) error {
	index := zero
	for _, p := range d.pieces {
		for _, cell := range p.cells {
			s := cell.symbol
			if c.counts[s]++; s >= minusOne {
				if c.first[s] == nil {
					c.first[s] = p.line.damage(int(cell.offset), "")
				}
				if s > zero && s-index < 2 {
					c.numbered[s-index]++
				}
			}
			index++
		}
	}
	return nil
}

func (c *census) sum(from, to symbol) (total int) {
	for _, count := range c.counts[from : to+1] {
		total += count
	}
	return total
}

func (c *census) ambiguous(s symbol, cause string) error {
	c.first[s].Cause = cause
	return c.first[s]
}

func settleAlphabet(l *layout, first engine.Mark) (*alphabet, error) {
	var c census
	// Damage and other errors are reported when the boards are read.
	counter := assembler{shape: l.shape, board: c.take, damaged: func(*Error) error { return nil }}
	_ = counter.run(l.pieces)

	a := &alphabet{counts: c.counts}
	a.define(letterX, engine.X)
	a.define(letterO, engine.O)
	for s := space; s <= nullWord; s++ {
		a.define(s, engine.Empty)
	}
	letters, blanks := c.sum(letterX, letterO), c.sum(space, nullWord)
	players, larger := c.sum(one, two)+c.counts[minusOne], c.sum(two+1, symbolCount-1)
	base := 0
	if c.numbered[1] > c.numbered[0] {
		base = 1
	}
	drawn := l.table != nil && l.table.drawn()
	if 2*c.numbered[base] > players+larger && (letters > 0 || larger > players) && (blanks == 0 || drawn) {
		a.firstCell = zero + symbol(base)
		if base == 1 && c.counts[letterO] == 0 {
			a.define(zero, engine.O)
		}
		return a, nil
	}
	if letters == 0 || players > letters {
		return a, a.defineNumbers(&c, first)
	}
	switch {
	case c.counts[zero] == 0:
	case c.counts[letterO] > 0:
		a.define(zero, engine.Empty)
	case blanks > 0:
		a.define(zero, engine.O)
	default:
		return nil, c.ambiguous(zero, "0 may be a blank or the letter O: write blanks as dots, or use the letter")
	}
	return a, nil
}

func (a *alphabet) defineNumbers(c *census, first engine.Mark) error {
	if first == engine.Empty {
		first = engine.X
	}
	switch {
	case c.counts[zero] > 0 && c.sum(space, nullWord) > 0:
		return c.ambiguous(zero, "0 may be a blank or a player's mark, because the text has other blanks too: write the marks as X and O")
	case c.counts[two] > 0 && c.counts[minusOne] > 0:
		rarer := minusOne
		if c.counts[two] < c.counts[minusOne] {
			rarer = two
		}
		return c.ambiguous(rarer, "the text has both 2 and -1, and only one of them can be the second player")
	}
	a.known[letterX], a.known[letterO] = false, false
	a.define(zero, engine.Empty)
	a.define(one, first)
	a.define(two, first.Other())
	a.define(minusOne, first.Other())
	return nil
}

func (a *alphabet) define(s symbol, mark engine.Mark) { a.known[s], a.marks[s] = true, mark }

// board gives a draft's symbols their meaning.
func (a *alphabet) board(d *draft) (engine.Board, *Error) {
	var cells [engine.X + 1]engine.Cells
	index := symbol(0)
	for _, p := range d.pieces {
		for _, c := range p.cells {
			if !a.known[c.symbol] && (a.firstCell == noSymbol || c.symbol != a.firstCell+index) {
				return engine.Board{}, p.line.damage(int(c.offset), a.refusal(c.symbol))
			}
			cells[a.marks[c.symbol]] |= 1 << index
			index++
		}
	}
	return engine.NewBoard(cells[engine.O], cells[engine.X]), nil
}

func (a *alphabet) refusal(s symbol) string {
	number := int(s) - int(zero)
	switch {
	case s.isLetter():
		return "a letter, where the other marks are numbers"
	case a.firstCell != noSymbol:
		return fmt.Sprintf("%d is neither a mark nor the number of its cell", number)
	case a.known[one]:
		return fmt.Sprintf("%d is not 0 for a blank, or 1, 2 or -1 for a player", number)
	}
	return notAMark(fmt.Sprint(number))
}
