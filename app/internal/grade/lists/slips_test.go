package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func rewritten(each func(i int, board string) string) (lines []string) {
	for i, board := range rightProgram().run() {
		lines = append(lines, each(i, board))
	}
	return lines
}

func TestAFrameAroundEachBoardIsOneNote(t *testing.T) {
	checker := standardChecker(t)
	for format, note := range map[string]string{
		"[%[2]s]": `"[]" beside`, "|%[2]s|": `"||" beside`, "(%[2]s) ": `"()" beside`, "%[2]s,": `"," beside`,
		"%[2]s;":  `";" beside`,
		"\t%[2]s": "a tab", "%d\t%s": "a table", "%d %s": "a number", "%3d %s": "a number",
	} {
		for _, blank := range []string{" ", "."} {
			report := checkLines(t, checker, rewritten(func(i int, board string) string {
				return fmt.Sprintf(format, i+1, strings.ReplaceAll(board, " ", blank))
			}))
			if !report.Correct || report.Boards != 765 || len(report.Notes) != 1+strings.Count(blank, ".") ||
				!strings.Contains(report.Notes[0], note) {
				t.Errorf("%q with %q: %s %q", format, blank, report.Summary, report.Notes)
			}
		}
	}
	lines := rewritten(func(_ int, board string) string { return "[" + board + "]" })
	lines[9] = "[  ?   X X]"
	if malformed := checkLines(t, checker, lines).Group(Malformed); malformed.Count != 1 ||
		!strings.Contains(malformed.Findings[0].Message.String(), "column 4") {
		t.Errorf("a damaged line in a frame: %+v", malformed)
	}
}

func TestNotesSayWhatHappened(t *testing.T) {
	right := rightProgram().run()
	for note, lines := range map[string][]string{
		"leading spaces were probably trimmed": rewritten(
			func(_ int, board string) string { return strings.TrimSpace(board) }),
		"Line 1 is a comment, a caption or a rule": slices.Concat([]string{"========="}, right),
		"the count says 900, but the text has 765": slices.Concat(right, []string{"900"}),
	} {
		if notes := checkLines(t, standardChecker(t), lines).Notes; !strings.Contains(strings.Join(notes, " "), note) {
			t.Errorf("want %q in %q", note, notes)
		}
	}
}

func TestDuplicatesNameTheCopyThatStays(t *testing.T) {
	lines := rightProgram().run()
	copied := lines[500]
	lines = slices.Insert(slices.Insert(lines, 3, copied), 11, copied)
	findings := checkLines(t, standardChecker(t), lines).Group(Duplicate).Findings
	if len(findings) != 2 || !strings.Contains(findings[0].Message.String(), "line 503") ||
		!strings.Contains(findings[1].Message.String(), "line 503") {
		t.Errorf("%+v", findings)
	}
}

func TestNoBugIsNamedFromTheFewLinesThatCouldBeRead(t *testing.T) {
	report := checkLines(t, standardChecker(t),
		rewritten(func(_ int, board string) string { return strings.ReplaceAll(board, " ", "?") }))
	if report.Bug != nil || report.Group(Malformed).Count+report.Boards > 765 {
		t.Errorf("%s %+v", report.Summary, report.Bug)
	}
}

func TestAnUnknownBlankIsBlamedOnItsLine(t *testing.T) {
	for _, blank := range []string{"*", "~", "N"} {
		report := checkLines(t, standardChecker(t),
			rewritten(func(_ int, board string) string { return strings.ReplaceAll(board, " ", blank) })[1:])
		said := report.Group(Malformed).Findings[0].Message.String()
		if !strings.Contains(said, `"`+blank+`" is not X, O or a blank`) || strings.Contains(report.How, "grid") {
			t.Errorf("%s, read as %s: %s", report.Summary, report.How, said)
		}
	}
}

func TestAListInDigitsIsRightWhicheverMarkIsOne(t *testing.T) {
	for marks, digits := range map[string]*strings.Replacer{
		"1 for X and 2 for O": strings.NewReplacer(" ", "0", "X", "1", "O", "2"),
		"1 for O and 2 for X": strings.NewReplacer(" ", "0", "O", "1", "X", "2"),
	} {
		lines := rewritten(func(_ int, board string) string { return digits.Replace(board) })
		if report := checkLines(t, standardChecker(t), lines); !report.Correct || !strings.Contains(report.How, marks) {
			t.Errorf("%s, read as %s", report.Summary, report.How)
		}
	}
}

func TestFiguresAfterAListAreANoteAndAmongItAreNot(t *testing.T) {
	checker, right := standardChecker(t), rightProgram().run()
	for _, closing := range [][]string{
		{"None"}, {"0.0312"}, {"765", "0.03125381469726562"}, {"X: 91", "O: 44", "D: 3"}, {"[1, 3, 12, 38, 108, 174]"},
	} {
		report := checkLines(t, checker, slices.Concat(right, closing))
		if !report.Correct || len(report.Notes) != 1 || !strings.Contains(report.Notes[0], "after the boards") {
			t.Errorf("%q: %s %q", closing, report.Summary, report.Notes)
		}
		if report := checkLines(t, checker, slices.Concat(right[:9], closing, right[9:])); report.Correct {
			t.Errorf("%q among the boards: %s", closing, report.Summary)
		}
	}
}
