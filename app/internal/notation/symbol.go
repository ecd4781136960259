package notation

import (
	"strconv"
	"strings"

	"tictac/engine"
)

// symbol is how one cell is written, before a spelling gives it a meaning.
type symbol uint8

const (
	stray symbol = iota // anything that is no cell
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
	three
)

var charSymbols = [256]symbol{
	'X': letterX, 'x': letterX, 'O': letterO, 'o': letterO,
	' ': space, '.': dot, '-': hyphen, '_': underscore,
	'0': zero, one, two, three, zero + 4, zero + 5, zero + 6, zero + 7, zero + 8, zero + 9,
}

// wordSymbols has the other cells of tables and code. numpy prints the number 1 as "1." and pandas as "1.0".
var wordSymbols = map[string]symbol{
	"": emptyField, "b": letterB, "e": letterE,
	"none": nullWord, "null": nullWord, "nil": nullWord, "nan": nullWord, "empty": nullWord, "blank": nullWord,
	"0.": zero, "0.0": zero, "-0": zero, "-0.": zero, "-0.0": zero, "2.": two, "2.0": two,
	"1.": one, "1.0": one, "+1": one, "-1": minusOne, "-1.": minusOne, "-1.0": minusOne,
}

// wordSymbol returns the symbol of a word that stands for one cell.
func wordSymbol(word string) symbol {
	switch {
	case len(word) == 1 && charSymbols[word[0]] != stray:
		return charSymbols[word[0]]
	case len(word) > len("empty"):
		return stray
	case len(word) == 2 && isDigits(word):
		if number, _ := strconv.Atoi(word); number >= 10 && number <= engine.MaxCells {
			return zero + symbol(number)
		}
	}
	return wordSymbols[strings.ToLower(word)]
}

// symbolSet has a bit for each symbol, and one for all the numbers from 3.
type symbolSet uint16

const (
	strays    symbolSet = 1 << stray
	letters   symbolSet = 1<<letterX | 1<<letterO
	invisible symbolSet = 1<<space | 1<<emptyField
	visible   symbolSet = 1<<dot | 1<<hyphen | 1<<underscore | 1<<letterB | 1<<letterE | 1<<nullWord
	dashes    symbolSet = 1<<hyphen | 1<<underscore
	blanks              = invisible | visible
	nought    symbolSet = 1 << zero
	larger    symbolSet = 1 << three
	counting  symbolSet = 1<<one | 1<<two | larger
	numbers             = 1<<minusOne | nought | counting
)

func (s symbol) set() symbolSet        { return 1 << min(s, three) }
func (s symbol) in(set symbolSet) bool { return set.hasAny(s.set()) }

func (set symbolSet) hasAny(others symbolSet) bool { return set&others != 0 }
func (set symbolSet) within(others symbolSet) bool { return set&^others == 0 }

// showsBlanks reports whether blanks are written out. Beside X alone, a zero may be the letter O.
func (set symbolSet) showsBlanks() bool {
	return set.hasAny(visible) || zero.in(set) && set.hasAny(counting|1<<letterO|1<<minusOne)
}

func symbolsOf(text string) (set symbolSet) {
	for i := range len(text) {
		set |= charSymbols[text[i]].set()
	}
	return set
}
