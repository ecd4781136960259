package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/words"
)

// Aside names a kind of line that holds no board. Its zero value is for any other line.
type Aside string

// The first four kinds show in the line itself, and may stand anywhere. The others depend on the boards around them.
const (
	Gap         Aside = "empty line"
	Console     Aside = "console line"
	Comment     Aside = "comment"
	Border      Aside = "border"
	Coordinates Aside = "coordinates"
	Title       Aside = "heading"
	Caption     Aside = "caption"
	Closing     Aside = "closing line"
)

func asideOf(text string) Aside {
	switch {
	case isBlankText(text):
		return Gap
	case isConsole(text):
		return Console
	case isComment(text):
		return Comment
	case only(text, "-+=*~#:| \t") && countAny(text, "-+=*~#") >= 3 && strings.ContainsAny(text, "+=*~#:"):
		return Border
	}
	return ""
}

// isComment finds a code fence, words behind a comment sign, and the head of an ARFF file.
func isComment(text string) bool {
	text = strings.TrimLeft(text, spaces)
	if startsWithAny(text, "@%") {
		return hasWord(text) && !strings.Contains(strings.Fields(text)[0], ",") || only(text, "% ")
	}
	language, fenced := strings.CutPrefix(text, "```")
	signed := fenced || strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//")
	return signed && isWords(text) || fenced && len(strings.TrimSpace(language)) < leastRow
}

// isDashes reports whether a line is a border unless its dashes are blanks.
func isDashes(text string) bool { return only(text, "-_| \t") && countAny(text, "-_") >= 2 }

// leastRow is the fewest cells that count as a row, and leastBoard as a board.
const leastRow, leastBoard = 3, 9

// isWords reports whether a line has a word and, outside its words, nothing that could be a row.
func isWords(text string) bool {
	found, start := false, 0
	if cells := countAny(text, "XO012"); cells > leastBoard/2 && 2*cells >= len(text)-countAny(text, " /"+delimiters) {
		return false
	}
	for i := 0; i < len(text); i++ {
		end := len(text) - len(strings.TrimLeftFunc(text[i:], func(r rune) bool { return isLetter(byte(r)) }))
		word, marks := text[i:end], countAny(text[i:end], markLetters)
		both := strings.ContainsAny(word, "Xx") && strings.ContainsAny(word, "Oo")
		spoiltRun := marks >= leastRow && (both || 2*marks > len(word)) || len(word) > 4 && only(word, "XOxobB")
		switch {
		case marks == len(word) || wordSymbol(word).isBlank():
		case spoiltRun || holdsRow(text[start:i], start == 0):
			return false
		default:
			found, start = found || hasWord(word), end
		}
		i = end
	}
	isExample := len(text) > 1 && isDigits(text[:len(text)-1]) && text[len(text)-1] == ')'
	return found && !holdsRow(text[start:], false) || isSize(text) || isExample
}

// holdsRow looks for cells in the text between two words. Before the first word
// fewer are enough, for that is where a row with a note stands.
func holdsRow(text string, leading bool) bool {
	marks, cells := countAny(text, markLetters), 0
	for part := range strings.FieldsFuncSeq(text, isSeparator) {
		withMark := strings.ContainsAny(part, markLetters) && countAny(part, markLetters+visibleBlanks) >= leastRow
		whole := len(part) >= leastBoard && (only(part, "012") || strings.Count(part, "/") > 1 && len(part) > 10)
		if withMark || whole || leading && strings.HasPrefix(part, "...") {
			return true
		}
		if s := wordSymbol(part); s != noSymbol && s <= two {
			cells++
		}
	}
	return marks >= leastRow || cells >= leastBoard || cells >= leastRow && (marks > 0 || leading && !only(text, "- "))
}

func isSeparator(r rune) bool { return strings.ContainsRune(" \t,;|()[]{}"+quotes, r) }

// hasWord reports whether a text has a run of letters of which two are not marks.
func hasWord(text string) bool {
	others := 0
	for i := 0; i < len(text) && others < 2; i++ {
		if !isLetter(text[i]) {
			others = 0
		} else if !charSymbols[text[i]].isLetter() {
			others++
		}
	}
	return others == 2
}

// isSentence tells "X to move" and "Total: 42" from a damaged board of the same width, such as "....YY...".
func isSentence(text string) bool {
	for i := 1; i < len(text); i++ {
		if pair := text[i-1 : i+1]; only(pair, "XO"+visibleBlanks) || pair == "  " || pair == `\n` {
			return false
		}
	}
	blanks := startsWithAny(text, " "+visibleBlanks) || strings.HasSuffix(text, " ") || countAny(text, "._") > 1
	return !blanks && (!strings.Contains(text, "X") || strings.Contains(text, " ") && text != strings.ToUpper(text))
}

// isSize finds a heading such as "3x3" or "4 4".
func isSize(text string) bool {
	return len(text) == 3 && countAny(text, digits[3:]) == 2 && (text[1] == 'x' || text[1] == ' ' && text[0] == text[2])
}

// isTally finds what a program prints without a word after its list: "0.0312", "X: 91", "[1, 3, 12]" or None.
func isTally(text string) bool {
	figures := strings.TrimLeft(text[min(len(text), 1):], ":=")
	labelled := len(figures) == len(text)-2 && isDigits(strings.TrimSpace(figures)) && len(text) < leastBoard
	return text == "None" || labelled || only(text, digits+".,[] ") && strings.ContainsAny(text, digits[3:])
}

// parseCount reads a line that holds only a number, as in "765" or "986,409". Spaces beside 0, 1 and 2 are cells.
func parseCount(text string) (count int, ok bool) {
	number := strings.Trim(text, spaces)
	if !startsWithAny(number, digits) || number != text && only(number, "012") {
		return 0, false
	}
	count, _ = strconv.Atoi(strings.ReplaceAll(number, ",", ""))
	return count, count < 1e7 && (number == strconv.Itoa(count) || number == words.Number(count))
}

// coordinates returns the names of columns in "1 2 3", ",0,1,2" or "| | A | B | C |", or nil.
func coordinates(text string) []string {
	if len(text) > mostFields || !strings.ContainsAny(text, "2Bb") {
		return nil
	}
	text = (&dress{}).undo(text).text
	names := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t|,;()[]*+\\/", r) })
	if len(names) == 1 {
		names = strings.Split(names[0], "")
	}
	place := func(name string) int { return ordinal(cmp.Or(strings.TrimLeft(name, "CVcol_"), name)) } // as in "col1"
	for i, name := range names {
		if first := place(names[0]); first == 0 || first > 2 || place(name) != first+i || len(names) < leastRow {
			return nil
		}
	}
	return names
}

// ordinal returns 1 for the number 0, 2 for the number 1 and the letter A, and so on; or else 0.
func ordinal(name string) int {
	if len(name) == 1 && name[0]|0x20 >= 'a' && name[0]|0x20 < 'o' {
		return int(name[0]|0x20-'a') + 2
	}
	if number, err := strconv.Atoi(name); err == nil && isDigits(name) && len(name) < leastBoard {
		return number + 1
	}
	return 0
}

// consoleOpenings are how the lines start that consoles, editors and build tools add to a program's output.
var consoleOpenings = [...]string{
	"PS ", "In [", "[Running]", "[Done]", "[Finished in", "[INFO]", "[Process ", "[Program ", "<terminated>",
	"Process finished", "Process exited", "Process returned", "Program finished", "Program ended", "Press any key",
	"Press ENTER", "Press Enter", "Script started", "Script done", "Transcript st", "Start time:", "End time:",
	"Windows PowerShell", "Microsoft Windows", "Welcome to DrJava", "RESTART", "jGRASP", "BUILD SUCCESS", "run:",
	"Picked up ", "Last login:", "Python 3.", `Type "help"`, "Code Execution", "runfile(", "%runfile", "%Run ",
	"Host Application:", "PSCompatibleVersions:",
}

// isConsole reports whether a line is a console's own: a prompt, a command or a message.
func isConsole(text string) bool {
	text = strings.Trim(text, spaces)
	bare := strings.TrimLeft(text, "=-.* ")
	if bare == "" || strings.Contains(text, "= [") || strings.Contains(text, "=[") || strings.Contains(text, "([") {
		return false // a board may be typed at Python's prompt
	}
	known := slices.ContainsFunc(consoleOpenings[:],
		func(opening string) bool { return strings.HasPrefix(bare, opening) })
	if environment, rest, ok := strings.Cut(text, ") "); ok && text[0] == '(' && isWords(environment) {
		text = strings.TrimSpace(rest)
	}
	first, command, _ := strings.Cut(text, " ")
	path := strings.TrimLeft(first, `"'~`)
	drive := len(path) > 2 && isLetter(path[0]) && path[1] == ':' && startsWithAny(path[2:], `\/`)
	rooted := strings.HasPrefix(path, "/") && hasWord(path) && !strings.Contains(path, ",")
	return known || drive || rooted || isPrompt(first, command) || strings.Contains(text, " -XX:")
}

// isPrompt looks at a line's first word. A sign alone may also quote a board, so a command must follow, or nothing.
func isPrompt(first, command string) bool {
	switch first {
	case "#":
		return command == "" || strings.HasPrefix(command, "./")
	case "$", "%", ">", ">>", ">>>":
		program, _, _ := strings.Cut(strings.TrimLeft(command, " &"), " ")
		isName := hasWord(program) && !strings.ContainsAny(program, ":"+delimiters) &&
			(first != ">" || isWords(command) && codeStart(command) < 0)
		return program == "" || isName || strings.HasPrefix(program, "./")
	}
	signed := strings.ContainsAny(first[len(first)-1:], "$%#") ||
		strings.Index(first, "@") > 0 && strings.ContainsAny(first+command, "$%#>~")
	return signed && !strings.ContainsAny(first, ",;|") && isWords(first)
}
