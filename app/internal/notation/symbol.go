package notation

import (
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
	rowSeparators = "/|,;\t"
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

// wordSymbol returns the symbol of a trimmed field that holds one cell, or noSymbol.
func wordSymbol(word string) symbol {
	switch {
	case word == "":
		return emptyField
	case word == "b" || word == "B":
		return letterB
	case len(word) == 1:
		return charSymbols[word[0]]
	case len(word) > len("empty"):
		return noSymbol
	}
	for _, null := range [...]string{"none", "null", "nil", "nan", "empty", "blank"} {
		if strings.EqualFold(word, null) {
			return nullWord
		}
	}
	// numpy prints the number 1 as "1." and pandas as "1.0".
	number := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(word, "+"), ".0"), ".")
	switch {
	case number == "-1":
		return minusOne
	case number == "0" || number == "-0":
		return zero
	case isDigits(number) && number[0] != '0':
		if n, _ := strconv.Atoi(number); n <= engine.MaxCells && (n <= 2 || number == word) {
			return zero + symbol(n)
		}
	}
	return noSymbol
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, digits) == "" }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isBlankText(text string) bool { return strings.TrimLeft(text, spaces) == "" }

// hasVisibleBlank reports whether a run of cells has something other than
// spaces for its blanks, so that its spaces are only there for the eye.
func hasVisibleBlank(text string) bool {
	var seen uint32
	for i := range len(text) {
		seen |= 1 << charSymbols[text[i]]
	}
	const blanks = 1<<dot | 1<<hyphen | 1<<underscore
	switch {
	case seen&blanks != 0:
		return true
	case seen&(1<<zero) == 0:
		return false
	}
	return seen&(1<<one|1<<two) != 0 || seen&(1<<letterX) == 0 && !strings.Contains(text, "  ")
}
