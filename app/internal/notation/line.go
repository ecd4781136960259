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
	rest := strings.TrimLeft(text, "\t")
	switch {
	case strings.HasPrefix(text, "> ") && (!isConsole(text) || len(text) > 4 && isBlankText(text[1:])):
		return len("> ")
	case len(rest) < leastRow || strings.Contains(rest, "\t"):
		return 0 // they may be empty cells
	}
	return len(text) - len(rest)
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

// terminalCode returns the length of the colour, mode or window title that a
// text starts with, or 0. Codes that move the cursor along a line could stand for blanks.
func terminalCode(text string) int {
	if parameters, ok := strings.CutPrefix(text, "\x1b["); ok {
		rest := strings.TrimLeft(parameters, digits+";?")
		if startsWithAny(rest, "mKJHhl") {
			return len(text) - len(rest) + 1
		}
	}
	if title, ok := strings.CutPrefix(text, "\x1b]"); ok {
		end := strings.IndexAny(title, "\a\x1b")
		for _, closing := range [...]string{"\a", "\x1b\\"} {
			if end >= 0 && strings.HasPrefix(title[end:], closing) {
				return len("\x1b]") + end + len(closing)
			}
		}
	}
	return 0
}
