package notation

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"tictac/app/internal/words"
	"tictac/engine"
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
	SideToMove  Aside = "side to move"
	OtherKey    Aside = "numbers under another key"
)

// anyOf returns a test for a text that starts with any of some patterns.
// They are compiled at the first use, so as not to slow a page's start.
func anyOf(patterns ...string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(?:" + strings.Join(patterns, "|") + ")")
	})
	return func(text string) bool { return compiled().MatchString(text) }
}

// evidentAside returns the kind that a line shows by itself, or "".
func evidentAside(text string) Aside {
	switch {
	case isBlankText(text):
		return Gap
	case isConsole(text):
		return Console
	case isComment(text):
		return Comment
	case isBorder(text):
		return Border
	}
	return ""
}

// asideOf is like evidentAside, but takes any words for a title. The ledger knows where they stand.
func asideOf(text string) Aside {
	if kind := evidentAside(text); kind != "" {
		return kind
	}
	if isProse(text) && !isRowWithNote(text) || isHeadingInFigures(strings.TrimSpace(text)) {
		return Title
	}
	return ""
}

// asideUnlessDamaged returns the kind of a line that a format could not read, or "" if it is damage.
// A line with as many tokens as a row or a board needs more than a look of words to be left out.
func asideUnlessDamaged(l *line, cells []token, due int) Aside {
	kind := asideOf(l.text)
	isWords := kind == Title || kind == Comment && !startsWithAny(l.text, "`")
	switch {
	case len(cells) != due, due > engine.MaxCells, kind == Gap:
		return kind
	case count(cells, func(cell token) bool { return cell.symbol == stray }) <= 1:
		return ""
	case isWords && !isSentence(strings.TrimPrefix(l.text, "# ")):
		return ""
	}
	return kind
}

func isRowWithNote(text string) bool {
	row, note := cutNote(token{text: text})
	if note.text == "" || len(row.text) < leastSide {
		return false
	}
	sound := only(row.text, cellChars+delimiters+"/[]") && !isDashes(row.text)
	return sound || countAny(row.text, "XO012") > leastSide
}

// mayHoldCells is false of a line that is no board in any format.
func mayHoldCells(text string) bool {
	_, isCount := parseCount(text)
	return !isCount && asideOf(text) == ""
}

func isBorder(text string) bool {
	return only(text, "-+=*~#:| \t") && countAny(text, "-+=*~#") >= leastSide && strings.ContainsAny(text, "+=*~#:")
}

// isDashes reports whether a line is a border, unless its dashes are blanks.
func isDashes(text string) bool { return only(text, "-_| \t") && countAny(text, "-_") >= 2 }

var isFenceOrARFF = anyOf("```\\w*\\s*$", `[% ]+$`, `% .*\pL\pL`, `[%@]\pL\pL[^\s,]*(\s|$)`)

// isComment finds words behind a comment sign, a code fence, and the head of an ARFF file.
func isComment(text string) bool {
	text = strings.TrimLeft(text, spaces)
	if strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") {
		return isProse(text)
	}
	return startsWithAny(text, "`%@") && isFenceOrARFF(text)
}

var isSizeOrNumber = anyOf(`[3-9][x ][3-9]$`, `\d+\)$`, `(\(?[a-h1-9]\)\s*)+$`)

// isHeadingInFigures finds a size, as in "3x3", and the number of an example, as in "2)".
func isHeadingInFigures(text string) bool {
	return (len(text) == len("3x3") && startsWithAny(text, digits) || endsWithAny(text, ")")) && isSizeOrNumber(text)
}

// isFigures finds what a program prints without a word after its list: "0.0312", "X: 91", "[1, 3, 12]" or None.
func isFigures(text string) bool {
	text = strings.TrimRight(text, " ")
	name, figure, _ := strings.Cut(strings.Replace(text, "=", ":", 1), ":")
	named := len(name) == 1 && len(text) < leastBoard && isDigits(strings.TrimSpace(figure))
	return text == "None" || named || only(text, digits+".,[] ") && !only(text, "012.,[] ")
}

// parseCount reads a line that holds only a number, as in "765" or "986,409". Spaces beside 0, 1 and 2 are cells.
func parseCount(text string) (count int, ok bool) {
	const mostBoards = 10_000_000
	number := strings.Trim(text, spaces)
	if !startsWithAny(number, digits) || len(number) > len("9,999,999") || number != text && only(number, "012") {
		return 0, false
	}
	count, _ = strconv.Atoi(strings.ReplaceAll(number, ",", ""))
	return count, count < mostBoards && (number == strconv.Itoa(count) || number == words.Number(count))
}

// columnNames returns the names in "1 2 3", ",0,1,2", "c0,c1,c2" or "| | A | B | C |", or nil.
func columnNames(l *line) []token {
	if len(l.text) > mostTokens || !strings.ContainsAny(l.text, "2Bb") {
		return nil
	}
	row, _ := cutNote(l.token())
	row.text = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`|,;()[]*+\/`, r) {
			return ' '
		}
		return r
	}, row.text)
	names := row.words(nil)
	if len(names) == 1 {
		names = names[0].chars(nil)
	}
	if len(names) < leastSide || columnNumber(names[0].text) > 1 {
		return nil
	}
	for i, name := range names {
		if number := columnNumber(name.text); number < 0 || number != columnNumber(names[0].text)+i {
			return nil
		}
	}
	return names
}

func columnNumber(name string) int {
	if len(name) > 1 {
		name = strings.TrimLeft(name, "CVcol_")
	}
	return ordinal(name)
}

// ordinal returns the number that names a row or a column, with 1 for the letter A. It is -1 for any other text.
func ordinal(name string) int {
	if len(name) == 1 && name[0]|0x20 >= 'a' && name[0]|0x20 < 'o' {
		return int(name[0]|0x20-'a') + 1
	}
	if !isDigits(name) || len(name) >= leastBoard {
		return -1
	}
	number, _ := strconv.Atoi(name)
	return number
}
