package words

import (
	"html"
	"testing"
)

func TestEscapeHTMLAgreesWithTheLibrary(t *testing.T) {
	for r := range rune(0x300) {
		text := "<a" + string(r) + "&amp;"
		if got, want := EscapeHTML(text), html.EscapeString(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
