package notation

import (
	"bufio"
	"encoding/csv"
	"strings"
)

// fieldCutter cuts the lines of a table into fields. What it returns lasts until its next call.
type fieldCutter struct {
	// separator is a space for a printed data frame, whose columns are aligned with several.
	separator string
	// framed is whether each line stands between bars, as in Markdown.
	framed bool
	fields []token
	buffer *bufio.Reader
}

// cut leaves the quotes on a field, so that it keeps its place in the line.
func (c *fieldCutter) cut(l *line) []token {
	whole := l.token()
	if inner, frame := cutFrame(whole); c.framed && frame == "||" {
		whole = inner
	}
	switch {
	case len(whole.text) > mostTokens*longestLine:
		return nil
	case c.separator == " ":
		c.fields = whole.words(c.fields[:0])
	case strings.Contains(whole.text, `"`):
		c.cutCSV(whole)
	default:
		c.fields = whole.split(c.fields[:0], c.separator)
	}
	if last := len(c.fields) - 1; last > 0 {
		c.fields[last], _ = cutNote(c.fields[last])
	}
	if isSquare(len(c.fields)) {
		c.fields[0] = withoutLabel(c.fields[0])
	}
	return c.fields
}

// withoutLabel takes a label off the first cell of a board, as in "12. X".
func withoutLabel(field token) token {
	end := labelEnd(field.text)
	if cell := field.after(end); end > 0 && len(cell.text) == 1 && charSymbols[cell.text[0]] != stray {
		return cell
	}
	return field
}

// cutCSV asks encoding/csv where the fields start, since those in quotes may hold separators.
func (c *fieldCutter) cutCSV(whole token) {
	if c.buffer == nil {
		c.buffer = bufio.NewReader(nil)
	}
	c.buffer.Reset(strings.NewReader(whole.text))
	reader := csv.NewReader(c.buffer)
	reader.Comma, reader.LazyQuotes = rune(c.separator[0]), true
	// With lazy quotes, any line that is not empty is a record.
	record, _ := reader.Read()
	c.fields = c.fields[:0]
	for i := range min(len(record), mostTokens) {
		_, from := reader.FieldPos(i)
		to := len(whole.text) + 2
		if i+1 < len(record) {
			_, to = reader.FieldPos(i + 1)
		}
		c.fields = append(c.fields, whole.slice(from-1, to-2))
	}
}

// labelIn returns a field as it was written, without CSV's quotes.
func labelIn(field token) string {
	field = field.trim(spaces)
	if len(field.text) < 2 || !startsWithAny(field.text, quotes) || !endsWithAny(field.text, field.text[:1]) {
		return field.written()
	}
	return strings.ReplaceAll(field.slice(1, len(field.text)-1).written(), `""`, `"`)
}

// openQuote blames a quoted field that goes on past the end of its line, or returns nil.
func openQuote(fields []token) *fault {
	last := fields[len(fields)-1]
	if strings.HasPrefix(last.text, `"`) && strings.Count(last.text, `"`)%2 == 1 {
		return last.fault("a quoted field must end on the line where it starts")
	}
	return nil
}
