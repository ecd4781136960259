package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// dashWidths says how many hyphens a word processor made each long dash from.
type dashWidths struct{ en, em uint8 }

// lookAlikes lists what other keyboards, fonts and word processors put in the place of ASCII.
var lookAlikes = [...]struct{ ascii, others string }{
	{"X", "ХхΧχ×✕✖✗✘❌❎╳⨉⨯Ⅹⅹ☓𝐗𝐱𝑋𝑥𝗫𝘅𝖷𝗑𝚇𝚡𝕏"},
	{"O", "ОоΟοՕօ○◯〇⭕◦⚪⭘𝐎𝐨𝑂𝑜𝗢𝗼𝖮𝗈𝙾𝚘𝕆"},
	{".", "·•∙⋅․。・⬜□▢◻"}, {"..", "‥"}, {"...", "…⋯"}, {"-", "‐‑‒−―"}, {" ", "␣"},
	{`"`, "“”„‟«»″"}, {"'", "‘’‚‛′"}, {",", "、"}, {"/", "⁄∕"}, {"|", "│┃║¦∣┆┊╎"},
	{">", "➜❯→"}, {"<", "←"}, {"+", "‾"}, {"", "\ufe0e\ufe0f\f\x1a"},
}

func isPrintable(r rune) bool { return r >= ' ' && r <= '~' || r == '\t' }

func (l *line) fold() string {
	text := make([]byte, 0, len(l.raw))
	for i := 0; i < len(l.raw); {
		ascii, size := l.foldAt(i)
		text, i = append(text, ascii...), i+size
	}
	return string(text)
}

// foldAt returns the ASCII for the character at raw[i], and its size in bytes.
func (l *line) foldAt(i int) (ascii string, size int) {
	if size := terminalCode(l.raw[i:]); size > 0 {
		return "", size
	}
	r, size := utf8.DecodeRuneInString(l.raw[i:])
	switch {
	case isPrintable(r):
		return l.raw[i : i+1], size
	case r == '–':
		return "---"[:l.dashes.en], size
	case r == '—':
		return "---"[:l.dashes.em], size
	}
	return foldRune(r), size
}

// foldRune turns a letter that looks like nothing in ASCII into z, and such a sign into a question mark.
func foldRune(r rune) string {
	for _, group := range &lookAlikes {
		if strings.ContainsRune(group.others, r) {
			return group.ascii
		}
	}
	switch {
	case r >= '！' && r <= '～':
		return string(r - '！' + '!')
	case r >= '─' && r <= '╿':
		return "+"
	case unicode.Is(unicode.Zs, r):
		return " "
	case unicode.Is(unicode.Cf, r):
		return ""
	case unicode.IsLetter(r):
		return "z"
	}
	return "?"
}

// terminalCode returns the length of the colour, mode or window title that a text starts
// with, or 0. Codes that move the cursor along a line are kept, since they could stand for blanks.
func terminalCode(text string) int {
	if rest, ok := strings.CutPrefix(text, "\x1b["); ok {
		if rest = strings.TrimLeft(rest, digits+";?"); startsWithAny(rest, "mKJHhl") {
			return len(text) - len(rest) + 1
		}
	}
	if rest, ok := strings.CutPrefix(text, "\x1b]"); ok {
		if end := strings.IndexAny(rest, "\a\x1b"); end >= 0 {
			return len(text) - len(strings.TrimPrefix(rest[end+1:], `\`))
		}
	}
	return 0
}

// find returns where an offset in the folded text lies in the raw line, in bytes and in characters.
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
