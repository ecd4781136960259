package notation

import "strings"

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
func endsWithAny(text, chars string) bool   { return text != "" && only(text[len(text)-1:], chars) }
func isDigits(text string) bool             { return text != "" && only(text, digits) }
func isBlankText(text string) bool          { return only(text, spaces) }
func isLetter(c byte) bool                  { return c|0x20 >= 'a' && c|0x20 <= 'z' }

// indentOf counts the spaces that a text starts with.
func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " ")) }

func isNoLetter(r rune) bool { return !isLetter(byte(r)) }
