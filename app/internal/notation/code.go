package notation

import (
	"fmt"
	"slices"
	"strings"
)

// codeForms proposes lists and matrices in Java, JSON, Python and the like. A string may have spaced cells.
func codeForms(s *survey, enter func(form)) {
	for pitch := 1; pitch <= 2 && s.code; pitch++ {
		for _, grid := range [...]bool{true, false} {
			f := form{survey: s, layout: codeLayout, grid: grid, width: listWidths(s)[0], squareOnly: pitch > 1}
			f.scan = func(a *assembler) { (&codeReader{runReader: runReader{pitch: pitch}, to: a}).scan() }
			enter(f)
		}
	}
}

// codeStart returns where a line's first list opens, after any declaration, or -1.
func codeStart(text string) int {
	first, after := field{text: text}.leadingQuote()
	if after > 0 && len(first.text) > 1 && startsWithAny(strings.TrimLeft(text[after:], " "), quotes) {
		return 0 // strings side by side are a list without its brackets
	}
	for i := range min(len(text), mostFields) {
		if !startsWithAny(text[i:], openers) {
			continue
		}
		before, inside := strings.TrimSpace(text[:i]), strings.TrimLeft(text[i+1:], spaces)
		item := inside[:strings.IndexAny(inside+" ", " ,;"+closers)]
		nests := inside == "" || startsWithAny(inside, quotes+openers+",/")
		listsCells := wordSymbol(item) != noSymbol && item != "" && strings.Count(inside, ",") > 1
		alone := strings.ContainsAny(inside, closers) && !strings.ContainsAny(inside, ",;") // as in "[XO..X...O]"
		assigned := before == "" || strings.HasSuffix(before, "=")
		named := hasWord(before) && (text[i] != '(' || isLetter(text[i-1]))
		holdsList := text[i] == '(' && strings.Contains(inside, `{"`) || listsCells && inside[len(item)] != ']'
		if assigned && (nests || listsCells || !alone && !isWords(inside)) || named && (nests || holdsList) {
			return i
		}
	}
	return -1
}

// codeReader makes a piece of each string and of each list of single cells, and
// ends a block after each list of those. It keeps no tree, so nesting costs no memory.
type codeReader struct {
	runReader
	to   *assembler
	line line
	// row collects single cells; other is any other piece.
	row, other piece
	items      []field
	// open holds the brackets that have not been closed, after one that stands for the text.
	open []bracket
	// filled is whether the list's current item has had a value.
	filled, afterComma, inComment bool
}

type bracket struct {
	line line
	char byte
	// keyed is set in a JSON object, and found once it has had the key "board".
	keyed, found bool
	// ignoring is set during the value of any other key, and isItem for a list that follows a comma.
	ignoring, isItem bool
}

const deepestNesting = 16

var boardKeys = []string{"board", "boards", "cells", "grid", "position", "state"}

func (c *codeReader) top() *bracket                 { return &c.open[len(c.open)-1] }
func (c *codeReader) inList() bool                  { return len(c.open) > 1 }
func (c *codeReader) fail(offset int, cause string) { c.to.fail(&c.line, offset, cause) }

func (c *codeReader) scan() {
	c.open = make([]bracket, 1)
	c.to.lines(func(l line) bool {
		c.line = l
		whole, i := field{text: c.line.text}, 0
		if !c.inList() && !c.inComment {
			c.endRow()
			i = c.scanOutside(whole)
		} else if c.inList() && strings.HasPrefix(c.open[1].line.text, ">>> ") && strings.HasPrefix(l.text, "... ") {
			i = len("... ") // Python's prompt for the rest of a list
		}
		for i < len(whole.text) && c.to.err == nil {
			i = c.scanToken(whole, i)
		}
		return c.to.err == nil
	})
	if c.endRow(); c.inList() {
		c.to.fail(&c.top().line, nowhere, "a bracket that opens here is never closed")
	}
}

// scanOutside reads a line that starts in no list, and returns where its code begins.
func (c *codeReader) scanOutside(whole field) int {
	start, quoted := codeStart(whole.text), startsWithAny(strings.TrimSpace(whole.text), quotes)
	if (start >= 0 || quoted) && asideOf(whole.text) == "" {
		return max(start, 0)
	}
	c.other.reset(c.line)
	c.read(&c.other, whole)
	c.to.offer(&c.other)
	return len(whole.text)
}

// scanToken reads what starts at i and returns the place after it.
func (c *codeReader) scanToken(whole field, i int) int {
	switch rest := whole.text[i:]; {
	case c.inComment || strings.HasPrefix(rest, "/*"):
		_, after, closed := strings.Cut(rest, "*/")
		c.inComment = !closed
		return len(whole.text) - len(after)
	case rest[0] == '#' || strings.HasPrefix(rest, "//"):
		return len(whole.text)
	case startsWithAny(rest, quotes):
		return c.scanString(whole, i)
	case startsWithAny(rest, openers) && len(c.open) > deepestNesting:
		c.fail(i, "the brackets are nested too deeply")
		c.open = c.open[:1]
		return len(whole.text)
	case startsWithAny(rest, openers):
		c.endRow()
		c.open = append(c.open, bracket{line: c.line, char: rest[0], ignoring: c.top().ignoring, isItem: c.afterComma})
		c.filled, c.afterComma = false, false
	case startsWithAny(rest, closers):
		c.closeList(i, rest[0])
	case rest[0] == ',':
		if !c.filled && c.inList() && !c.top().ignoring {
			c.addCell(whole.slice(i, i))
		}
		c.filled, c.afterComma = false, true
	case rest[0] == ';':
		c.endRow()
	default:
		end := 1
		for end < len(rest) && !startsWithAny(rest[end:], quotes+openers+closers+",;#") &&
			!(rest[end] == '/' && startsWithAny(rest[end+1:], "/*")) {
			end++
		}
		c.scanBare(whole.slice(i, i+end), rest[end:])
		return i + end
	}
	return i + 1
}

func (c *codeReader) scanString(whole field, i int) int {
	text, end := whole.text, i+1
	for ; end < len(text) && text[end] != text[i]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	if end >= len(text) {
		c.fail(i, "this quotation mark is never closed")
		return len(text)
	}
	value, after, top := field{text[i+1 : end], i + 1, true}, strings.TrimLeft(text[end+1:], spaces), c.top()
	c.filled = true
	switch {
	case strings.HasPrefix(after, ":") && c.inList():
		wanted := slices.Contains(boardKeys, strings.ToLower(value.text)) && !c.open[len(c.open)-2].ignoring
		top.keyed, top.ignoring, top.found = true, !wanted, top.found || wanted
		return len(text) - len(after) + 1
	case top.ignoring:
	case len(value.text) <= 1 || value.text == "-1" || wordSymbol(value.text) == nullWord:
		c.addCell(value)
	default:
		c.addRun(value)
	}
	return end + 1
}

// scanBare reads text without quotes: numbers, None, or what Java prints for a list.
func (c *codeReader) scanBare(bare field, after string) {
	trimmed, item, closes := bare.trim(spaces), bare, startsWithAny(after, closers)
	if c.afterComma && strings.HasPrefix(item.text, " ") {
		item = item.slice(1, len(item.text))
	}
	// What starts a line is indented, so its spaces are no cells.
	whole := bare.offset > 0 && !c.filled && (closes && c.afterComma || strings.HasPrefix(after, ","))
	switch {
	case c.top().ignoring:
	case !c.inList():
		if trimmed.text != "" && trimmed.text != "+" && !isWords(trimmed.text) {
			c.fail(trimmed.offset, fmt.Sprintf(notAMark, trimmed.text))
		}
	case whole && len(c.row.cells) == 0 && len(item.text) >= leastRow && only(item.text, markLetters+" "):
		c.addRun(item)
	case whole && closes && item.text == " " && len(c.row.cells) > 0:
		c.addCell(trimmed)
	case trimmed.text == "":
		return
	case strings.HasPrefix(trimmed.text, "dtype=") || startsWithAny(after, openers) && isWords(trimmed.text):
		// numpy's note on its type, or a call such as "List.of("
	default:
		c.scanWords(trimmed)
	}
	c.filled = true
}

func (c *codeReader) scanWords(bare field) {
	c.items = bare.words(c.items[:0])
	for _, word := range c.items {
		if dot := strings.LastIndexByte(word.text, '.'); dot > 0 && hasWord(word.text[:dot]) && dot+1 < len(word.text) {
			word = word.slice(dot+1, len(word.text)) // Mark.X
		}
		if kindOf(word, 0)&(rowKind|boardKind) != 0 {
			c.addRun(word)
		} else {
			c.addCell(word)
		}
	}
	if len(c.items) == mostFields {
		c.fail(bare.offset, tooManyCells)
	}
}

func (c *codeReader) addCell(f field) {
	if len(c.row.cells) == 0 {
		c.row.reset(c.line)
	}
	// The row's line is where it starts, which need not be where this cell is.
	start := c.row.line
	c.row.line = c.line
	c.row.addWord(f)
	if c.row.line = start; start.number != c.line.number {
		c.row.cells[len(c.row.cells)-1].offset = nowhere
	}
}

// endRow hands on the single cells collected so far, and reports whether there were any.
func (c *codeReader) endRow() bool {
	had := len(c.row.cells) > 0
	if had {
		c.to.take(&c.row)
		c.row.cells = c.row.cells[:0]
	}
	return had
}

func (c *codeReader) addRun(f field) {
	c.endRow()
	c.other.reset(c.line)
	f.quoted = true
	c.read(&c.other, f)
	c.to.take(&c.other)
}

func (c *codeReader) closeList(offset int, char byte) {
	list := *c.top()
	if list.char != openers[strings.IndexByte(closers, char)] {
		c.fail(offset, "this bracket closes nothing")
		return
	}
	c.open = c.open[:len(c.open)-1]
	if !c.inList() {
		c.to.lists++
	}
	// The brackets of "String[]" are no list.
	isItem := list.isItem || strings.HasPrefix(c.line.text[offset+1:], ",")
	switch {
	case c.top().ignoring:
	case isItem && !c.filled && !c.afterComma:
		c.fail(offset, "an empty list, where a row or a board belongs")
	case list.keyed && !list.found:
		c.to.fail(&list.line, nowhere, `this object has no "board"`)
	case !c.endRow():
		c.to.endBlock()
	}
	c.filled, c.afterComma = true, false
}
