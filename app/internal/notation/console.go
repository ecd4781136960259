package notation

import "strings"

// consoleOpenings are how the lines start that consoles, editors and build tools add to a program's output.
var consoleOpenings = [...]string{
	"PS ", "In [", "[Running]", "[Done]", "[Finished in", "[INFO]", "[Process ", "[Program ", "<terminated>",
	"Process finished", "Process exited", "Process returned", "Program finished", "Program ended", "Press any key",
	"Press ENTER", "Press Enter", "Script started", "Script done", "Transcript st", "Start time:", "End time:",
	"Windows PowerShell", "Microsoft Windows", "Welcome to DrJava", "RESTART", "jGRASP", "BUILD SUCCESS", "run:",
	"Picked up ", "Last login:", "Python 3.", `Type "help"`, "Code Execution", "runfile(", "%runfile", "%Run ",
}

// isConsole reports whether a line is a console's own: a prompt, a command or a message.
func isConsole(text string) bool {
	text = strings.Trim(text, spaces)
	bare := strings.TrimLeft(text, "=-.* ")
	if bare == "" {
		return false
	}
	for _, opening := range &consoleOpenings {
		if bare[0] == opening[0] && strings.HasPrefix(bare, opening) {
			return true
		}
	}
	if strings.HasPrefix(text, "(") {
		_, text, _ = strings.Cut(text, ") ") // the name of a Python environment
	}
	first, command, _ := strings.Cut(text, " ")
	return isPath(strings.TrimLeft(first, `"'`)) || isPrompt(first, command)
}

// isPath tells "C:\course" and "/usr/bin/java" from rows between slashes.
func isPath(word string) bool {
	if len(word) > 2 && isLetter(word[0]) && word[1] == ':' && (word[2] == '\\' || word[2] == '/') {
		return true
	}
	return (strings.HasPrefix(word, "/") || strings.HasPrefix(word, "~/")) && hasWord(word)
}

// isPrompt looks at a line's first word. A sign alone may also quote a board, so a command must have a word.
func isPrompt(first, command string) bool {
	switch first {
	case "$", "%", ">", ">>", ">>>":
		return command == "" || hasWord(command) || strings.HasPrefix(command, "./")
	}
	if strings.ContainsAny(first, ",;|") || !hasWord(first) {
		return false
	}
	return strings.Index(first, "@") > 0 || strings.ContainsAny(first[len(first)-1:], "$%#")
}

// hasWord reports whether a text has a run of letters of which two are not marks.
func hasWord(text string) bool {
	others := 0
	for i := range len(text) {
		switch {
		case !isLetter(text[i]):
			others = 0
		case !charSymbols[text[i]].isLetter():
			others++
		}
		if others == 2 {
			return true
		}
	}
	return false
}
