package notation

import (
	"slices"
	"strings"
)

// Content is what a file seems to hold in the place of boards.
type Content string

// The kinds of content. They are part of the checker's JSON.
const (
	Java     Content = "java"
	CPP      Content = "c++"
	Python   Content = "python"
	Notebook Content = "notebook"
	Moves    Content = "moves"
	Binary   Content = "binary"
	NoBoards Content = "no-boards"
)

var contentNames = map[Content]string{
	Java: "Java source code", CPP: "C or C++ source code", Python: "Python source code", Notebook: "a Jupyter notebook",
	Moves: "a list of moves", Binary: "a file that is not text", NoBoards: "a file with no boards",
}

// Name is a phrase to follow "this is".
func (c Content) Name() string { return contentNames[c] }

// IsSource reports whether the content is a program.
func (c Content) IsSource() bool { return c == Java || c == CPP || c == Python }

const movesCause = "this looks like a list of moves, or an array with a plane for each player: " +
	"write the board itself, with one mark or blank for each cell"

func (c Content) refusal() *Error {
	switch c {
	case Moves:
		return &Error{Cause: movesCause, Seems: c}
	case NoBoards:
		return &Error{Cause: "there is no board in the text", Seems: c}
	}
	return &Error{Cause: "this looks like " + c.Name() + ", and not like boards", Seems: c}
}

// headBytes is how much of a file is looked at to tell its kind.
const headBytes = 32 << 10

func head(content string) string { return content[:min(len(content), headBytes)] }

// programs has lines that only one language has. C++ comes before Java, which shares its classes.
var programs = []struct {
	content Content
	shows   func(line string) bool
}{
	{Notebook, anyOf(`.*"(cell_type|nbformat)"\s*:`)},
	{CPP, anyOf(`#\s*include\s*[<"]`, `using namespace `, `int main\s*\(`, `(public|private):`,
		`.*\b(std::|vector\s*<)`)},
	{Java, anyOf(`import java`, `package [\w.]+;`, `((public|final|abstract) )*(class|interface) \w+[^:]*(\{|$)`,
		`((public|static) )*void main\s*\(`, `System\.out\.print`)},
	{Python, anyOf(`def \w+\(`, `class \w+.*:$`, `print\(`, `if __name__`, `for .* in .*:`, `import [\w.]+$`,
		`import [\w.]+ as `, `from [\w.]+ import `)},
}

// Identify returns the kind of program that a file is, or "". It does not look for boards, which a program may hold.
func Identify(data []byte) Content {
	t, err := newText(data[:min(len(data), headBytes)], Options{})
	if err != nil {
		return ""
	}
	return programIn(t)
}

// programIn does not take a list for a program because of a line that a compiler or a traceback quotes.
func programIn(t *text) Content {
	source := head(t.content)
	if !hasWord(source) {
		return ""
	}
	lines := strings.FieldsFunc(source, func(r rune) bool { return r == '\n' || r == '\r' })
	if 2*count(lines, func(text string) bool { return only(text, cellChars+"/") }) > len(lines) {
		return ""
	}
	for _, program := range programs {
		if slices.ContainsFunc(lines, func(text string) bool { return program.shows(strings.TrimSpace(text)) }) {
			return program.content
		}
	}
	return ""
}

// nameOr returns a refusal that says what a text is, if that shows, or else the one given.
func nameOr(t *text, refusal *Error) *Error {
	if program := programIn(t); program != "" {
		return program.refusal()
	}
	if listsMoves(t) {
		return Moves.refusal()
	}
	return refusal
}

// refuseBinary names a file that is not text, or returns nil.
func refuseBinary(content string) *Error {
	content = head(content)
	controls := countAny(content, "\x01\x02\x03\x04\x05\x06\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19")
	// A program that never fills its array prints NUL for each blank, and the checker says so.
	if !only(content, "\x00\r\n"+cellChars) && !strings.Contains(content, "\x00\x00\x00\x00\x00\x00X") {
		controls += strings.Count(content, "\x00")
	}
	kind := ""
	switch {
	case strings.HasPrefix(content, "PK\x03\x04"):
		kind = "a zip archive, or a Word or Excel document"
	case strings.HasPrefix(content, "%PDF-"), strings.HasPrefix(content, `{\rtf`):
		kind = "a PDF or rich text document"
	case hasZeroBetweenBytes(content):
		return &Error{Cause: saveAsUTF8}
	case controls > max(2, len(content)/50):
		kind = "binary data, not text"
	default:
		return nil
	}
	return &Error{Cause: "the file is " + kind + ": save it as plain text or CSV", Seems: Binary}
}

// hasZeroBetweenBytes finds UTF-32, and UTF-16 without its byte order mark.
func hasZeroBetweenBytes(content string) bool {
	content = strings.TrimLeft(content, "\x00"+undecodable)
	var zeros [2]int
	for i := range len(content) {
		if content[i] == 0 {
			zeros[i%2]++
		}
	}
	return len(content) > leastBoard && slices.Max(zeros[:]) >= len(content)/2*9/10
}
