// Package words holds the small pieces of English that messages are made of.
package words

import (
	"strconv"
	"strings"
)

// Number writes a count with commas between thousands.
func Number[N int | uint64](n N) string {
	digits := strconv.FormatUint(uint64(n), 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number and its noun, as in "1 move" and "5 plies".
func Count(n int, noun string) string {
	switch stem, endsInY := strings.CutSuffix(noun, "y"); {
	case n == 1:
		return "1 " + noun
	case endsInY:
		return Number(n) + " " + stem + "ies"
	}
	return Number(n) + " " + noun + "s"
}

// List joins items as in "a, b or c".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Capital returns text with its first letter, which must be ASCII, in upper case.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
