package solvers

import (
	"strconv"
	"strings"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// form is how an answer is written.
type form uint8

const (
	unreadable form = iota
	verdictWord
	cellNumber
	rowAndColumn
	formCount
)

func (f form) kind() cases.Kind {
	if f == verdictWord {
		return cases.Verdicts
	}
	return cases.Moves
}

// An answer is a verdict, or the numbers of a move as they were written.
type answer struct {
	form    form
	verdict engine.Verdict
	numbers [2]int16
}

// ParseVerdict reads a verdict in any case. Further columns after it are ignored.
func ParseVerdict(text string) (verdict engine.Verdict, ok bool) {
	if end := strings.IndexAny(text, ",;\t"); end >= 0 {
		// Two verdicts are no answer.
		if verdictsIn(text[end:]) > 0 {
			return 0, false
		}
		text = text[:end]
	}
	verdict = verdictNamed(text)
	return verdict, verdict != 0
}

func verdictsIn(text string) (count int) {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if verdictNamed(field) != 0 {
			count++
		}
	}
	return count
}

func verdictNamed(word string) engine.Verdict {
	word = strings.Trim(word, ` "'.`)
	for verdict := engine.Invalid; verdict <= engine.Draw; verdict++ {
		if strings.EqualFold(word, verdict.String()) {
			return verdict
		}
	}
	return 0
}

func isSeparator(r rune) bool { return strings.ContainsRune(",; \t()[]{}\"'=:", r) }

func parseAnswer(text string) answer {
	if verdict, ok := ParseVerdict(text); ok {
		return answer{form: verdictWord, verdict: verdict}
	}
	var a answer
	found := 0
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		// NumPy prints its integers as np.int64(1).
		if strings.HasPrefix(field, "np.int") || namesNumber(field, found) {
			continue
		}
		const mostDigits = 3
		field = strings.TrimSuffix(field, ".0")
		number, err := strconv.Atoi(field)
		if err != nil || len(field) > mostDigits || found == len(a.numbers) {
			return answer{}
		}
		a.numbers[found] = int16(number)
		found++
	}
	a.form = [...]form{unreadable, cellNumber, rowAndColumn}[found]
	return a
}

// namesNumber reports whether a word may stand before the first or second number of a move.
func namesNumber(word string, place int) bool {
	if place == 0 {
		return strings.EqualFold(word, "row")
	}
	return place == 1 && (strings.EqualFold(word, "col") || strings.EqualFold(word, "column"))
}

// A style is how a program's answers are written.
type style struct {
	form form
	// base is the number of the first cell, row and column.
	base int
}

// offBoard stands for a move that is no cell.
const offBoard engine.Cell = -1

// cell returns the move that an answer stands for, if its numbers count from base.
func (a answer) cell(base int, rules engine.Rules) engine.Cell {
	first, second := int(a.numbers[0])-base, int(a.numbers[1])-base
	switch {
	case a.form == cellNumber && first >= 0 && first < rules.Size():
		return engine.Cell(first)
	case a.form == rowAndColumn && first >= 0 && first < rules.Rows && second >= 0 && second < rules.Cols:
		return engine.Cell(first*rules.Cols + second)
	}
	return offBoard
}

// move writes a cell as the program would.
func (s style) move(cell engine.Cell, rules engine.Rules) string {
	numbers := [2]int16{int16(int(cell) + s.base)}
	if s.form == rowAndColumn {
		numbers = [2]int16{int16(int(cell)/rules.Cols + s.base), int16(int(cell)%rules.Cols + s.base)}
	}
	return answer{form: s.form, numbers: numbers}.String()
}

func (a answer) String() string {
	switch a.form {
	case cellNumber:
		return strconv.Itoa(int(a.numbers[0]))
	case rowAndColumn:
		return strconv.Itoa(int(a.numbers[0])) + "," + strconv.Itoa(int(a.numbers[1]))
	}
	return a.verdict.String()
}

// String is a phrase to follow "Read as".
func (s style) String() string {
	switch s.form {
	case cellNumber:
		return "moves, each a cell counted from " + strconv.Itoa(s.base)
	case rowAndColumn:
		return "moves, each a row and a column counted from " + strconv.Itoa(s.base)
	}
	return "verdicts"
}

func (f form) wanted() string {
	switch f {
	case cellNumber:
		return "a cell's number, like the other answers"
	case rowAndColumn:
		return "a row and a column, like the other answers"
	}
	return "FIRST, SECOND, DRAW or INVALID"
}
