// Package trial is a run of a student's Python program in the page: what it is asked, in which order and for
// how long, and what its transcript shows. The harness, cases and marking are those of tictac mark.
package trial

import (
	"embed"

	"tictac/app/internal/grade/solvers/harness"
	"tictac/engine"
)

// Task is an assignment that can be run in the page.
type Task uint8

// The tasks.
const (
	TicSolver Task = iota
	List
	CS50
	TaskCount
)

// About is what is known of a task.
type About struct {
	// Name is the same in links, in storage and for tictac mark.
	Name, Label string
	// File is the name that the program runs under, and that of its starter.
	File  string
	First engine.Mark
}

// About describes the task.
func (t Task) About() About {
	return [TaskCount]About{
		TicSolver: {"ticsolver", "TicSolver", "TicSolver.py", engine.O},
		List:      {"list", "List of boards", "boards.py", engine.X},
		CS50:      {"cs50", "CS50", "tictactoe.py", engine.X},
	}[t]
}

// Rules are those of the task's game.
func (t Task) Rules() engine.Rules { return engine.Standard(3, 3, t.About().First) }

//go:embed python/*.py starters/*.py
var files embed.FS

func embedded(name string) string {
	text, err := files.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return Lines(string(text))
}

// Starter is the file to begin with.
func (t Task) Starter() string { return embedded("starters/" + t.About().File) }

// Modules are what Python needs to run a program, by name. The page calls the one named "page".
func Modules() map[string]string {
	return map[string]string{
		"harness": harness.Python, "page": embedded("python/page.py"), "recorder": embedded("python/recorder.py"),
	}
}
