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

// mostFields bounds the work on one line. It is well above the cells of any board.
const mostFields = 256

// split appends the parts of a field between separators. A part in quotes loses
// them, and may hold separators.
func (f field) split(parts []field, separator byte) []field {
	for len(parts) < mostFields {
		part, after := f.leadingQuote()
		end := strings.IndexByte(f.text[after:], separator)
		if end < 0 {
			end = len(f.text) - after
		}
		end += after
		if after == 0 || strings.TrimSpace(f.text[after:end]) != "" {
			part = f.slice(0, end)
		}
		parts = append(parts, part)
		if end == len(f.text) {
			break
		}
		f = f.slice(end+1, len(f.text))
	}
	return parts
}

// leadingQuote returns the quotation that a field starts with and the place
// after it, which is 0 if there is none.
func (f field) leadingQuote() (inner field, after int) {
	start := 0
	for start < len(f.text) && f.text[start] == ' ' {
		start++
	}
	if start == len(f.text) || strings.IndexByte(quotes, f.text[start]) < 0 {
		return f, 0
	}
	quote := f.text[start]
	for i := start + 1; i < len(f.text); i++ {
		if f.text[i] != quote {
			continue
		}
		if i+1 == len(f.text) || f.text[i+1] != quote {
			return field{f.text[start+1 : i], f.offset + start + 1, true}, i + 1
		}
		i++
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
