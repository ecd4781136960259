// Package submission runs a student's program and says what it did. Only the
// command line uses it.
package submission

import (
	"fmt"
	"slices"

	"tictac/app/internal/words"
	"tictac/engine"
)

// A Task is an assignment that a program can be marked on.
type Task struct {
	Name  string
	First engine.Mark
	// usualNames are those of the program's file, in lower case, for a student who hands in several.
	usualNames []string
	entries    []entry
}

// An entry is how a program for a task is written in one language.
type entry struct {
	language *language
	// wanted says what the program has, and sign is a pattern that finds it in code.
	wanted, sign string
	// isMain is set for a program that runs by itself, with no harness.
	isMain bool
}

// Tasks has a row for each task.
var Tasks = []Task{
	{"ticsolver", engine.O, []string{"ticsolver"}, []entry{
		{java, "a class TicSolver", `\bclass\s+TicSolver\b`, false},
		{python, "a class TicSolver", `(?m)^(class\s+TicSolver|def\s+(whoWins|who_wins))\b`, false},
		{cpp, "a class TicSolver", `\b(class|struct)\s+TicSolver\b[^;]*\{`, false},
	}},
	{"list", engine.X, []string{"tictac", "main", "tictactoe"}, []entry{
		{java, "a main program", `\bvoid\s+main\s*\(`, true},
		{python, "a main program", `(?m)^(if\s+__name__|for\s|while\s|print\b|\w[\w.]*\()`, true},
		{cpp, "a main program", cppMain.String(), true},
	}},
	{"cs50", engine.X, []string{"tictactoe"}, []entry{
		{python, "the functions of tictactoe.py", `(?m)^def\s+(initial_state|terminal|minimax)\b`, false},
	}},
	{"moves", engine.O, []string{"player"}, []entry{
		{python, "a function best_move", `(?m)^(def\s+best_move\b|best_move\s*=)`, false},
	}},
}

// TaskNamed returns the task of a name.
func TaskNamed(name string) (Task, error) {
	var names []string
	for _, task := range Tasks {
		if task.Name == name {
			return task, nil
		}
		names = append(names, task.Name)
	}
	return Task{}, fmt.Errorf("the task must be %s", words.List(names, "or"))
}

// Takes reports whether a file's name is that of source code in one of the task's languages.
func (t Task) Takes(path string) bool {
	return slices.ContainsFunc(t.entries, func(e entry) bool { return e.language.owns(path) })
}

// Languages lists the task's languages in words.
func (t Task) Languages() string {
	var names []string
	for _, e := range t.entries {
		names = append(names, e.language.name)
	}
	return words.List(names, "or")
}

// Packages names what Debian and Ubuntu need to run the task's languages.
func (t Task) Packages() (packages []string) {
	for _, e := range t.entries {
		packages = append(packages, e.language.debianPackage)
	}
	return packages
}
