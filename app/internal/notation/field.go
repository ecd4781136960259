package notation

import "strings"

// field is a part of a line's text.
type field struct {
	text   string
	offset int
	quoted bool
}

func (f field) slice(from, to int) field { return field{f.text[from:to], f.offset + from, f.quoted} }

// trim takes a cutset of one or two bytes off both ends.
func (f field) trim(cutset string) field {
	a, b := cutset[0], cutset[len(cutset)-1]
	from, to := 0, len(f.text)
	for from < to && (f.text[from] == a || f.text[from] == b) {
		from++
	}
	for from < to && (f.text[to-1] == a || f.text[to-1] == b) {
		to--
	}
	return f.slice(from, to)
}

// cell takes the spaces off a cell, and any Markdown emphasis, box or floor, as in "**X**", "[X" and "_X_".
func (f field) cell() field {
	if f = f.trim(spaces); len(f.text) > 2 && f.text[0] == f.text[len(f.text)-1] && startsWithAny(f.text, "*_") {
		return f.trim(f.text[:1]).trim(spaces)
	}
	return f.trim("[ ")
}

// mostFields bounds the work on one line. It is well above the cells of any board.
const mostFields = 256

// split appends the parts of a field between separators. A part in quotes loses
// them, and may hold separators.
func (f field) split(parts []field, separator byte) []field {
	for more := true; more && len(parts) < mostFields; {
		part, after := f.leadingQuote()
		rest, _, found := strings.Cut(f.text[after:], string(separator))
		if after == 0 || !isBlankText(rest) {
			part = f.slice(0, after+len(rest))
		}
		parts, more = append(parts, part), found
		f = f.slice(min(after+len(rest)+1, len(f.text)), len(f.text))
	}
	return parts
}

// leadingQuote returns the quotation that a field starts with and the place after it, which is 0 if there is none.
func (f field) leadingQuote() (inner field, after int) {
	start := len(f.text) - len(strings.TrimLeft(f.text, " "))
	for i, quoted := start+1, startsWithAny(f.text[start:], quotes); quoted && i < len(f.text); i++ {
		if f.text[i] == f.text[start] && !strings.HasPrefix(f.text[i+1:], f.text[i:i+1]) {
			return field{f.text[start+1 : i], f.offset + start + 1, true}, i + 1
		} else if f.text[i] == f.text[start] {
			i++
		}
	}
	return f, 0
}

// withoutQuotes takes the quotes off a field that is one quotation, with or without a comma after it.
func (f field) withoutQuotes() field {
	if inner, after := f.leadingQuote(); after > 0 && only(f.text[after:], " ,;") {
		return inner
	}
	return f
}

// unquoted returns a field as it was written, with one quotation mark for each doubled one.
func (f field) unquoted(l line) string {
	if f.quoted {
		return strings.ReplaceAll(l.written(f), `""`, `"`)
	}
	return l.written(f)
}

// words appends the parts of a field between runs of spaces.
func (f field) words(parts []field) []field {
	for f = f.trim(spaces); f.text != "" && len(parts) < mostFields; {
		end := strings.IndexAny(f.text, spaces)
		if end < 0 {
			return append(parts, f)
		}
		parts = append(parts, f.slice(0, end))
		f = f.slice(end, len(f.text)).trim(spaces)
	}
	return parts
}
