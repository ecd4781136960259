package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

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
