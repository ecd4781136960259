// Package harness has the lines that pass between Tictac and a harness, the code
// that calls a student's program, and the harness for Python.
//
// A harness is given a line for each call, and never a right answer:
//
//	NUMBER BOARD [FUNCTION ROW COLUMN]
//
// It writes, with tabs between the fields, one line once it has loaded the program
// and then one for each call:
//
//	ready [WARNING] | failed WHY
//	NUMBER returned TEXT [JSON [mutated]] | NUMBER raised TEXT | NUMBER exited TEXT
package harness

import (
	_ "embed" // for the harness
	"fmt"
	"strconv"
	"strings"

	"tictac/app/internal/grade/solvers"
)

// Python is the harness as a module. Its answers(task, path, calls) needs
// no pipes or processes, and its task is "ticsolver", "moves" or "cs50".
//
//go:embed harness.py
var Python string

// Line is how a harness is given a call.
func Line(number int, call solvers.Call) string {
	if call.Function == "" {
		return strconv.Itoa(number) + " " + call.Board
	}
	return fmt.Sprintf("%d %s %s %d %d", number, call.Board, call.Function, call.Action[0], call.Action[1])
}

// Kind is what a harness's line tells.
type Kind int

// The kinds of line.
const (
	// Garbled is a line that no harness writes.
	Garbled Kind = iota
	// Ready has for its Text the exception, if any, that was passed over in loading.
	Ready
	// Failed has for its Text why no call can be made.
	Failed
	// Answered has the Number of a call, and its Answer.
	Answered
)

// An Event is a line that a harness wrote.
type Event struct {
	Kind   Kind
	Text   string
	Number int
	Answer solvers.Answer
}

var outcomes = map[string]solvers.Outcome{
	"returned": solvers.Returned, "raised": solvers.Raised, "exited": solvers.Exited,
}

// Parse reads a line. The program could have written it, so the caller must check the Number.
func Parse(line string) Event {
	var fields [5]string
	copy(fields[:], strings.SplitN(strings.ToValidUTF8(line, "\uFFFD"), "\t", len(fields)))
	switch fields[0] {
	case "ready":
		return Event{Kind: Ready, Text: fields[1]}
	case "failed":
		return Event{Kind: Failed, Text: fields[1]}
	}
	number, err := strconv.Atoi(fields[0])
	outcome, known := outcomes[fields[1]]
	if err != nil || !known {
		return Event{}
	}
	answer := solvers.Answer{Outcome: outcome, Text: fields[2], Value: fields[3], Mutated: fields[4] == "mutated"}
	return Event{Kind: Answered, Number: number, Answer: answer}
}
