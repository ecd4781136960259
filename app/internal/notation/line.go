package notation

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// line is one line of a text. All parsing looks at text, the line folded to
// ASCII; raw is kept for labels and messages.
type line struct {
	number    int
	raw, text string
	dashes    dashWidths
}

// dashWidths says how many hyphens a word processor made each long dash from.
type dashWidths struct{ en, em int }

// lines yields the lines of a text, however they end.
func lines(text string, dashes dashWidths) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number, rest := 1, text; rest != ""; number++ {
			end, next, ascii := lineEnd(rest)
			l := line{number, rest[:end], rest[:end], dashes}
			if !ascii {
				l.text = l.folded()
			}
			if !yield(l) {
				return
			}
			rest = rest[next:]
		}
	}
}

// lineEnd returns where the first line ends, where the next starts, and whether
// the line is all printable ASCII.
func lineEnd(text string) (end, next int, ascii bool) {
	ascii = true
	for i := range len(text) {
		if text[i]-' ' <= '~'-' ' || text[i] == '\t' {
			continue
		}
		if text[i] == '\n' {
			return i, i + 1, ascii
		}
		// CR CR LF is CRLF that went through a Windows text stream once more.
		for _, ending := range [...]string{"\r\n", "\r\r\n", "\r", "\v", "\u0085", "\u2028", "\u2029"} {
			if text[i] == ending[0] && strings.HasPrefix(text[i:], ending) {
				return i, i + len(ending), ascii
			}
		}
		ascii = false
	}
	return len(text), len(text), ascii
}

func (l *line) folded() string {
	var text strings.Builder
	text.Grow(len(l.raw))
	for i := 0; i < len(l.raw); {
		ascii, size := l.foldAt(i)
		text.WriteString(ascii)
		i += size
	}
	return text.String()
}

// lookAlikes lists what other keyboards, fonts and word processors put in the
// place of an ASCII character.
var lookAlikes = [...]struct{ ascii, others string }{
	{"X", "ХхΧχ×✕✖✗✘❌❎╳⨉⨯Ⅹⅹ☓𝐗𝐱𝑋𝑥𝗫𝘅𝖷𝗑𝚇𝚡𝕏"},
	{"O", "ОоΟοՕօ○◯〇⭕◦⚪⭘𝐎𝐨𝑂𝑜𝗢𝗼𝖮𝗈𝙾𝚘𝕆"},
	{".", "·•∙⋅․。・⬜□▢◻"},
	{"..", "‥"},
	{"...", "…⋯"},
	{"-", "‐‑‒−―"},
	{" ", "␣"},
	{`"`, "“”„‟«»″"},
	{"'", "‘’‚‛′"},
	{",", "、"},
	{"/", "⁄∕"},
	{"|", "│┃║¦∣┆┊╎"},
	{"", "\ufe0e\ufe0f\f\x1a"},
}

// foldAt returns the ASCII for the character at raw[i], and its size in bytes.
// Any other letter becomes z, and any other sign a question mark.
func (l *line) foldAt(i int) (ascii string, size int) {
	const printable = ` !"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_` + "`abcdefghijklmnopqrstuvwxyz{|}~"
	r, size := utf8.DecodeRuneInString(l.raw[i:])
	switch {
	case r >= ' ' && r <= '~' || r == '\t':
		return l.raw[i : i+1], size
	case r >= '！' && r <= '～':
		return printable[r-'！'+1:][:1], size
	case r == '–':
		return "---"[:l.dashes.en], size
	case r == '—':
		return "---"[:l.dashes.em], size
	case r == utf8.RuneError:
		return "?", size
	case strings.HasPrefix(l.raw[i:], "\x1b["):
		if rest := strings.TrimLeft(l.raw[i+2:], digits+";"); strings.IndexAny(rest[:min(1, len(rest))], "mK") == 0 {
			return "", len(l.raw) - i - len(rest) + 1 // a terminal's colour code
		}
	case unicode.Is(unicode.Zs, r):
		return " ", size
	}
	for _, group := range &lookAlikes {
		if strings.Contains(group.others, l.raw[i:i+size]) {
			return group.ascii, size
		}
	}
	switch {
	case unicode.Is(unicode.Cf, r):
		return "", size
	case r >= '─' && r <= '╿':
		return "+", size
	case unicode.IsLetter(r):
		return "z", size
	}
	return "?", size
}

// rawOffset returns the place in raw of a place in text.
func (l *line) rawOffset(offset int) int {
	if l.raw == l.text {
		return min(offset, len(l.raw))
	}
	i := 0
	for i < len(l.raw) {
		ascii, size := l.foldAt(i)
		if offset -= len(ascii); offset < 0 {
			break
		}
		i += size
	}
	return i
}

// written returns a field as the user wrote it.
func (l *line) written(f field) string {
	return l.raw[l.rawOffset(f.offset):l.rawOffset(f.offset+len(f.text))]
}

// nowhere is the offset of damage that has no column.
const nowhere = -1

// damage reports a cause at a place in text.
func (l *line) damage(offset int, cause string) *Error {
	d := &Error{Line: l.number, Cause: cause}
	if offset != nowhere {
		d.Column = utf8.RuneCountInString(l.raw[:l.rawOffset(offset)]) + 1
	}
	return d
}

// field is a part of a line's text.
type field struct {
	text   string
	offset int
	quoted bool
}

func (f field) slice(from, to int) field { return field{f.text[from:to], f.offset + from, f.quoted} }

func (f field) trim(cutset string) field {
	rest := strings.TrimLeft(f.text, cutset)
	from := len(f.text) - len(rest)
	return f.slice(from, from+len(strings.TrimRight(rest, cutset)))
}

// mostFields bounds the work on one line. It is well above the cells of any board.
const mostFields = 256

// split appends the parts of a field between separators. A part in quotes loses
// them, and may hold separators.
func (f field) split(parts []field, separator byte) []field {
	for len(parts) < mostFields {
		part, after := f.leadingQuote(separator)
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
func (f field) leadingQuote(separator byte) (inner field, after int) {
	start := 0
	for start < len(f.text) && f.text[start] == ' ' && separator != ' ' {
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
