package proof

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
)

// Lines are the lines that a reader has tried, joined by "_". Being a string, they go into a link as they are.
type Lines string

// longestLines leaves room for both sides' lines in the 8,000 or so characters that web servers take in an address.
const longestLines = 3000

// ParseLines checks that text is lines.
func ParseLines(text string) (lines Lines, err error) {
	if len(text) > longestLines {
		return "", fmt.Errorf("it can hold at most %s characters", words.Number(longestLines))
	}
	for _, path := range Lines(text).Paths() {
		if path, err = position.ParsePath(string(path)); err != nil {
			return "", err
		}
		lines = lines.With(path)
	}
	return lines, nil
}

// Paths returns each line, the oldest first.
func (l Lines) Paths() []position.Path { return position.SplitPaths(string(l)) }

// With adds a line in place of any that it continues. At the limit, the oldest lines are forgotten.
func (l Lines) With(line position.Path) Lines {
	paths := l.Paths()
	if line == "" || slices.ContainsFunc(paths, func(old position.Path) bool { return old.Continues(line) }) {
		return l
	}
	var kept []string
	for _, old := range paths {
		if !line.Continues(old) {
			kept = append(kept, string(old))
		}
	}
	text := strings.Join(append(kept, string(line)), "_")
	for len(text) > longestLines {
		_, text, _ = strings.Cut(text, "_")
	}
	return Lines(text)
}
