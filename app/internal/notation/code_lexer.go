package notation

import "strings"

// lexeme is what a piece of source code is.
type lexeme uint8

const (
	nothing lexeme = iota // a comment
	opener
	closer
	comma
	semicolon
	quotation
	openQuotation // one that does not end on its line
	key           // a quotation before a colon
	bare          // all the text between two of the others, with its spaces
)

// lexer cuts source code into lexemes. It knows just enough of Java, Python, JSON and numpy to find their lists.
type lexer struct{ inComment bool }

// next returns the lexeme that a text starts with, and the rest. A quotation loses its marks.
func (x *lexer) next(t token) (kind lexeme, item, rest token) {
	switch text := t.text; {
	case x.inComment, strings.HasPrefix(text, "/*"):
		_, after, closed := strings.Cut(text, "*/")
		x.inComment = !closed
		return nothing, t, t.after(len(text) - len(after))
	case text[0] == '#', strings.HasPrefix(text, "//"):
		return nothing, t, t.after(len(text))
	case startsWithAny(text, quotes):
		return nextQuotation(t)
	case startsWithAny(text, openers):
		return opener, t.before(1), t.after(1)
	case startsWithAny(text, closers):
		return closer, t.before(1), t.after(1)
	case text[0] == ',':
		return comma, t.before(0), t.after(1)
	case text[0] == ';':
		return semicolon, t.before(1), t.after(1)
	}
	end := 1
	for end < len(t.text) && !endsBare(t.text[end:]) {
		end++
	}
	return bare, t.before(end), t.after(end)
}

func endsBare(rest string) bool {
	return startsWithAny(rest, quotes+openers+closers+",;#") || rest[0] == '/' && startsWithAny(rest[1:], "/*")
}

func nextQuotation(t token) (kind lexeme, item, rest token) {
	for end := 1; end < len(t.text); end++ {
		switch t.text[end] {
		case '\\':
			end++
		case t.text[0]:
			item, rest = t.slice(1, end), t.after(end+1)
			if indent := indentOf(rest.text); strings.HasPrefix(rest.text[indent:], ":") {
				return key, item, rest.after(indent + 1)
			}
			return quotation, item, rest
		}
	}
	return openQuotation, t.before(1), t.after(len(t.text))
}

// codeStart returns where a line's first list opens, after any declaration, or -1.
func codeStart(text string) int {
	if areStringsSideBySide(text) {
		return 0
	}
	for i := range min(len(text), mostTokens) {
		if startsWithAny(text[i:], openers) && opensList(text[:i], text[i], text[i+1:]) {
			return i
		}
	}
	return -1
}

// areStringsSideBySide finds a list without its brackets and commas, as in `"XO." ".X." "..O"`.
func areStringsSideBySide(text string) bool {
	if !startsWithAny(text, quotes) {
		return false
	}
	kind, item, rest := nextQuotation(token{text: text})
	return kind == quotation && len(item.text) > 1 && startsWithAny(strings.TrimLeft(rest.text, " "), quotes)
}

// opensList tells a bracket that opens a list from a frame, as in "[XO..X...O]", and from one in a sentence.
func opensList(before string, bracket byte, inside string) bool {
	inside = strings.TrimLeft(inside[:min(len(inside), longestLine)], spaces)
	nests := inside == "" || startsWithAny(inside, quotes+openers+",/")
	first := inside[:strings.IndexAny(inside+" ", " ,;"+closers)]
	listsCells := first != "" && wordSymbol(first) != stray && strings.Count(inside, ",") > 1
	if name := strings.TrimSpace(before); name == "" || strings.HasSuffix(name, "=") {
		isFrame := strings.ContainsAny(inside, closers) && !strings.ContainsAny(inside, ",;")
		return nests || listsCells || !isFrame && !isProse(inside)
	}
	isCall := bracket == '(' && isLetter(before[len(before)-1])
	// After a label, round brackets may hold a move or a remark, so they need a board's worth of items.
	mayBeBoard := bracket != '(' || strings.Count(inside, ",") >= leastBoard-1
	switch {
	case mayBeBoard && labelEnd(before) == len(before):
		return nests || listsCells
	case !hasWord(before), bracket == '(' && !isCall:
		return false
	case isCall && strings.Contains(inside, `{"`):
		return true
	}
	// In "int b[2][3]", the brackets hold a size.
	return nests || listsCells && inside[len(first)] != ']'
}
