package notation

import "strings"

// opensCode reports whether a line starts a list or matrix in source code.
func opensCode(text string) bool {
	if first, after := (field{text: text}).leadingQuote(0); after > 0 && len(first.text) > 1 {
		// Strings side by side are a list without its brackets.
		_, second := field{text: text[after:]}.leadingQuote(0)
		return second > 0
	}
	for i := range min(len(text), mostFields) {
		if strings.IndexByte("[{(", text[i]) < 0 {
			continue
		}
		before, rest := strings.TrimSpace(text[:i]), strings.TrimLeft(text[i+1:], spaces)
		assigned := before == "" || strings.HasSuffix(before, "=")
		if !assigned && (!isProse(before) || text[i] == '(' && !isCall(text, i)) {
			continue
		}
		item := rest
		if end := strings.IndexAny(rest, " ,;]})"); end >= 0 {
			item = rest[:end]
		}
		switch {
		case rest == "" || before == "" && strings.HasPrefix(rest, "]") || strings.IndexAny(rest, quotes+"[{(,") == 0 || strings.HasPrefix(rest, "//"):
			return true
		case assigned && item != "" && !isProse(rest):
			return true
		case wordSymbol(item) != noSymbol && strings.Count(rest, ",") > 1:
			return true
		}
	}
	return false
}

// isCall tells the bracket of `List.of("XO."` from one in a sentence.
func isCall(text string, bracket int) bool {
	return isLetter(text[bracket-1]) && strings.IndexAny(text[bracket+1:], quotes+"[{") == 0
}

// codeStart skips a declaration such as "char[][] board = new char[3][3]", and
// returns -1 for a line without a list or string.
func codeStart(text string) int {
	if isComment(text) || !opensCode(text) && strings.IndexAny(strings.TrimSpace(text), quotes+"[{(") != 0 {
		return -1
	}
	start := strings.IndexAny(text, quotes+"[{(")
	for start > 0 && text[start] == '[' {
		inside := strings.TrimLeft(text[start+1:], digits)
		next := strings.IndexAny(inside, quotes+"[{(")
		if !strings.HasPrefix(inside, "]") || next < 0 {
			break
		}
		start = len(text) - len(inside) + next
	}
	return start
}
