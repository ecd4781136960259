package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tictac/engine"
)

const (
	digits        = "0123456789"
	spaces        = " \t"
	quotes        = "\"'`"
	markLetters   = "XOxo"
	visibleBlanks = ".-_"
	delimiters    = "|,;\t"
	openers       = "[{("
	closers       = "]})"
	cellChars     = markLetters + visibleBlanks + " 012"
)

// symbol is how one cell is written, before the alphabet gives it a meaning.
type symbol uint8

const (
	noSymbol symbol = iota
	letterX
	letterO
	space
	emptyField
	dot
	hyphen
	underscore
	letterB
	letterE
	nullWord
	minusOne
	zero // the number n is zero+n
	one
	two
	symbolCount = zero + engine.MaxCells + 1
)

var charSymbols = [256]symbol{
	'X': letterX, 'x': letterX, 'O': letterO, 'o': letterO,
	' ': space, '.': dot, '-': hyphen, '_': underscore,
	'0': zero, one, two, zero + 3, zero + 4, zero + 5, zero + 6, zero + 7, zero + 8, zero + 9,
}

func (s symbol) isLetter() bool { return s == letterX || s == letterO }
func (s symbol) isBlank() bool  { return s >= space && s <= nullWord }
func (s symbol) isNumber() bool { return s >= minusOne }

// wordSymbols has the cells of tables and code that are not one of the characters above.
var wordSymbols = map[string]symbol{
	"": emptyField, "b": letterB, "e": letterE, "-1": minusOne, "-0": zero,
	"none": nullWord, "null": nullWord, "nil": nullWord, "nan": nullWord, "empty": nullWord, "blank": nullWord,
}

// wordSymbol returns the symbol of a trimmed field that holds one cell, or noSymbol.
func wordSymbol(word string) symbol {
	// numpy prints the number 1 as "1." and pandas as "1.0".
	switch number := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(word, "+"), ".0"), "."); {
	case len(word) == 1 && charSymbols[word[0]] != noSymbol:
		return charSymbols[word[0]]
	case len(word) > len("empty"):
		return noSymbol
	case len(word) == 2 && isDigits(word) && word >= "10" && word <= strconv.Itoa(engine.MaxCells):
		return zero + symbol(10*(word[0]-'0')+word[1]-'0')
	case number != word && (number == "-1" || number == "-0" || len(number) == 1 && only(number, "012")):
		return wordSymbol(number)
	}
	return wordSymbols[strings.ToLower(word)]
}

// only reports whether a text has no other characters than some.
func only(text, chars string) bool {
	for i := range len(text) {
		if strings.IndexByte(chars, text[i]) < 0 {
			return false
		}
	}
	return true
}

func countAny(text, chars string) (count int) {
	for i := range len(chars) {
		count += strings.Count(text, chars[i:i+1])
	}
	return count
}

func startsWithAny(text, chars string) bool { return text != "" && only(text[:1], chars) }
func isDigits(text string) bool             { return text != "" && only(text, digits) }
func isBlankText(text string) bool          { return only(text, spaces) }
func isLetter(c byte) bool                  { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// symbolSet has a bit for each symbol, and one for all the numbers above 2.
type symbolSet uint16

const (
	letters  symbolSet = 1<<letterX | 1<<letterO
	visible  symbolSet = 1<<dot | 1<<hyphen | 1<<underscore
	blanks   symbolSet = 1<<(nullWord+1) - 1<<space
	nought   symbolSet = 1 << zero
	larger   symbolSet = 1 << (two + 1)
	counting symbolSet = 1<<one | 1<<two | larger // the numbers from 1
)

func setOf(s symbol) symbolSet          { return 1 << min(s, two+1) }
func (set symbolSet) has(s symbol) bool { return set&setOf(s) != 0 }

func symbolsOf(text string) (set symbolSet) {
	for i := range len(text) {
		set |= setOf(charSymbols[text[i]])
	}
	return set
}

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

// tally counts the symbols of a board, and appends the board to a text, with slashes.
func (a *alphabet) tally(text []byte, d *draft) []byte {
	place := zero
	for _, p := range d.pieces {
		for _, c := range p.cells {
			s := c.symbol
			a.counts[s]++
			if place > zero && int(place-zero)%d.cols == 0 {
				text = append(text, '/')
			}
			text = append(text, "?XO........-012."[min(s, two+1)])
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
	return text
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
