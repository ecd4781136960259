package notation

import (
	"slices"
	"strings"
)

// codeSyntax reads lists and matrices in Java, JSON, Python and the like. It
// makes a piece of each string and of each list of single cells, and ends each
// list of those with a gap. It keeps no tree, so nesting costs no memory.
type codeSyntax struct {
	runReader
	yield func(*piece) bool
	done  bool
	line  line
	// row collects single cells; other is any other piece.
	row, other piece
	items      []field
	// open holds the brackets that have not been closed.
	open []bracket
	// filled is whether the list's current item has had a value.
	filled, afterComma bool
	inComment          bool
}

type bracket struct {
	line line
	char byte
	// keyed is set in a JSON object, and wanted while the key is "board".
	keyed, wanted, found bool
	// ignored is set inside the value of any other key.
	ignored    bool
	afterComma bool
}

const deepestNesting = 16

func (c *codeSyntax) emit(p *piece) { c.done = c.done || !c.yield(p) }

func (c *codeSyntax) emitKind(kind pieceKind) {
	c.other.reset(c.line)
	c.other.kind = kind
	c.emit(&c.other)
}

func (c *codeSyntax) fail(l line, offset int, cause string) {
	c.other.reset(l)
	c.other.fail(offset, cause)
	c.emit(&c.other)
}

// endRow emits the single cells collected so far, and reports whether there were any.
func (c *codeSyntax) endRow() bool {
	had := len(c.row.cells) > 0
	if had {
		c.emit(&c.row)
	}
	c.row.reset(c.line)
	return had
}

func (c *codeSyntax) ignoring() bool {
	if len(c.open) == 0 {
		return false
	}
	top := &c.open[len(c.open)-1]
	return top.ignored || top.keyed && !top.wanted
}

func (c *codeSyntax) scanLine(l line) {
	c.line = l
	whole := field{text: l.text}
	i := 0
	if len(c.open) == 0 && !c.inComment {
		if c.scanBoxes(whole.trim(spaces)) {
			return
		}
		if i = codeStart(l.text); i < 0 {
			c.scanOutside(whole)
			return
		}
	}
	for i < len(l.text) && !c.done {
		i = c.scanToken(whole, i)
	}
	if len(c.open) == 0 {
		c.endRow()
	}
}

// scanBoxes reads a row drawn as "[X][O][ ]", and reports whether the line is one.
func (c *codeSyntax) scanBoxes(row field) bool {
	boxes := strings.Count(row.text, "[")
	for rest := row.text; rest != ""; rest = strings.TrimLeft(rest[3:], spaces) {
		if boxes < 2 || len(rest) < 3 || rest[0] != '[' || rest[2] != ']' {
			return false
		}
	}
	for ; row.text != ""; row = row.slice(3, len(row.text)).trim(spaces) {
		c.addCell(row.slice(1, 2))
	}
	return c.endRow()
}

// scanOutside reads a line that is in no list.
func (c *codeSyntax) scanOutside(whole field) {
	switch count, isCount := parseCount(whole.text); {
	case strings.Trim(whole.text, " \t;,") == "":
		c.emitKind(gapPiece)
	case isCount:
		c.other.reset(c.line)
		c.other.kind, c.other.count = countPiece, count
		c.emit(&c.other)
	case isComment(whole.text) || isProse(whole.text) || isRule(whole.text):
		c.emitKind(commentPiece)
	default:
		c.addRun(whole)
	}
}

// scanToken reads what starts at i and returns the place after it.
func (c *codeSyntax) scanToken(whole field, i int) int {
	rest := whole.text[i:]
	switch char := rest[0]; {
	case c.inComment || strings.HasPrefix(rest, "/*"):
		end := strings.Index(rest, "*/")
		if c.inComment = end < 0; c.inComment {
			return len(whole.text)
		}
		return i + end + 2
	case char == '#' || strings.HasPrefix(rest, "//"):
		return len(whole.text)
	case strings.IndexByte(quotes, char) >= 0:
		return c.scanString(whole, i)
	case strings.IndexByte("[{(", char) >= 0:
		c.openList(i, char)
	case strings.IndexByte("]})", char) >= 0:
		c.closeList(i, char)
	case char == ',':
		if !c.filled && len(c.open) > 0 && !c.ignoring() {
			c.addCell(whole.slice(i, i))
		}
		c.filled, c.afterComma = false, true
	case char == ';':
		c.endRow()
	default:
		end := 1
		for end < len(rest) && strings.IndexByte(quotes+"[{(]}),;#", rest[end]) < 0 && !strings.HasPrefix(rest[end:], "//") && !strings.HasPrefix(rest[end:], "/*") {
			end++
		}
		c.scanBare(whole.slice(i, i+end), rest[end:])
		return i + end
	}
	return i + 1
}

func (c *codeSyntax) scanString(whole field, i int) int {
	text, end := whole.text, i+1
	for ; end < len(text) && text[end] != text[i]; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	if end >= len(text) {
		c.fail(c.line, i, "this quotation mark is never closed")
		return len(text)
	}
	value := field{text[i+1 : end], i + 1, true}
	c.filled = true
	if after := strings.TrimLeft(text[end+1:], spaces); strings.HasPrefix(after, ":") && len(c.open) > 0 {
		top := &c.open[len(c.open)-1]
		top.keyed, top.wanted = true, slices.Contains(boardKeys, strings.ToLower(value.text))
		top.found = top.found || top.wanted
		return len(text) - len(after) + 1
	}
	switch s := wordSymbol(value.text); {
	case c.ignoring():
	case len(value.text) <= 1 || s == minusOne || s == nullWord:
		c.addCell(value)
	default:
		c.addRun(value)
	}
	return end + 1
}

var boardKeys = []string{"board", "boards", "cells", "grid", "position"}

// scanBare reads text without quotes: numbers, None, or what Java prints for a list.
func (c *codeSyntax) scanBare(bare field, after string) {
	trimmed := bare.trim(spaces)
	closes := strings.IndexAny(after[:min(1, len(after))], "]})") == 0
	// An item that starts a line is indented; one after a comma has one space too many.
	item := bare
	if c.afterComma && strings.HasPrefix(item.text, " ") {
		item = item.slice(1, len(item.text))
	}
	whole := bare.offset > 0 && !c.filled && (closes || strings.HasPrefix(after, ","))
	switch {
	case c.ignoring():
	case len(c.open) == 0:
		if trimmed.text != "" && !isProse(trimmed.text) && trimmed.text != "+" {
			c.fail(c.line, trimmed.offset, notAMark(c.line.written(trimmed)))
		}
	case whole && len(item.text) > 2 && len(c.row.cells) == 0 && (c.afterComma || !closes) && isSpacedRun(item.text):
		c.addRun(item)
	case trimmed.text == "":
		if whole && closes && c.afterComma && item.text == " " && len(c.row.cells) > 0 {
			c.addCell(trimmed)
		}
		return
	case strings.HasPrefix(trimmed.text, "dtype=") || isProse(trimmed.text) && strings.IndexAny(after[:min(1, len(after))], "[{(") == 0:
		// numpy's note on its type, or a call such as "List.of("
	default:
		c.scanWords(trimmed)
	}
	c.filled = true
}

// isSpacedRun reports whether a bare item is cells with spaces for blanks, and
// not one cell or cells set apart.
func isSpacedRun(text string) bool {
	return strings.Trim(text, markLetters+" ") == ""
}

func (c *codeSyntax) scanWords(bare field) {
	c.items = bare.words(c.items[:0])
	for _, word := range c.items {
		if dot := strings.LastIndexByte(word.text, '.'); dot > 0 && dot < len(word.text)-1 && isProse(word.text[:dot]) {
			word = word.slice(dot+1, len(word.text)) // Mark.X
		}
		if wordSymbol(word.text) == noSymbol && classify(word) == runClass {
			c.addRun(word)
		} else {
			c.addCell(word)
		}
	}
	if len(c.items) == mostFields {
		c.fail(c.line, bare.offset, "far too many cells for one board")
	}
}

func (c *codeSyntax) addCell(f field) {
	if len(c.row.cells) == 0 {
		c.row.reset(c.line)
		c.row.startRow()
	}
	// The row's line is where it starts, which need not be where this cell is.
	start := c.row.line
	c.row.line = c.line
	c.row.addWord(f)
	if c.row.line = start; start.number != c.line.number {
		c.row.cells[len(c.row.cells)-1].offset = nowhere
	}
}

func (c *codeSyntax) addRun(f field) {
	c.endRow()
	c.other.reset(c.line)
	c.read(&c.other, f)
	c.emit(&c.other)
}

func (c *codeSyntax) openList(offset int, char byte) {
	if len(c.open) == deepestNesting {
		c.fail(c.line, offset, "the brackets are nested too deeply")
		c.done = true
		return
	}
	c.endRow()
	c.open = append(c.open, bracket{line: c.line, char: char, ignored: c.ignoring(), afterComma: c.afterComma})
	c.filled, c.afterComma = false, false
}

func (c *codeSyntax) closeList(offset int, char byte) {
	if len(c.open) == 0 || c.open[len(c.open)-1].char != "[{("[strings.IndexByte("]})", char)] {
		c.fail(c.line, offset, "this bracket closes nothing")
		return
	}
	top := c.open[len(c.open)-1]
	c.open = c.open[:len(c.open)-1]
	// The brackets of "String[]" are no list.
	isItem := top.afterComma || strings.HasPrefix(c.line.text[offset+1:], ",")
	if isItem && !c.filled && !c.afterComma && !top.ignored && len(c.row.cells) == 0 {
		c.fail(c.line, offset, "an empty list, where a row or a board belongs")
	}
	c.filled, c.afterComma = true, false
	if top.keyed && !top.found && !top.ignored {
		c.fail(top.line, nowhere, `this object has no "board"`)
	}
	if !c.endRow() && !top.ignored {
		c.emitKind(gapPiece)
	}
}

func (c *codeSyntax) finish() {
	if len(c.open) > 0 && !c.done {
		c.fail(c.open[len(c.open)-1].line, nowhere, "a bracket that opens here is never closed")
	}
}
