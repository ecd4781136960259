package link

import (
	"strings"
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

func TestATreeOfNumbersHasNoSettingsOfABoard(t *testing.T) {
	l, problems := Decode("?view=search&tree=[[3,+12],%20-5]&memo=1&depth=2&walk=end")
	if got := l.Encode(); problems != nil || got != "?view=search&tree=((3,12),-5)&walk=end&first=O" {
		t.Errorf("the link is %s, with %q", got, problems)
	}
	if got := l.With(NumbersParam.To("(1,2)")).Walk; got != 1 {
		t.Errorf("another tree starts at step %d", got)
	}
	_, problems = Decode("?view=search&tree=(1,x)")
	if len(problems) != 1 || !strings.Contains(problems[0], "at character 4, “x” is not a whole number") {
		t.Errorf("the problems are %q", problems)
	}
}
