package link

import (
	"testing"

	"tictac/engine"
)

func TestOtherSettingsRestartASearchUnlessItHasEnded(t *testing.T) {
	for from, want := range map[string]string{
		"?view=search&open=0&walk=9":   "?view=search&memo=1&first=O",
		"?view=search&open=0&walk=end": "?view=search&memo=1&walk=end&first=O",
	} {
		if l, _ := Decode(from); l.With(MemoParam.To(true)).Encode() != want {
			t.Errorf("%s became %s", from, l.With(MemoParam.To(true)).Encode())
		}
	}
	l, _ := Decode("?view=search&try=best&walk=end")
	if got := l.WithRules(engine.Standard(5, 5, engine.O)).Encode(); got != "?view=search&size=5x5&first=O" {
		t.Errorf("on a board too large for the order, the link is %s", got)
	}
}
