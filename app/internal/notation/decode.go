package notation

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// sniffBytes is how much of a file is looked at to tell its kind.
const sniffBytes = 4096

// decode turns a file's bytes into UTF-8.
func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", &Error{Cause: fmt.Sprintf("the text is larger than %d MiB, the most that can be read", MaxBytes>>20)}
	}
	var text string
	switch low, isUTF16 := utf16Order(data); {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(data, []byte{0, 0, 0xfe, 0xff}):
		return "", &Error{Cause: "the file is UTF-32 text: save it as UTF-8"}
	case isUTF16 && len(data)%2 != 0:
		return "", &Error{Cause: "the file is UTF-16 text that ends in the middle of a character"}
	case isUTF16:
		text = decodeUTF16(data, low)
	case isWindows1252(data):
		text = decodeWindows1252(data)
	default:
		// A copy of the largest file would take a quarter of the memory allowed.
		text = unsafe.String(unsafe.SliceData(data), len(data))
	}
	if kind := binaryKind(text[:min(len(text), sniffBytes)]); kind != "" {
		return "", &Error{Cause: "the file is " + kind + ": save it as plain text or CSV"}
	}
	return strings.TrimPrefix(text, "\ufeff"), nil
}

// utf16Order returns which byte of each pair is the low one. Without a byte
// order mark, UTF-16 shows in the zeros that fill every other byte.
func utf16Order(data []byte) (low int, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return 0, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return 1, true
	}
	head := data[:min(len(data), sniffBytes)]
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if zeros[0] > zeros[1] {
		low = 1
	}
	return low, zeros[low] == 0 && zeros[1-low] > len(head)/3
}

func decodeUTF16(data []byte, low int) string {
	unit := func(i int) rune { return rune(data[i+low]) | rune(data[i+1-low])<<8 }
	text := make([]byte, 0, len(data)/2)
	for i := 0; i < len(data); i += 2 {
		r := unit(i)
		if utf16.IsSurrogate(r) && i+2 < len(data) {
			r, i = utf16.DecodeRune(r, unit(i+2)), i+2
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}

// isWindows1252 tells that encoding from UTF-8 with a few damaged bytes, by what is left without them.
func isWindows1252(data []byte) bool {
	if utf8.Valid(data) {
		return false
	}
	valid := bytes.ToValidUTF8(data, nil)
	return len(data)-len(valid) > len(valid)-utf8.RuneCount(valid)
}

func decodeWindows1252(data []byte) string {
	// Bytes 0x80 to 0x9f; the rest are their own code points.
	special := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	var text strings.Builder
	text.Grow(len(data))
	for _, b := range data {
		if b >= 0x80 && b < 0xa0 {
			text.WriteRune(special[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}

// binaryKind names what a file is if it is not text.
func binaryKind(head string) string {
	switch {
	case strings.HasPrefix(head, "PK\x03\x04"):
		return "a zip archive, or a Word or Excel document"
	case strings.HasPrefix(head, "%PDF-"):
		return "a PDF document"
	case strings.HasPrefix(head, `{\rtf`):
		return "a rich text document"
	}
	// A program that never fills its array prints NUL for each blank, and that is worth a better message.
	nulBlanks := strings.Contains(head, "\n") && strings.ContainsAny(head, markLetters) && utf8.ValidString(head)
	controls := 0
	for _, b := range []byte(head) {
		if b == 0 && !nulBlanks || b > 0 && b < '\a' || b > '\r' && b < 0x1a {
			controls++
		}
	}
	if controls > 2 && controls > len(head)/50 {
		return "binary data, not text"
	}
	return ""
}
