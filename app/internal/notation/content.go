package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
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

// headBytes is how much of a file is looked at to tell its kind.
const headBytes = 32 << 10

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

func anyOf(patterns ...string) func(string) bool {
	compiled := sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(?:" + strings.Join(patterns, "|") + ")")
	})
	return func(text string) bool { return compiled().MatchString(text) }
}

// Identify returns the kind of program that a file is, or "". It does not look for boards, which a program may hold.
func Identify(data []byte) Content {
	source, err := decode(data[:min(len(data), headBytes)])
	if err != nil {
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
