package solvers

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"tictac/engine"
)

// An entry is a line of a file of answers.
type entry struct {
	reply
	// written is the whole line, and text its answer.
	written, text string
	board         engine.Board
	hasBoard      bool
	// aside is set for a line that is plainly no answer, such as an empty one or a comment.
	aside bool
}

// longestLine is far longer than any board and its answer.
const longestLine = 1000

func newEntry(line int, written, answer string) entry {
	e := entry{written: written, text: strings.TrimSpace(answer), reply: reply{line: int32(line), ending: Returned}}
	if len(e.text) > longestLine {
		return e
	}
	e.answer = parseAnswer(e.text)
	if e.form != unreadable {
		return e
	}
	// A move may have remarks in later columns, as a verdict may.
	for i := 1; i < len(e.text); i++ {
		if strings.ContainsRune(delimiters, rune(e.text[i])) && startsWithWord(e.text[i+1:]) {
			if move := parseAnswer(e.text[:i]); move.form >= cellNumber && !strings.ContainsAny(e.text[:1], "([") {
				e.answer = move
			}
			break
		}
	}
	return e
}

func startsWithWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, ` "`))
	return unicode.IsLetter(first)
}

// delimiters are what spreadsheets put between columns.
const delimiters = ",;\t"

// cutBoard reads the board that a line starts with, and returns what follows it.
func cutBoard(line string, rules engine.Rules) (board engine.Board, rest string, ok bool) {
	// A space is either between cells or an empty cell.
	for _, way := range [...]struct{ between, ends string }{
		{`/|[]()"' ` + delimiters, `|])"' :=` + delimiters},
		{`/|"`, `":` + delimiters},
	} {
		board, rest, ok = readCells(line, way.between, rules)
		if ok && (rest == "" || strings.ContainsAny(rest[:1], way.ends) || strings.HasPrefix(rest, "->")) {
			return board, strings.TrimPrefix(strings.TrimLeft(rest, `|])"' :=>`+delimiters), "->"), true
		}
	}
	return engine.Board{}, "", false
}

// readCells reads a board's cells: all of them letters and blanks, or all of them 0, 1 and 2.
func readCells(text, between string, rules engine.Rules) (board engine.Board, rest string, ok bool) {
	cells, digits := 0, 0
	for ; cells < rules.Size() && text != ""; text = text[1:] {
		c, mark := text[0], engine.Empty
		switch {
		case c == '/' && cells%rules.Cols != 0:
			return board, "", false
		case strings.IndexByte(between, c) >= 0:
			continue
		case c == 'X' || c == 'x':
			mark = engine.X
		case c == 'O' || c == 'o':
			mark = engine.O
		case c >= '0' && c <= '2':
			mark, digits = [...]engine.Mark{engine.Empty, rules.First, rules.First.Other()}[c-'0'], digits+1
		case strings.IndexByte(".-_ bB*", c) < 0:
			return board, "", false
		}
		board, cells = board.With(engine.Cell(cells), mark), cells+1
	}
	return board, text, cells == rules.Size() && (digits == 0 || digits == cells)
}
