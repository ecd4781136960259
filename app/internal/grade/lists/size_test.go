package lists

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"tictac/engine"
)

func TestAListForAnotherSizeIsCalledThat(t *testing.T) {
	for _, c := range []struct{ list, set Size }{
		{Size{3, 3}, Size{3, 4}}, {Size{3, 4}, Size{3, 3}}, {Size{4, 3}, Size{3, 3}}, {Size{3, 4}, Size{4, 3}},
		{Size{2, 4}, Size{3, 3}}, {Size{3, 3}, Size{2, 5}}, {Size{3, 3}, Size{2, 3}},
	} {
		checker := newChecker(t, engine.Standard(c.set.Rows, c.set.Cols, engine.X))
		list := engineList(t, engine.Standard(c.list.Rows, c.list.Cols, engine.X), engine.Scope{})
		for _, data := range [][]byte{list, bytes.ReplaceAll(list, []byte(" "), []byte("."))} {
			report := check(t, checker, data)
			if report.OtherSize == nil || *report.OtherSize != c.list || report.Correct || len(report.Groups) > 0 ||
				!strings.HasPrefix(report.Detail(), "This looks like a list of "+c.list.String()) {
				t.Errorf("%v checked as %v: %v, %s", c.list, c.set, report.OtherSize, report.Summary)
			}
		}
	}
}

func TestAWrongListOfTheRightSizeIsOfferedNoOther(t *testing.T) {
	right := rightProgram().run()
	for name, lines := range map[string][]string{
		"cut short": right[:5],
		"its end":   right[700:],
		"trimmed":   rewritten(func(_ int, board string) string { return strings.TrimSpace(board) }),
		"mirrored":  rewritten(func(i int, board string) string { return allImages(board)[i%8] })[:700],
	} {
		if report := checkLines(t, standardChecker(t), lines); report.OtherSize != nil {
			t.Errorf("%s: %s", name, report.Summary)
		}
	}
}

func TestFoundAgainstExpectedByMarks(t *testing.T) {
	lines := append(rightProgram().run()[2:], "XXX      ", "XXX      ")
	want := []MarksRow{
		{0, 0, 0}, {1, 2, 3}, {2, 12, 12}, {3, 40, 38}, {4, 108, 108},
		{5, 174, 174}, {6, 204, 204}, {7, 153, 153}, {8, 57, 57}, {9, 15, 15},
	}
	if got := checkLines(t, standardChecker(t), lines).ByMarks; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
