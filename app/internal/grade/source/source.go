// Package source recognises a student's program without running it, and words the command that marks it.
package source

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"tictac/app/internal/notation"
)

// A Program is source code. The zero value is of a text that is none.
type Program struct {
	Language notation.Content
	// Task is the value for the -task of tictac mark.
	Task string
	// File is the name to give the command. SaveFirst is set if the code does not go by that name yet.
	File      string
	SaveFirst bool
}

// languages has each one's name, and the extensions that tictac mark takes, the usual one first.
var languages = map[notation.Content]struct {
	name       string
	extensions []string
}{
	notation.Java:   {"Java", []string{".java"}},
	notation.CPP:    {"C++", []string{".cpp", ".cc", ".cxx"}},
	notation.Python: {"Python", []string{".py"}},
}

// A task is known by a sign in the code. stem is the usual name of its file.
type task struct {
	name, stem string
	sign       *regexp.Regexp
	pythonOnly bool
}

// tasks are tried in order, since a solver may have a main program too.
var tasks = sync.OnceValue(func() []task {
	return []task{
		{"ticsolver", "TicSolver", regexp.MustCompile(`\b(class|struct)\s+TicSolver\b|\bwho(Wins|_wins)\s*\(`), false},
		{"cs50", "tictactoe", regexp.MustCompile(`(?m)^def\s+initial_state\b`), true},
		{"moves", "player", regexp.MustCompile(`(?m)^(def\s+best_move\b|best_move\s*=)`), true},
		{"list", "TicTac", regexp.MustCompile(``), false},
	}
})

// plainName needs no more than double quotes in any shell, and is no flag.
var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pN\pM_ .,()/+-]*$`) })

// Recognise tells the language and the task of a text. file is the name of the text's file, or of
// the zip that holds it, or anything else for pasted text.
func Recognise(file string, text []byte) Program {
	content := notation.Identify(text)
	language, isSource := languages[content]
	if !isSource {
		return Program{}
	}
	found := tasks()[slices.IndexFunc(tasks(), func(t task) bool {
		return (content == notation.Python || !t.pythonOnly) && t.sign.Match(text)
	})]
	extension := strings.ToLower(path.Ext(file))
	switch isZip := extension == ".zip"; {
	case plainName().MatchString(file) && (isZip || slices.Contains(language.extensions, extension)):
		return Program{content, found.name, file, false}
	case isZip:
		return Program{content, found.name, "class.zip", true}
	}
	return Program{content, found.name, found.stem + language.extensions[0], true}
}

// LanguageName is as in "C++".
func (p Program) LanguageName() string { return languages[p.Language].name }

// Command runs and marks the program.
func (p Program) Command() string {
	file := p.File
	if strings.ContainsAny(file, " ,()") {
		file = `"` + file + `"`
	}
	return "tictac mark -task " + p.Task + " " + file
}
