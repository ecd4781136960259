package notation

import (
	"strconv"
	"strings"
)

// isProse reports whether a line is words, such as a title, with nothing in it
// that looks like part of a board.
func isProse(text string) bool {
	var (
		hasWord bool
		// Since the last word: X and O, visible blanks, and other signs of cells.
		marks, blanks, others int
	)
	for i := 0; i < len(text); {
		c, end := text[i], i+1
		switch {
		case isLetter(c):
			for end < len(text) && isLetter(text[end]) {
				end++
			}
			letters := countAny(text[i:end], markLetters)
			switch {
			case letters == end-i:
				marks += letters
			case wordSymbol(text[i:end]).isBlank():
				others++
			case isSpoiltRun(text[i:end], letters):
				return false
			default:
				hasWord = hasWord || end-i-letters >= 2
				marks, blanks, others = 0, 0, 0
			}
		case charSymbols[c].isNumber():
			end = len(text) - len(strings.TrimLeft(text[i:], digits))
			if number := text[i:end]; strings.Trim(number, "012") == "" && (len(number) == 1 || len(number) >= 9) {
				others += len(number)
			} else if startsRowsOfDigits(text[i:], len(number)) {
				return false
			}
		case c == ' ' && marks == 0:
			blanks = 0 // the dashes that decorate a title
		case c != ' ' && charSymbols[c].isBlank():
			blanks++
		case c == '/' && blanks >= 3:
			return false
		}
		if marks > 0 && marks+blanks >= 3 || marks+others >= 6 || blanks >= 9 && i == blanks-1 && c == '.' {
			return false
		}
		i = end
	}
	return hasWord || isSize(text)
}

// isSize finds a heading such as "3x3" or "4 4".
func isSize(text string) bool {
	return len(text) == 3 && text[0] >= '3' && text[0] <= '9' && text[2] >= '3' && text[2] <= '9' && (text[1] == 'x' || text[1] == ' ' && text[0] == text[2])
}

// startsRowsOfDigits tells "120/010/002" from a date.
func startsRowsOfDigits(text string, width int) bool {
	end := 2*width + 1
	return width >= 3 && len(text) > end && text[width] == '/' && text[end] == '/' && strings.Trim(text[:end], "012/") == ""
}

// isSpoiltRun reports whether letters are marks with strays among them, and no word.
func isSpoiltRun(letters string, marks int) bool {
	both := strings.ContainsAny(letters, "Xx") && strings.ContainsAny(letters, "Oo")
	return marks > 2 && (both || marks > len(letters)/2) || len(letters) > 4 && marks+countAny(letters, "bB") == len(letters)
}

func countAny(text, chars string) (count int) {
	for i := range len(text) {
		if strings.IndexByte(chars, text[i]) >= 0 {
			count++
		}
	}
	return count
}

// isComment reports whether a line may be skipped wherever it stands: a code
// fence, or words behind a comment sign.
func isComment(text string) bool {
	text = strings.TrimLeft(text, spaces)
	if language, fenced := strings.CutPrefix(text, "```"); fenced {
		return isBlankText(language) || isProse(language)
	}
	return (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")) && isProse(text)
}

// isRule reports whether a line is only drawing, and could not be cells.
func isRule(text string) bool {
	return strings.Trim(text, "-+=*~#:| \t") == "" && countAny(text, "-+=*~#") >= 3 && strings.ContainsAny(text, "+=*~#:")
}

// isDashes reports whether a line is a rule if hyphens are not blanks.
func isDashes(text string) bool {
	return strings.Trim(text, "-_| \t") == "" && countAny(text, "-_") >= 2
}

// parseCount reads a line that holds only a number, as in "765" or "986,409".
func parseCount(text string) (count int, ok bool) {
	text = strings.Trim(text, spaces)
	if len(text) > len("9,999,999") || len(text) > 1 && text[0] == '0' {
		return 0, false
	}
	for comma := len(text) - 4; comma > 0 && text[comma] == ','; comma -= 4 {
		text = text[:comma] + text[comma+1:]
	}
	if !isDigits(text) || len(text) > len("9999999") {
		return 0, false
	}
	count, _ = strconv.Atoi(text)
	return count, true
}
