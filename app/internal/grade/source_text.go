package grade

import (
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// SourceText reads a student's source file, for the page and the command line alike. It never fails: what is
// not UTF-8, such as an accent in an old editor's comment, is replaced.
func SourceText(data []byte) string {
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
	text, _, _ := transform.String(decoder, string(data))
	return text
}
