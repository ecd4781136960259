package notation

import (
	"slices"
	"strings"
)

// token is a part of a line that knows its place. Once it has been cut down to one cell, it has a symbol.
type token struct {
	text   string
	line   *line
	offset int
	symbol symbol
}

const (
	// nowhere is the offset of what has no column.
	nowhere = -1
	// mostTokens and longestLine bound the work on one line. They are well above what any board needs.
	mostTokens, longestLine = 256, 4096
)

func (l *line) token() token { return token{text: l.text, line: l} }

func (t token) end() int { return t.offset + len(t.text) }
func (t token) slice(from, to int) token {
	return token{text: t.text[from:to], line: t.line, offset: t.offset + from}
}
func (t token) before(to int) token  { return t.slice(0, to) }
func (t token) after(from int) token { return t.slice(from, len(t.text)) }

func (t token) trim(cutset string) token {
	from := len(t.text) - len(strings.TrimLeft(t.text, cutset))
	return t.slice(from, max(from, len(strings.TrimRight(t.text, cutset))))
}

// written returns a token as the user wrote it.
func (t token) written() string {
	if !t.line.folded || t.text == "" {
		return t.text
	}
	from, _ := t.line.find(t.offset)
	to, _ := t.line.find(t.end())
	return t.line.raw[from:to]
}

// unquoted returns what stands between a token's quotation marks, if it is one quotation.
func (t token) unquoted() (inner token, quoted bool) {
	inner = t.trim(spaces)
	if len(inner.text) < 2 || !startsWithAny(inner.text, quotes) {
		return t, false
	}
	if closing := 1 + strings.IndexByte(inner.text[1:], inner.text[0]); closing != len(inner.text)-1 {
		return t, false
	}
	return inner.slice(1, len(inner.text)-1), true
}

// content takes the spaces and quotes off a field, and Markdown's emphasis, as in "**X**".
func (t token) content() token {
	t, _ = t.unquoted()
	if t = t.trim(spaces); len(t.text) > 2 && t.text[0] == '*' && endsWithAny(t.text, "*") {
		return t.trim("* ")
	}
	return t
}

// asCell takes a whole field for one cell.
func (t token) asCell() token {
	if len(t.text) == 1 && t.text != " " {
		t.symbol = wordSymbol(t.text)
	} else {
		t.symbol = wordSymbol(t.content().text)
	}
	return t
}

// The functions that cut a token append to a slice, so that a long list can use one again and again.

// chars appends a cell for each character. Beside zeros, hyphens that all come before a 1 are minus signs.
func (t token) chars(cells []token) []token {
	text := t.text[:min(len(t.text), mostTokens)]
	if startsWithAny(text, "-01") && strings.Contains(text, "-1") && only(strings.ReplaceAll(text, "-1", ""), "01") {
		return t.before(len(text)).signedDigits(cells)
	}
	start := len(cells)
	cells = slices.Grow(cells, len(text))[:start+len(text)]
	for i := range len(text) {
		cell := &cells[start+i]
		cell.text, cell.line, cell.offset, cell.symbol = text[i:i+1], t.line, t.offset+i, charSymbols[text[i]]
	}
	return cells
}

func (t token) signedDigits(cells []token) []token {
	for t.text != "" {
		size := len(t.text) - len(strings.TrimPrefix(t.text, "-")) + 1
		cells, t = append(cells, t.before(size).asCell()), t.after(size)
	}
	return cells
}

// words appends the parts between runs of spaces.
func (t token) words(parts []token) []token {
	for t = t.trim(spaces); t.text != "" && len(parts) < mostTokens; {
		end := strings.IndexAny(t.text, spaces)
		if end < 0 {
			end = len(t.text)
		}
		parts, t = append(parts, t.before(end)), t.after(end).trim(spaces)
	}
	return parts
}

// split appends the parts between separators.
func (t token) split(parts []token, separator string) []token {
	for range mostTokens {
		end := strings.Index(t.text, separator)
		if end < 0 {
			return append(parts, t)
		}
		parts, t = append(parts, t.before(end)), t.after(end+len(separator))
	}
	return parts
}

// shown appends the cells of a run whose spaces are only for the eye, as in "1 -1 0" and "XO.  X..".
func (t token) shown(cells []token) []token {
	var buffer [2 * greatestSide]token
	words := t.words(buffer[:0])
	single := len(words) > 1 && areSingleCells(words)
	if !single && !every(words, func(word token) bool { return len(word.text) == len(words[0].text) }) {
		return t.trim(spaces).chars(cells) // the spaces follow no pattern, so they may be cells after all
	}
	for _, word := range words {
		if single {
			cells = append(cells, word.asCell())
		} else {
			cells = word.chars(cells)
		}
	}
	return cells
}

// areSingleCells tells words that are a cell each from runs such as "XO." and "100". One may be damaged.
func areSingleCells(words []token) bool {
	others := count(words, func(word token) bool { return len(word.text) > 1 && word.asCell().symbol == stray })
	return others == 0 || others == 1 && len(words) > leastSide+1
}

func count[T any](all []T, holds func(T) bool) (n int) {
	for _, each := range all {
		if holds(each) {
			n++
		}
	}
	return n
}

func every[T any](all []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(all, func(each T) bool { return !holds(each) })
}

func symbolsIn(cells []token) (set symbolSet) {
	for i := range cells {
		set |= cells[i].symbol.set()
	}
	return set
}
