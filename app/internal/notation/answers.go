package notation

import (
	"iter"
	"strings"
)

// Aside names a kind of line that holds no board. Its zero value is for any other line.
type Aside string

// The kinds that a line shows by itself.
const (
	Gap     Aside = "empty line"
	Console Aside = "console line"
	Comment Aside = "comment"
	Border  Aside = "border"
)

// Line is one line of a text.
type Line struct {
	// Number counts from 1.
	Number int
	// Text is in ASCII, without a terminal's codes; Written is the line as it stands.
	Text, Written string
	Aside         Aside
}

// Lines decodes a text that need not hold boards, and yields all its lines.
func Lines(data []byte) (iter.Seq[Line], error) {
	text, err := decode(data)
	return func(yield func(Line) bool) {
		for l := range lines(text, dashWidths{1, 1}) {
			if !yield(Line{l.number, l.text, l.raw, asideOf(l.text)}) {
				return
			}
		}
	}, err
}

func asideOf(text string) Aside {
	switch {
	case isBlankText(text):
		return Gap
	case isConsole(text):
		return Console
	case isComment(text):
		return Comment
	case isRule(text):
		return Border
	}
	return ""
}

// ReadAnswers is like [ReadLeniently] for lines that each start with a board of
// the set size. An entry's label is all that follows the board and its separator.
func ReadAnswers(data []byte, options Options, each func(Entry) error, damaged func(*Error) error) (Reading, error) {
	text, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	var boards strings.Builder
	labels := []string{""}
	for l := range lines(text, dashWidths{1, 1}) {
		board, label := l.text, ""
		if asideOf(l.text) == Console {
			board = "# console"
		}
		for i := options.Rows * options.Cols; i < min(len(l.text), mostFields); i++ {
			if strings.IndexByte(",;\t ", l.text[i]) < 0 {
				continue
			}
			if _, err := Read([]byte(l.text[:i]), options, func(Entry) error { return nil }); err == nil {
				board, label = l.text[:i], strings.Trim(l.text[i+1:], " \t\"")
				break
			}
		}
		boards.WriteString(board + "\n")
		labels = append(labels, label)
	}
	reading, err := read([]byte(boards.String()), options, func(e Entry) error {
		e.Label = labels[e.Line]
		return each(e)
	}, damaged)
	reading.text = text
	return reading, err
}
