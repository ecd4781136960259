package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Shorten makes a user's text fit to quote in a message: it is cut short, and
// control characters, which could drive a terminal, are replaced.
func Shorten(text string) string {
	short := fmt.Sprintf("%.40s", text)
	if len(short) < len(text) {
		short += "…"
	}
	return strings.Map(func(r rune) rune {
		if r != '\t' && !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, short)
}

// Printable replaces each character that could drive a terminal, forge a line
// or reorder text with its escape, such as \x1b. Any other text stays as it is.
func Printable(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\u200c' || r == '\u200d' { // Persian and Indic names need the joiners
			safe.WriteRune(r)
		} else {
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return safe.String()
}

// SpreadsheetText returns a CSV field that a spreadsheet keeps as text. What it
// would run as a formula, or turn into a number or date, gets an apostrophe in
// front, and all is made [Printable]. The field still needs CSV quoting.
func SpreadsheetText(text string) string {
	trimmed := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	formula := strings.IndexAny(trimmed, "=+-@＝＋－＠") == 0 || strings.IndexAny(text, "\t\r\n") == 0
	numeric := strings.ContainsAny(text, "0123456789") && strings.Trim(text, "0123456789 .,:/-+%eE") == ""
	if formula || numeric {
		return "'" + Printable(text)
	}
	return Printable(text)
}
