package notation

import (
	"slices"
	"strings"
)

// code is the format of nested lists: source code, JSON, and what programs print for an array.
type code struct {
	// spacing is that of the cells in a string.
	spacing spacing
}

func codeFormats() []format { return []format{code{asWritten}, code{spacing{0, 2}}} }

// bracket is a list that has not been closed. It keeps only what is not yet a board, so a list of any length streams.
type bracket struct {
	opener token
	// cells are its single cells since the last row, and rows its rows since the last board.
	cells []token
	rows  matrix
	// before is how many boards and faults there were when it opened.
	before int
	// keyed is set in a JSON object, and skipping in the value of a key that does not name a board.
	keyed, skipping bool
	// isItem is set for a list that follows a comma, and hasStrings once an item was a row or a board.
	isItem, hasStrings bool
}

const deepestNesting = 16

// codeReader is code in the course of being read.
type codeReader struct {
	out *ledger
	lexer
	runs runCutter
	// open holds the brackets, after one that stands for the whole text.
	open []bracket
	// filled is whether the list's current item has had a value.
	filled, afterComma bool
	skipped            skippedValue
	// lists counts the outermost lists. Of all the boards, ones counts the cells with a 1 and symbols has the symbols.
	lists, ones int
	symbols     symbolSet
}

func (f code) read(out *ledger) {
	r := &codeReader{out: out, runs: runCutter{Options: out.Options, spacing: f.spacing}, open: make([]bracket, 1)}
	out.Layout, out.captions = Code, true
	var last *line
	for l := range out.lines {
		for rest := r.codeIn(l); rest.text != "" && out.err == nil; {
			var kind lexeme
			var item token
			kind, item, rest = r.next(rest)
			r.take(kind, item, rest.text)
		}
		last = l
	}
	if r.inList() {
		out.damage(r.top().opener.line.fault("a bracket that opens here is never closed"))
		return
	}
	if r.endRows(r.top()); r.arePlanes() && out.err == nil {
		out.refuse(&fault{at: token{line: last, offset: nowhere}, cause: movesCause, seems: Moves})
	}
}

func (r *codeReader) top() *bracket { return &r.open[len(r.open)-1] }
func (r *codeReader) inList() bool  { return len(r.open) > 1 }
func (r *codeReader) entered() int  { return r.out.boards + r.out.faults }

// arePlanes finds one list of several boards in which there is no second player.
func (r *codeReader) arePlanes() bool {
	boards := r.out.boards
	return r.symbols == nought|1<<one && r.lists == 1 && boards > 1 && (boards <= 3 || r.ones > boards)
}

// codeIn returns the part of a line that is code. A line that has none is an aside or damage.
func (r *codeReader) codeIn(l *line) token {
	whole := l.token()
	switch {
	case r.inComment:
		return whole
	case r.inList():
		// Python's prompt for the rest of a list.
		if strings.HasPrefix(l.text, "... ") && strings.HasPrefix(r.open[1].opener.line.text, ">>> ") {
			return whole.after(len("... "))
		}
		return whole
	}
	if start := codeStart(l.text); start >= 0 && evidentAside(l.text) == "" {
		return whole.after(start)
	}
	r.endRows(r.top())
	_, isCount := parseCount(l.text)
	switch kind := asideOf(l.text); {
	case kind != "":
		r.out.aside(kind, l)
	case isCount, isDashes(l.text), r.out.lenient && l.text == "None":
		r.out.aside(Title, l)
	default:
		r.out.damage(l.unlikeOthers())
	}
	return token{}
}

func (r *codeReader) take(kind lexeme, item token, rest string) {
	switch kind {
	case opener:
		r.openList(item)
	case closer:
		r.closeList(item, rest)
	case comma:
		if !r.filled && r.inList() {
			r.addCell(item)
		}
		r.filled, r.afterComma = false, true
	case semicolon:
		r.endCells(r.top())
	case key:
		r.takeKey(item)
	case quotation:
		r.addValue(item)
		r.filled = true
	case openQuotation:
		r.out.damage(item.fault("this quotation mark is never closed"))
	case bare:
		r.takeBare(item, rest)
	}
}

func (r *codeReader) openList(at token) {
	if len(r.open) > deepestNesting {
		r.out.refuse(at.fault("the brackets are nested too deeply"))
		return
	}
	r.endCells(r.top())
	r.open = append(r.open, bracket{opener: at, before: r.entered(), skipping: r.top().skipping, isItem: r.afterComma})
	r.filled, r.afterComma = false, false
}

func (r *codeReader) closeList(at token, rest string) {
	list := *r.top()
	if !r.inList() || strings.Index(openers, list.opener.text) != strings.Index(closers, at.text) {
		// The call around a list may have opened before it, as in "whoWins(new String[]{".
		if r.inList() || at.text != ")" {
			r.out.damage(at.fault("this bracket closes nothing"))
		}
		return
	}
	if r.open = r.open[:len(r.open)-1]; !r.inList() {
		r.lists++
	}
	// The brackets of "String[]" are no list.
	isEmpty := !r.filled && !r.afterComma && (list.isItem || strings.HasPrefix(rest, ","))
	switch parent := r.top(); {
	case list.keyed || len(list.rows) > 0:
		r.endRows(&list)
		if list.keyed && !parent.skipping && r.entered() == list.before {
			r.out.damage(list.opener.line.fault(`this object has no "board"`))
		}
	case len(list.cells) > 0:
		r.addRow(parent, list.cells)
	case isEmpty && !list.skipping:
		r.out.damage(at.fault("an empty list, where a row or a board belongs"))
	}
	r.filled, r.afterComma = true, false
}

// takeBare reads text without quotes: numbers, None, or what Java prints for a list.
func (r *codeReader) takeBare(item token, rest string) {
	trimmed, startsLine := item.trim(spaces), item.offset == 0
	if r.afterComma && strings.HasPrefix(item.text, " ") {
		item = item.after(1)
	}
	// Java prints strings without quotes, so the spaces of an item that fills its place are cells.
	closes := startsWithAny(rest, closers) && r.afterComma
	fills := !startsLine && !r.filled && (closes || strings.HasPrefix(rest, ","))
	switch started := len(r.top().cells) > 0; {
	case !r.inList():
		if trimmed.text != "" && trimmed.text != "+" && !isProse(trimmed.text) {
			r.out.damage(trimmed.fault(""))
		}
	case fills && !started && len(item.text) >= leastSide && only(item.text, markLetters+" "):
		r.addValue(item)
	case fills && started && closes && item.text == " ":
		r.addCell(item)
	case trimmed.text == "":
		return
	case strings.HasPrefix(trimmed.text, "dtype="), startsWithAny(rest, openers) && isProse(trimmed.text):
		// numpy's note on its type, or a call such as "List.of("
	default:
		r.takeWords(trimmed)
	}
	r.filled = true
}

func (r *codeReader) takeWords(item token) {
	var buffer [2 * greatestSide]token
	words := item.words(buffer[:0])
	if len(words) == mostTokens && !r.top().skipping {
		r.out.damage(item.fault(tooManyCells))
		return
	}
	for _, word := range words {
		if dot := strings.LastIndexByte(word.text, '.'); dot > 0 && hasWord(word.text[:dot]) && dot+1 < len(word.text) {
			word = word.after(dot + 1) // as in Mark.X
		}
		if wordSymbol(word.text) == stray && isRun(word.text) {
			r.addValue(word)
		} else {
			r.addCell(word)
		}
	}
}

// addValue takes a string: a cell, a row or a board.
func (r *codeReader) addValue(item token) {
	switch top := r.top(); {
	case len(item.text) <= 1, len(top.cells) > 0, wordSymbol(item.text).in(1<<minusOne | 1<<nullWord):
		r.addCell(item)
	case top.skipping:
		r.skipped.addRun(item, r.out)
	case r.runs.rowSeparator(item) != "":
		r.endRows(top)
		r.enter(r.runs.whole(item))
	default:
		top.hasStrings = true
		if cells := r.runs.flat(item); len(cells) > 0 {
			r.addRow(top, slices.Clone(cells))
		}
	}
}

func (r *codeReader) addCell(item token) {
	if top := r.top(); top.skipping {
		r.skipped.add([]token{item.asCell()}, r.out)
	} else if top.hasStrings {
		r.addRow(top, []token{item.asCell()})
	} else if len(top.cells) < mostTokens {
		top.cells = append(top.cells, item.asCell())
	}
}
