package lists

import (
	"path"
	"strings"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/notation"
	"tictac/app/internal/words"
)

// fewBoards is as many as a program or a README may hold for examples.
const fewBoards = 20

// refuseProgram names a file that is a program, whatever few boards it holds, or returns nil.
func refuseProgram(data []byte, r Report) error {
	program := notation.Identify(data)
	if program == "" || r.Boards > fewBoards {
		return nil
	}
	advice := "run it, and check what it prints"
	if program.IsSource() {
		advice += `, or let "tictac mark -task list" do both`
	}
	return &notation.Error{Cause: "this looks like " + program.Name() + ", not a list: " + advice, Seems: program}
}

// refuseWithoutBoards refuses a file of which no line could be read, or returns nil.
func refuseWithoutBoards(r Report) error {
	// A line of spaces among other text is no sign of a list.
	if damage := r.Group(Malformed); damage.Count > 0 && r.Bug == nil && r.Boards == r.ByMarks[0].Found {
		first := damage.First()
		cause := strings.TrimSuffix(strings.TrimPrefix(first.Message.String(), cannotBeRead), ".")
		return &notation.Error{
			Cause: "there is no board in the text. Line " + words.Number(first.Line) + " cannot be read" + cause,
			Seems: notation.NoBoards,
		}
	}
	return nil
}

// Holds says what a file is to the student's folder that it lies in.
func (r Report) Holds() class.Holds {
	name := strings.ToLower(path.Base(r.Name))
	isReadme := strings.HasPrefix(name, "readme") || path.Ext(name) == ".md"
	switch {
	case r.LooksLikeAnswers:
		return class.Output
	case r.Seems.IsSource(), r.Seems == notation.Notebook:
		return class.Source
	case r.Seems != "", isReadme && r.Boards <= fewBoards:
		return class.Other
	}
	return class.Output
}
