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
	var zeros [2]int
	for i, b := range data[:min(len(data), sniffBytes)] {
		if b == 0 {
			zeros[i%2]++
		}
	}
	marked := bytes.HasPrefix(data, []byte{0xff, 0xfe}) || bytes.HasPrefix(data, []byte{0xfe, 0xff})
	if marked && data[0] == 0xfe || !marked && zeros[0] > zeros[1] {
		low = 1
	}
	return low, marked || zeros[low] == 0 && zeros[1-low] > min(len(data), sniffBytes)/3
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
	text := make([]byte, 0, len(data))
	for _, b := range data {
		r := rune(b)
		if b >= 0x80 && b < 0xa0 {
			r = special[b-0x80]
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}

// binaryKind names what a file is if it is not text.
func binaryKind(head string) string {
	// A program that never fills its array prints NUL for each blank, and the checker says so.
	controls := countAny(head, "\x01\x02\x03\x04\x05\x06\x0e\x0f\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19")
	if !strings.Contains(head, "\n") || !strings.ContainsAny(head, markLetters) || !utf8.ValidString(head) {
		controls += strings.Count(head, "\x00")
	}
	switch {
	case strings.HasPrefix(head, "PK\x03\x04"):
		return "a zip archive, or a Word or Excel document"
	case strings.HasPrefix(head, "%PDF-") || strings.HasPrefix(head, `{\rtf`):
		return "a PDF or rich text document"
	case controls > 2 && controls > len(head)/50:
		return "binary data, not text"
	}
	return ""
}
