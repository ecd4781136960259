package main

import (
	"encoding/xml"
	"strings"
	"testing"
)

func TestTheFigureOfALink(t *testing.T) {
	for args, part := range map[string]string{
		"board=OX./.../...": "OX./.../... FIRST",
		"https://example.org/tictac/?board=OX./.../...#top": "OX./.../... FIRST",
		"https://example.org/tictac/":                       ".../.../... DRAW",
		"?board=X../.../... -first X":                       "X../.../... DRAW",
		"?board=X../.../...&first=O -first X":               "X../.../... INVALID",
		"board=XX./.../...&show=tree":                       "XX./.../... INVALID",
		"size=3x4":                                          "★ Win",
		"board=OX./.../...&show=why":                        "fork",
		"board=OX./.../...&show=proof&step=1":               "board OX./.O./...",
		"show=symmetry":                                     "Canonical",
		"show=tree&merge=1":                                 "The game tree",
		"view=search&walk=3":                                "step 3 of 36593",
		"view=search&algorithm=minimax&walk=end":            "step 1099891 of 1099891",
		"view=search&merge=1&depth=2&walk=end":              "6−4=2",
		"view=gallery&page=8":                               "page 8 of 8",
		"view=counts -size 3x4":                             "Counts of 3x4 boards",
	} {
		got := tictac("", "figure "+args)
		var root struct{ XMLName xml.Name }
		err := xml.Unmarshal([]byte(got.stdout), &root)
		if got.exit != 0 || err != nil || root.XMLName.Local != "svg" || !strings.Contains(got.stdout, part) {
			t.Errorf("%s: %v, %s%.400s", args, err, got.stderr, got.stdout)
		}
	}
	if got := tictac("", "figure -format tikz view=search"); !strings.Contains(got.stdout, `\begin{tikzpicture}`) {
		t.Errorf("%+v", got)
	}
}

func TestTheFigureOfAnOpenQuestionGivesNothingAway(t *testing.T) {
	got := tictac("", "figure mode=quiz&board=OX./.../...&show=why&hints=1")
	if got.exit != 0 || strings.Contains(got.stdout, "FIRST") || strings.Contains(got.stdout, "<text") {
		t.Errorf("%+v", got)
	}
}

func TestALinkWithoutAFigureIsRefused(t *testing.T) {
	for args, cause := range map[string]string{
		"":                              "one link",
		"a=1 b=2":                       "one link",
		"tree.svg":                      "not a link",
		"-format png view=search":       "svg or tikz",
		"view=search&depth=two":         "depth=two cannot be used",
		"view=search&size=5x5&try=best": "up to 16 cells",
		"view=search&board=XX./.../...": "X has too many marks",
		"view=check":                    "has no figure",
		"view=gallery&size=5x5":         "too large",
		"view=gallery&verdict=INVALID":  "no board fits",
	} {
		got := tictac("", "figure "+args)
		if got.exit != 2 || got.stdout != "" || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s: %+v", args, got)
		}
	}
}
