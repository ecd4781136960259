package notation

import (
	"strings"
	"unicode"
)

// Shorten makes a user's text fit to quote in a message: it is cut short, and
// control characters, which could drive a terminal, are replaced.
func Shorten(text string) string {
	const most = 40
	var short []rune
	for _, r := range text {
		if len(short) == most {
			return string(short) + "…"
		}
		if r != '\t' && !unicode.IsGraphic(r) {
			r = unicode.ReplacementChar
		}
		short = append(short, r)
	}
	return string(short)
}

// SpreadsheetText returns a CSV field that a spreadsheet keeps as text. What it
// would run as a formula, or turn into a number or date, gets an apostrophe in
// front. The field still needs CSV quoting.
func SpreadsheetText(text string) string {
	trimmed := strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) })
	formula := strings.IndexAny(trimmed, "=+-@＝＋－＠") == 0 || strings.IndexAny(text, "\t\r\n") == 0
	numeric := strings.ContainsAny(text, digits) && strings.Trim(text, digits+" .,:/-+%eE") == ""
	if formula || numeric {
		return "'" + text
	}
	return text
}
