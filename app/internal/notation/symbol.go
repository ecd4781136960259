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

// wordSymbol returns the symbol of a trimmed field that holds one cell, or noSymbol.
func wordSymbol(word string) symbol {
	switch {
	case word == "":
		return emptyField
	case word == "b" || word == "B":
		return letterB
	case word == "e" || word == "E":
		return letterE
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

func isDigits(text string) bool { return text != "" && only(text, digits) }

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
	for i := range len(text) {
		if strings.IndexByte(chars, text[i]) >= 0 {
			count++
		}
	}
	return count
}

func startsWithAny(text, chars string) bool { return text != "" && only(text[:1], chars) }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isBlankText(text string) bool { return field{text: text}.trim(spaces).text == "" }

// symbolSet has a bit for each symbol, and one for all the numbers above 2.
type symbolSet uint16

const (
	letters symbolSet = 1<<letterX | 1<<letterO
	visible symbolSet = 1<<dot | 1<<hyphen | 1<<underscore
	blanks  symbolSet = 1<<(nullWord+1) - 1<<space
	nought  symbolSet = 1 << zero
	larger  symbolSet = 1 << (two + 1)
	// counting is the numbers from 1.
	counting symbolSet = 1<<one | 1<<two | larger
)

func setOf(s symbol) symbolSet { return 1 << min(s, two+1) }

func (set symbolSet) has(s symbol) bool { return set&setOf(s) != 0 }

func symbolsOf(text string) (set symbolSet) {
	for i := range len(text) {
		set |= setOf(charSymbols[text[i]])
	}
	return set
}
