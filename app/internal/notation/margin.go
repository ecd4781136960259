package notation

import (
	"slices"
	"strings"
)

// prefix is what stands before the cells on every line of a text.
type prefix uint8

const (
	noPrefix    prefix = iota
	labelPrefix        // "12. ", "Board 3: ", "board = " or a bullet
	indexPrefix        // "12 " or "A ", counting up from line to line
)

// body is a line without its prefix and its note.
type body struct {
	token
	label, note token
	// index is the [ordinal] of an index.
	index int
}

// strip takes the margins off a line, and reports whether it has the prefix.
func (p prefix) strip(l *line) (b body, ok bool) {
	b.token, ok = l.token(), len(l.text) <= longestLine
	switch {
	case !ok:
		return b, false
	case p == labelPrefix:
		end := labelEnd(l.text)
		b.label, b.token, ok = b.before(end).trim(spaces), b.after(end), end > 0
	case p == indexPrefix:
		b.index, b.token = cutIndex(b.token)
		ok = b.index >= 0
	}
	b.token, b.note = cutNote(b.token)
	return b, ok
}

// caption returns the words beside the cells, as they were written.
func (b *body) caption() string {
	switch {
	case b.note.text != "":
		return strings.TrimSpace(b.note.written())
	case b.label.text != "":
		return b.label.written()
	}
	return ""
}

// labelEnd returns the length of the label that a line starts with, or 0.
func labelEnd(text string) int {
	if sign := strings.IndexAny(text, ":="); sign > 0 {
		if name := strings.Trim(text[:sign], "# \t"); isDigits(name) || isProse(name) {
			return len(text) - len(strings.TrimPrefix(text[sign+1:], " "))
		}
	}
	first, rest, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
	if isItemNumber(first, rest) || isBullet(first, rest) {
		return len(text) - len(rest)
	}
	return 0
}

// isItemNumber finds "12." and "12)", but not the first of numpy's "1. 0. 2.".
func isItemNumber(first, rest string) bool {
	isFloat := func(word string) bool { return len(word) > 1 && wordSymbol(word).in(numbers) }
	numbered := endsWithAny(first, ".)") && isDigits(first[:len(first)-1])
	return numbered && !slices.ContainsFunc(strings.Fields(rest), isFloat)
}

// isBullet finds a sign before a whole board. Before spaced cells, a dash or a dot is one of them.
func isBullet(first, rest string) bool {
	if len(first) != 1 || len(rest) < len("XO./.X.") {
		return false
	}
	return only(first, "*+") || only(first, "-.") && len(strings.Fields(rest + " ?")[0]) >= leastSide
}

// cutIndex takes off the number or letter that starts a line, with the signs after it.
func cutIndex(t token) (index int, rest token) {
	start := len(t.text) - len(strings.TrimLeft(t.text, " |"))
	length := strings.IndexAny(t.text[start:], " :.)"+delimiters)
	if length < 0 {
		return -1, t
	}
	if index = ordinal(t.text[start : start+length]); index < 0 {
		return -1, t
	}
	rest = t.after(start + length)
	for _, signs := range [...]string{":.)", " \t,;", "|"} {
		if startsWithAny(rest.text, signs) {
			rest = rest.after(1)
		}
	}
	return index, rest
}

// cutNote takes off the words that stand beside a row or a board.
func cutNote(t token) (row, note token) {
	if len(t.text) > mostTokens || !symbolsOf(t.text).hasAny(strays) {
		return t, token{}
	}
	for start := 2; start < len(t.text); start++ {
		if t.text[start] == ' ' || !startsWithAny(t.text[start-1:], spaces) {
			continue
		}
		if hasWord(t.text[:start]) {
			break
		}
		if gap := gapBeforeNote(t.text[:start], t.text[start:]); gap > 0 {
			return t.before(start - gap), t.after(start)
		}
	}
	return t, token{}
}

var (
	verdicts  = []string{"FIRST", "SECOND", "DRAW", "INVALID"}
	noteSigns = []string{"<", "#", "(", "//", "->", "=>", "> "}
)

// gapBeforeNote returns how many spaces set a note off from the cells before it, or 0 if it is no note.
func gapBeforeNote(before, note string) int {
	signed := slices.ContainsFunc(noteSigns, func(sign string) bool { return strings.HasPrefix(note, sign) })
	first, rest, _ := strings.Cut(note, " ")
	wordFollows := rest != "" && isLetter(rest[0]) && !startsWithAny(rest, markLetters)
	if wordFollows && wordSymbol(strings.TrimSuffix(first, "'s")).in(letters) {
		first = rest // as in "X to move"
	}
	switch {
	case isBlankText(before) && len(before) <= leastBoard:
		return 0
	case slices.Contains(verdicts, strings.ToUpper(strings.TrimSpace(note))):
		return 1
	case signed && (only(note, "<>-= "+digits) || isProse(note)):
		return 1
	case isBlankText(before), !hasWord(first), !isProse(note):
		return 0
	case strings.HasSuffix(before, "\t"):
		return 1
	case strings.HasSuffix(before, "  "):
		return 2
	}
	return 0
}

// cutLabelAfter takes off a number, or the side to move, that follows a whole board.
func (b *body) cutLabelAfter() {
	text := strings.TrimRight(b.text, " ")
	end := strings.LastIndexByte(text, ' ')
	if end < leastBoard || b.note.text != "" {
		return
	}
	board, label := strings.TrimSuffix(text[:end], ":"), text[end+1:]
	isNumber := isDigits(strings.Trim(label, "(-)"))
	isLabel := isNumber && symbolsOf(board).within(letters|1<<space) && !isSquare(len(text))
	if showsItsEnd(strings.TrimSpace(board)) {
		isLabel = isNumber || wordSymbol(label).in(letters)
	}
	if isLabel {
		b.token, b.note = b.before(len(board)), b.slice(end+1, len(text))
	}
}

// showsItsEnd reports whether a board has no spaces, and could not have any for blanks.
func showsItsEnd(board string) bool {
	rows := strings.Split(board, "/")
	even := every(rows, func(row string) bool { return len(row) == len(rows[0]) })
	return even && !strings.Contains(board, " ") && (len(rows) > 1 || symbolsOf(board).showsBlanks())
}

// frames has the signs that may stand around a row or a board.
var frames = [...]string{"||", "[]", "()", "{}", "<>", "##", "**", `""`, "''", "``"}

// unframe takes off a frame and a separator at the end, as in `"XO  X   O",`, and returns their signs.
func unframe(t token) (inner token, frame string) {
	if !symbolsOf(t.text).hasAny(strays) {
		return t, ""
	}
	if inner, frame = cutFrame(t); frame != "" {
		return inner, frame
	}
	end := strings.TrimRight(t.text, " ")
	if len(t.text)-len(end) > 1 && !symbolsOf(end).showsBlanks() || !endsWithAny(end, delimiters) {
		return t, "" // the spaces may be a last, blank row
	}
	if inner, frame = cutFrame(t.before(len(end) - 1)); frame != "" {
		return inner, frame
	}
	return inner, end[len(end)-1:]
}

func cutFrame(t token) (inner token, frame string) {
	trimmed := t.trim(" ")
	for _, frame := range &frames {
		if len(trimmed.text) < 2 || trimmed.text[0] != frame[0] || !endsWithAny(trimmed.text, frame[1:]) {
			continue
		}
		inner = trimmed.slice(1, len(trimmed.text)-1)
		if frame == "||" && !hasBlankOuterRows(t.text) || !strings.Contains(inner.text, frame[1:]) && frame != "||" {
			return inner, frame
		}
	}
	return t, ""
}

// hasBlankOuterRows finds a line such as "   | X |   ", whose bars are no frame.
func hasBlankOuterRows(text string) bool {
	parts := strings.Split(text, "|")
	return len(parts[0]) > 1 && every(parts, func(part string) bool { return len(part) == len(parts[0]) })
}
