package trial

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
)

// Program is a student's code for a task.
type Program struct {
	Task   Task
	Source string
}

// MaxSource is the longest program in bytes. The browser must have room to store several.
const MaxSource = 200_000

// ErrTooLong refuses a program over [MaxSource].
var ErrTooLong = fmt.Errorf("a program may have at most %s bytes", words.Number(MaxSource))

// Lines gives a text the editor's line ends.
func Lines(text string) string { return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text) }

// Decode reads a source file as tictac mark does.
func Decode(data []byte) (string, error) {
	text := grade.SourceText(data)
	switch {
	case len(data) > MaxSource:
		return "", ErrTooLong
	case strings.Contains(text, "\x00"):
		return "", errors.New("it is not text, so open the .py file itself")
	case notation.Identify(data) == notation.Notebook:
		return "", errors.New("it is a notebook, so export it as a .py file first")
	}
	return Lines(text), nil
}

// Line returns a line's text without its indentation, counting from 1.
func (p Program) Line(number int) string {
	for line := range strings.Lines(p.Source) {
		if number--; number == 0 {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// An Exception is one that the harness has described.
type Exception string

// Line is where in the program it was raised, or 0.
func (e Exception) Line() int {
	const before = ".py, line "
	at := strings.LastIndex(string(e), before)
	if at < 0 {
		return 0
	}
	number, _ := strconv.Atoi(strings.TrimSuffix(string(e[at+len(before):]), ")"))
	return max(number, 0)
}

// Advice explains an exception that may come of running in a page, or is "".
func (e Exception) Advice() string {
	switch kind, message, _ := strings.Cut(string(e), ": "); {
	case kind == "EOFError":
		return "Your program asked for input(), but nobody is there to type. Remove that call, or in a solver put it " +
			`under if __name__ == "__main__":`
	case kind == "ModuleNotFoundError":
		_, quoted, _ := strings.Cut(message, "'")
		name, _, _ := strings.Cut(quoted, "'")
		return "The package " + name + " is not available here. This page runs one file, with Python’s standard " +
			"library only. Remove the import, or run the program with the tictac mark command."
	}
	return ""
}
