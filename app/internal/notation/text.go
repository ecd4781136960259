package notation

import (
	"fmt"
	"iter"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// text is a decoded file, and how it is to be read.
type text struct {
	Options
	content string
	// lenient lets pass what is only doubtful, such as a wrong count.
	lenient bool
	dashes  dashWidths
	// quote is the "> " or the tabs that stand before every line of cells.
	quote string
}

// line is one line of a text. All parsing looks at text, the line folded to
// ASCII; raw is kept for labels and messages.
type line struct {
	number    int
	raw, text string
	dashes    dashWidths
	// folded is whether any character was changed, and margin how many were taken off the start of text.
	folded bool
	margin int
}

const (
	// undecodable takes the place of bytes that are not UTF-8.
	undecodable = "\ufffd"
	saveAsUTF8  = `the text is not UTF-8: save the file with the encoding UTF-8 (in Excel, as "CSV UTF-8")`
)

func newText(data []byte, options Options) (*text, error) {
	if len(data) > MaxBytes {
		return nil, &Error{Cause: fmt.Sprintf("the text is larger than %d MiB, the most that can be read", MaxBytes>>20)}
	}
	if options.Rows != 0 || options.Cols != 0 {
		if err := checkSize(options.Rows, options.Cols); err != nil {
			return nil, err
		}
	}
	// A copy of the largest file would take a quarter of the memory allowed.
	bytes := unsafe.String(unsafe.SliceData(data), len(data))
	content, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), bytes)
	if err != nil {
		return nil, &Error{Cause: saveAsUTF8}
	}
	if refusal := refuseBinary(content); refusal != nil {
		return nil, refusal
	}
	return &text{Options: options, content: content, dashes: dashWidths{1, 1}}, nil
}

// Line is one line of a text.
type Line struct {
	// Number counts from 1.
	Number int
	// Text is in ASCII, without a terminal's codes; Written is the line as it stands.
	Text, Written string
	// Aside is one of the kinds that a line shows by itself, or "".
	Aside Aside
}

// Lines decodes a text that need not hold boards, and yields all its lines.
func Lines(data []byte) (iter.Seq[Line], error) {
	t, err := newText(data, Options{})
	if err != nil {
		return func(func(Line) bool) {}, err
	}
	return func(yield func(Line) bool) {
		for l := range t.lines {
			if !yield(Line{l.number, l.text, l.raw, evidentAside(l.text)}) {
				return
			}
		}
	}, nil
}

// lines yields the lines of a text, however they end.
func (t *text) lines(yield func(*line) bool) {
	var batch []line // so as not to allocate for each of a million
	for number, rest := 1, t.content; rest != ""; number++ {
		if len(batch) == 0 {
			batch = make([]line, min(number, headLines))
		}
		end, next, ascii := lineEnd(rest)
		l := &batch[0]
		l.number, l.raw, l.text, l.dashes, l.folded, batch = number, rest[:end], rest[:end], t.dashes, !ascii, batch[1:]
		if l.folded {
			l.text = l.fold()
		}
		if t.quote != "" {
			l.unquote(t.quote)
		}
		if !yield(l) {
			return
		}
		rest = rest[next:]
	}
}

// CR CR LF is CRLF that went through a Windows text stream once more.
var lineEndings = [...]string{"\n", "\r\n", "\r\r\n", "\r", "\v", "\u0085", "\u2028", "\u2029"}

// lineEnd returns where the first line ends, where the next starts, and whether the line is all printable ASCII.
func lineEnd(text string) (end, next int, ascii bool) {
	ascii = true
	for i := range len(text) {
		if isPrintable(rune(text[i])) {
			continue
		}
		for _, ending := range &lineEndings {
			if strings.HasPrefix(text[i:], ending) {
				return i, i + len(ending), ascii
			}
		}
		ascii = false
	}
	return len(text), len(text), ascii
}

func (l *line) unquote(quote string) {
	if rest, ok := strings.CutPrefix(l.text, quote); ok {
		l.text, l.margin = rest, len(quote)
	}
}

// findQuote returns what stands before every line that may hold cells: the sign of a quotation, or tabs.
func (t *text) findQuote() (quote string) {
	for l := range t.lines {
		own := quoteOf(l.text)
		switch {
		case quote == "" && l.number > headLines:
			return ""
		case own == "" && !mayHoldCells(l.text), own != "" && asideOf(l.text[len(own):]) != "":
		case own == "" || !strings.HasPrefix(own, quote):
			return ""
		case quote == "":
			quote = own
		}
	}
	return quote
}

func quoteOf(text string) string {
	if strings.HasPrefix(text, "> ") {
		return "> "
	}
	rest := strings.TrimLeft(text, "\t")
	if strings.Contains(rest, "\t") {
		return "" // the tabs stand between cells
	}
	return text[:len(text)-len(rest)]
}
