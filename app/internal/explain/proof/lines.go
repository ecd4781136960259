package proof

import (
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/explain"
)

// Lines are the lines that a reader has tried, joined by "_". Being a string, they go into a link as they are.
type Lines string

// mostLines keeps an address short enough for web servers, which refuse one of more than about 8,000 characters.
const mostLines = 120

// ParseLines checks that text is lines.
func ParseLines(text string) (lines Lines, err error) {
	paths := Lines(text).Paths()
	if len(paths) > mostLines {
		return "", fmt.Errorf("it can hold at most %d lines", mostLines)
	}
	for _, path := range paths {
		if path, err = explain.ParsePath(string(path)); err != nil {
			return "", err
		}
		lines = lines.With(path)
	}
	return lines, nil
}

// Paths returns each line, the oldest first.
func (l Lines) Paths() (paths []explain.Path) {
	for path := range strings.SplitSeq(string(l), "_") {
		if path != "" {
			paths = append(paths, explain.Path(path))
		}
	}
	return paths
}

// With adds a line in place of any that it continues. At the limit, the oldest line is forgotten.
func (l Lines) With(line explain.Path) Lines {
	paths := l.Paths()
	if line == "" || slices.ContainsFunc(paths, func(old explain.Path) bool { return continues(old, line) }) {
		return l
	}
	var kept []string
	for _, old := range paths {
		if !continues(line, old) {
			kept = append(kept, string(old))
		}
	}
	kept = append(kept, string(line))
	return Lines(strings.Join(kept[max(len(kept)-mostLines, 0):], "_"))
}

func continues(line, start explain.Path) bool {
	return strings.HasPrefix(string(line)+"-", string(start)+"-")
}
