package words

import (
	"strings"
	"testing"
)

func TestUsersTextStaysText(t *testing.T) {
	for _, text := range []string{"=1+1", "+1", "-a", "@SUM(A1)", " =A1", "\t1", "\u200b=A1", "＝A1", "007", "1/2",
		"1e5"} {
		if got := SpreadsheetText(text); got != "'"+Printable(text) {
			t.Errorf("%q became %q", text, got)
		}
	}
	for _, text := range []string{"", "ada.txt", "a=b", ".../.X./...", "2 boards"} {
		if got := SpreadsheetText(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
	if got := SpreadsheetText("Zoë\x1b[2J\r\n\x00\u009b\u202e\x9b"); got != `Zoë\x1b[2J\r\n\x00\u009b\u202e`+"\ufffd" {
		t.Errorf("got %q", got)
	}
	if got := Shorten("\x1b[2J" + strings.Repeat("é", 100)); got != "\ufffd[2J"+strings.Repeat("é", 36)+"…" {
		t.Errorf("got %q", got)
	}
}
