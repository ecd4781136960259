package link

import (
	"testing"

	"tictac/engine"
)

func TestReleasedWalksLeadToTheSearchView(t *testing.T) {
	for query, want := range map[string]string{
		"?show=tree&walk=1":       "?view=search&first=O",
		"?show=tree&walk=2000000": "?view=search&walk=end&first=O",
		"?view=board&board=O../.X./..O&show=TREE&open=1&merge=1&try=best&walk=20&embed=1": "?view=search" +
			"&board=O../.X./..O&merge=1&try=best&walk=20&embed=1&first=O",

		"?board=O../.../...&mode=play&moves=0&show=tree&walk=3": "?view=search&board=O../.../...&walk=3&first=O",

		"?show=tree&walk=0&open=4":       "?show=tree&open=4&first=O",
		"?show=why&walk=3":               "?show=why&first=O",
		"?view=gallery&show=tree&walk=3": "?view=gallery&first=X",
		"?mode=quiz&show=tree&walk=3":    "?mode=quiz&show=tree&walk=3&seed=1&question=1&first=O",
	} {
		if l, problems := Decode(query); problems != nil || l.Encode() != want {
			t.Errorf("%s means %s, with problems %q; want %s", query, l.Encode(), problems, want)
		}
	}
}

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
