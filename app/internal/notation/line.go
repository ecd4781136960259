package notation

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// source is a decoded text, and what its long dashes stand for.
type source struct {
	text   string
	dashes dashWidths
}

// dashWidths says how many hyphens a word processor made each long dash from.
type dashWidths struct{ en, em uint8 }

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
	text, err := decode(data)
	return func(yield func(Line) bool) {
		source{text, dashWidths{1, 1}}.lines(func(l line) bool {
			return yield(Line{l.number, l.text, l.raw, asideOf(l.text)})
		})
	}, err
}

// lines yields the lines of a text, however they end.
func (s source) lines(yield func(line) bool) {
	for number, rest := 1, s.text; rest != ""; number++ {
		end, next, ascii := lineEnd(rest)
		l := line{number: number, raw: rest[:end], text: rest[:end], dashes: s.dashes, folded: !ascii}
		if l.folded {
			l.text = l.fold()
		}
		if startsWithAny(l.text, "\t>") {
			l.margin = marginOf(l.text)
			l.text = l.text[l.margin:]
		}
		if !yield(l) {
			return
		}
		rest = rest[next:]
	}
}

// marginOf returns the length of the tabs that indent a line, or of the sign that quotes it.
func marginOf(text string) int {
	rowLong, rest := len(text) > 4 || strings.HasSuffix(text, "\t"), strings.TrimLeft(text, "\t")
	if strings.HasPrefix(text, "> ") && (!isConsole(text) || rowLong && isBlankText(text[1:])) {
		return len("> ")
	} else if (len(rest) >= leastRow || rest == ",,") && !strings.Contains(rest, "\t") {
		return len(text) - len(rest) // before less, or more tabs, they may be empty cells
	}
	return 0
}

// lineEnd returns where the first line ends, where the next starts, and whether
// the line is all printable ASCII.
func lineEnd(text string) (end, next int, ascii bool) {
	ascii = true
	for i := range len(text) {
		if text[i]-' ' <= '~'-' ' || text[i] == '\t' {
			continue
		}
		// CR CR LF is CRLF that went through a Windows text stream once more.
		for _, ending := range &lineEndings {
			if text[i] == ending[0] && strings.HasPrefix(text[i:], ending) {
				return i, i + len(ending), ascii
			}
		}
		ascii = false
	}
	return len(text), len(text), ascii
}

var lineEndings = [...]string{"\n", "\r\n", "\r\r\n", "\r", "\v", "\u0085", "\u2028", "\u2029"}

// find returns where an offset in text lies in raw, in bytes and in characters.
func (l *line) find(offset int) (bytes, characters int) {
	if offset += l.margin; !l.folded {
		return min(offset, len(l.raw)), offset
	}
	for ; bytes < len(l.raw); characters++ {
		ascii, size := l.foldAt(bytes)
		if offset -= len(ascii); offset < 0 {
			break
		}
		bytes += size
	}
	return bytes, characters
}

// written returns a field as the user wrote it.
func (l *line) written(f field) string {
	if f.text == "" || f.offset > 4*mostFields {
		return f.text // finding each of many in a long line would take too long
	}
	from, _ := l.find(f.offset)
	to, _ := l.find(f.offset + len(f.text))
	return l.raw[from:to]
}

func (l *line) errorAt(offset int, cause string) *Error {
	if offset == nowhere {
		return &Error{Line: l.number, Cause: cause}
	}
	_, before := l.find(offset)
	return &Error{Line: l.number, Column: before + 1, Cause: cause}
}

func (l *line) fold() string {
	text := make([]byte, 0, len(l.raw))
	for i := 0; i < len(l.raw); {
		ascii, size := l.foldAt(i)
		text, i = append(text, ascii...), i+size
	}
	return string(text)
}

// lookAlikes lists what other keyboards, fonts and word processors put in the
// place of an ASCII character.
var lookAlikes = [...]struct{ ascii, others string }{
	{"X", "ХхΧχ×✕✖✗✘❌❎╳⨉⨯Ⅹⅹ☓𝐗𝐱𝑋𝑥𝗫𝘅𝖷𝗑𝚇𝚡𝕏"},
	{"O", "ОоΟοՕօ○◯〇⭕◦⚪⭘𝐎𝐨𝑂𝑜𝗢𝗼𝖮𝗈𝙾𝚘𝕆"},
	{".", "·•∙⋅․。・⬜□▢◻"}, {"..", "‥"}, {"...", "…⋯"}, {"-", "‐‑‒−―"}, {" ", "␣"},
	{`"`, "“”„‟«»″"}, {"'", "‘’‚‛′"}, {",", "、"}, {"/", "⁄∕"}, {"|", "│┃║¦∣┆┊╎"},
	{">", "➜❯→"}, {"<", "←"}, {"", "\ufe0e\ufe0f\f\x1a"},
}

// foldAt returns the ASCII for the character at raw[i], and its size in bytes.
// Any other letter becomes z, and any other sign a question mark.
func (l *line) foldAt(i int) (ascii string, size int) {
	r, size := utf8.DecodeRuneInString(l.raw[i:])
	switch {
	case r >= ' ' && r <= '~' || r == '\t':
		return l.raw[i : i+1], size
	case r >= '！' && r <= '～':
		return string(r - '！' + '!'), size
	case r == '–':
		return "---"[:l.dashes.en], size
	case r == '—':
		return "---"[:l.dashes.em], size
	case r == '\x1b' && terminalCode(l.raw[i:]) > 0:
		return "", terminalCode(l.raw[i:])
	case r == utf8.RuneError || r < '\t':
		return "?", size
	case unicode.Is(unicode.Zs, r):
		return " ", size
	case unicode.Is(unicode.Cf, r):
		return "", size
	}
	for _, group := range &lookAlikes {
		if strings.Contains(group.others, l.raw[i:i+size]) {
			return group.ascii, size
		}
	}
	switch {
	case r >= '─' && r <= '╿' || r == '‾':
		return "+", size
	case unicode.IsLetter(r):
		return "z", size
	}
	return "?", size
}

// terminalCode returns the length of the colour, mode or window title that a
// text starts with, or 0. Codes that move the cursor along a line could stand for blanks.
func terminalCode(text string) int {
	rest := strings.TrimLeft(text[min(len(text), 2):], digits+";?")
	switch end := strings.IndexAny(rest, "\a\x1b"); {
	case strings.HasPrefix(text, "\x1b[") && startsWithAny(rest, "mKJHhl"):
		return len(text) - len(rest) + 1
	case strings.HasPrefix(text, "\x1b]") && end >= 0:
		return len(text) - len(strings.TrimPrefix(rest[end+1:], `\`))
	}
	return 0
}

// field is a part of a line's text.
type field struct {
	text   string
	offset int
	quoted bool
}

func (f field) slice(from, to int) field { return field{f.text[from:to], f.offset + from, f.quoted} }

func (f field) trim(cutset string) field {
	from := len(f.text) - len(strings.TrimLeft(f.text, cutset))
	return f.slice(from, max(from, len(strings.TrimRight(f.text, cutset))))
}

// cell takes the spaces off a cell, and any Markdown emphasis, box or floor, as in "**X**", "[X" and "_X_".
func (f field) cell() field {
	if len(f.text) == 1 && f.text != " " {
		return f
	}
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
func (f field) unquoted(l line) string { return strings.ReplaceAll(l.written(f), `""`, `"`) }

// words appends the parts of a field between runs of spaces.
func (f field) words(parts []field) []field {
	for f = f.trim(spaces); f.text != "" && len(parts) < mostFields; {
		end := strings.IndexAny(f.text, spaces)
		if end < 0 {
			end = len(f.text)
		}
		parts, f = append(parts, f.slice(0, end)), f.slice(end, len(f.text)).trim(spaces)
	}
	return parts
}
