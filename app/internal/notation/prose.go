package notation

import (
	"strings"
)

// isProse reports whether a line has a word and, outside its words, nothing that could be a row of cells.
func isProse(text string) bool {
	if len(text) > longestLine {
		text = text[:longestLine]
	}
	found, sinceWord := false, 0
	for end := 0; end < len(text); end++ {
		start := end
		for end < len(text) && isLetter(text[end]) {
			end++
		}
		switch word := text[start:end]; {
		case only(word, markLetters), wordSymbol(word) != stray:
		case isSpoiltRun(word), holdsRow(text[sinceWord:start], sinceWord == 0):
			return false
		default:
			found, sinceWord = found || hasWord(word), end
		}
	}
	return found && !holdsRow(text[sinceWord:], false)
}

// hasWord reports whether a text has a run of letters of which two are not marks.
func hasWord(text string) bool {
	others := 0
	for i := 0; i < len(text) && others < 2; i++ {
		if !isLetter(text[i]) {
			others = 0
		} else if !charSymbols[text[i]].in(letters) {
			others++
		}
	}
	return others == 2
}

// isSpoiltRun finds marks with other letters among them, as in "XOZZXOXOX" and "xbbbobbbb".
func isSpoiltRun(word string) bool {
	marks := countAny(word, markLetters)
	if marks < leastSide {
		return len(word) >= leastBoard && only(word, markLetters+"bB")
	}
	return 2*marks > len(word) || strings.ContainsAny(word, "Xx") && strings.ContainsAny(word, "Oo")
}

// holdsRow looks for cells in the text between two words. Before the first word
// fewer are enough, for that is where a row with a note stands.
func holdsRow(text string, leading bool) bool {
	marks, cells := countAny(text, markLetters), 0
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if isRunOfCells(field) || leading && strings.HasPrefix(field, "...") {
			return true
		}
		if !wordSymbol(field).in(strays | larger) {
			cells++
		}
	}
	switch {
	case marks >= leastSide, cells >= leastBoard:
		return true
	case marks == 0 && (!leading || only(text, "- ")):
		return false
	}
	return cells >= leastSide
}

func isSeparator(r rune) bool { return strings.ContainsRune(" "+delimiters+openers+closers+quotes, r) }

// isRunOfCells finds "XO.", "120010002" and "120/010/002".
func isRunOfCells(field string) bool {
	if strings.ContainsAny(field, markLetters) {
		return countAny(field, markLetters+visibleBlanks) >= leastSide
	}
	return len(field) >= leastBoard && only(field, "012/"+visibleBlanks) && !only(field, "-_")
}

// isSentence tells "X to move" and "Total: 42" from a damaged board of the same width, such as "....YY...".
func isSentence(text string) bool {
	for i := 1; i < len(text); i++ {
		if pair := text[i-1 : i+1]; only(pair, "XO"+visibleBlanks) || pair == "  " || pair == `\n` {
			return false
		}
	}
	switch {
	case startsWithAny(text, " "+visibleBlanks), endsWithAny(text, " "), countAny(text, "._") > 1:
		return false
	case strings.Contains(text, "X"):
		return strings.Contains(text, " ") && text != strings.ToUpper(text)
	}
	return countAny(text, "012") <= len(text)/2
}
