package lists

import (
	"bytes"
	"context"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade"
	"tictac/engine"
)

func newGame(t testing.TB, rules engine.Rules) *engine.Game {
	t.Helper()
	game, err := engine.NewGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func newChecker(t testing.TB, rules engine.Rules) *Checker {
	t.Helper()
	checker, err := NewChecker(newGame(t, rules))
	if err != nil {
		t.Fatal(err)
	}
	return checker
}

func standardChecker(t testing.TB) *Checker { return newChecker(t, engine.Standard(3, 3, engine.X)) }

func check(t testing.TB, checker *Checker, data []byte) Report {
	t.Helper()
	report, err := checker.Check(t.Context(), "list.txt", data, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func checkLines(t testing.TB, checker *Checker, lines []string) Report {
	t.Helper()
	return check(t, checker, []byte(strings.Join(lines, "\n")+"\n"))
}

func engineList(t testing.TB, rules engine.Rules, scope engine.Scope) (data []byte) {
	game := newGame(t, rules)
	for board, err := range game.Boards(t.Context(), scope) {
		if err != nil {
			t.Fatal(err)
		}
		data = append(game.AppendCells(data, board, ' '), '\n')
	}
	return data
}

func TestCorrectListsAndTheirNotes(t *testing.T) {
	checker, right := standardChecker(t), rightProgram().run()
	clean := strings.Join(right, "\n") + "\n"
	each := func(change func(string) string) string {
		var text strings.Builder
		for _, line := range right {
			text.WriteString(change(line) + "\n")
		}
		return text.String()
	}
	stripped := each(func(b string) string { return strings.TrimRight(b, " ") })
	dots := strings.ReplaceAll(clean, " ", ".")
	for _, c := range []struct {
		text   string
		boards int
		notes  []string
	}{
		{clean, 765, nil},
		{clean[10:], 764, nil},
		{"\ufeff" + strings.ReplaceAll(strings.TrimSuffix(clean, "\n"), "\n", "\r\n"), 765, nil},
		{"\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00", 765, nil},
		{clean + "\n\n", 765, nil},
		{dots, 765, []string{"dots"}},
		{strings.ReplaceAll(clean, " ", "-"), 765, []string{"hyphens"}},
		{strings.ToLower(clean), 765, []string{"lower case"}},
		{stripped, 765, []string{"Trailing spaces are missing"}},
		{stripped[1:], 764, []string{"Trailing spaces are missing"}},
		{"765\n" + stripped, 765, []string{"Trailing spaces", "Line 1 is a title or a count"}},
		{each(func(b string) string { return b + " " }), 765, []string{"extra spaces"}},
		{each(func(b string) string { return `"` + b + `"` }), 765, []string{"quotation marks"}},
		{each(func(b string) string { return b + "\n" }), 765, []string{"empty lines"}},
		{"All boards\n" + dots + "Total: 765\n", 765, []string{"dots", "Line 1 is a title", "Line 767 is a total"}},
		{clean[10:] + "764\n", 764, []string{"Line 765 is a total"}},
		{"[" + strings.Join(right, ", ") + "]\n", 765, []string{"source code"}},
		{each(func(b string) string { return b[:3] + "/" + b[3:6] + "/" + b[6:] }), 765, []string{"lines of rows"}},
		{each(func(b string) string { return b[:3] + "\n" + b[3:6] + "\n" + b[6:] + "\n" }), 765, []string{"grids"}},
	} {
		report := check(t, checker, []byte(c.text))
		if !report.Correct || report.Boards != c.boards || report.Expected != c.boards ||
			report.HasEmpty != (c.boards == 765) ||
			!slices.EqualFunc(report.Notes, c.notes, strings.Contains) {
			t.Errorf("%.40q: %s %q; want %d boards and notes on %q", c.text, report.Summary, report.Notes, c.boards, c.notes)
		}
	}
}

func TestOneMistakeIsOneFinding(t *testing.T) {
	checker, right := standardChecker(t), rightProgram().run()
	edit := func(at, removed int, added ...string) []string {
		return slices.Replace(slices.Clone(right), at, at+removed, added...)
	}
	for want, lines := range map[string][]string{
		`missing 2 "" .../.../..X>`:                                       edit(1, 1),
		`missing 765 "" XOX/OXO/XOX>`:                                     edit(764, 1),
		`duplicate 3 "        X" .../.../..X>`:                            edit(2, 0, right[1]),
		`duplicate 3 "XOXOXOXOX" XOX/OXO/XOX>`:                            edit(2, 0, right[764]),
		`unreachable 4 "XXX      " XXX/.../...>`:                          edit(3, 0, "XXX      "),
		`non-canonical 2 "X        " X../.../...>.../.../..X`:             edit(1, 1, "X        "),
		`non-canonical 9 "X        " X../.../...>.../.../..X`:             edit(8, 0, "X        "),
		`out-of-order 2 "XOXOXOXOX" XOX/OXO/XOX>`:                         edit(1, 0, right[764])[:765],
		`out-of-order 765 "        X" .../.../..X>`:                       append(edit(1, 1), right[1]),
		`malformed 5 "Exception in main" >`:                               edit(4, 0, "Exception in main"),
		`missing 3 "" .../.../..X>, malformed 2 "      ? X" >.../.../..X`: edit(1, 1, "      ? X"),
	} {
		report := checkLines(t, checker, lines)
		var got []string
		for _, group := range report.Groups {
			for _, f := range group.Findings {
				got = append(got, fmt.Sprintf("%s %d %q %s>%s", group.Kind, f.Line, f.Text, f.Board, f.Correction))
			}
		}
		if strings.Join(got, ", ") != want || report.Correct || report.Bug != nil || len(report.Notes) > 0 {
			t.Errorf("got %q, %+v, %q; want %s", got, report.Bug, report.Notes, want)
		}
	}
}

func TestRawOutput(t *testing.T) {
	steps, last := 0, 0
	report, err := standardChecker(t).Check(t.Context(), "raw", rawOutput(), func(done, total int) {
		if done < last || done > total {
			t.Errorf("progress went from %d to %d of %d", last, done, total)
		}
		steps, last = steps+1, done
	})
	if err != nil {
		t.Fatal(err)
	}
	causes := []string{"play after a win", "no symmetry", "duplicates kept", "not sorted"}
	if report.Boards != 986_409 || report.Bug == nil || !slices.Equal(report.Bug.Causes, causes) || steps < 50 {
		t.Errorf("got %s %+v after %d steps", report.Summary, report.Bug, steps)
	}
	for kind, want := range map[string]int{Duplicate: 986_409 - 6045, Unreachable: 6045 - 5477,
		NonCanonical: 5477 - 764, Missing: 0} {
		if group := report.Group(kind); group.Count != want || len(group.Findings) != min(want, grade.MaxFindings) {
			t.Errorf("%s: %d, of which %d listed; want %d", kind, group.Count, len(group.Findings), want)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := NewChecker(newGame(t, engine.Standard(5, 5, engine.X))); err == nil {
		t.Error("a checker for 5x5 was made")
	}
	checker := standardChecker(t)
	for _, text := range []string{"", "X0X0X00X0\n", "PK\x03\x04"} {
		if _, err := checker.Check(t.Context(), "", []byte(text), nil); err == nil {
			t.Errorf("%q was checked", text)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := checker.Check(ctx, "", bytes.Repeat([]byte("X        \n"), 3*linesPerStep), func(done, _ int) {
		if done > 0 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled check gave %v", err)
	}
}

// FuzzCheck checks that each board read is accounted for once.
func FuzzCheck(f *testing.F) {
	f.Add([]byte("        X\nX\nXXX\n  ?\n        X\n    X\n       OX\n"))
	f.Add([]byte(`["........X", "........X"]`))
	checker := standardChecker(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := checker.Check(t.Context(), "", data, nil)
		if err != nil {
			return
		}
		surplus := r.Group(Duplicate).Count + r.Group(Unreachable).Count
		covered := r.Expected - r.Group(Missing).Count
		if legal := r.Boards - surplus; legal < covered || legal-r.Group(NonCanonical).Count > covered {
			t.Errorf("the counts do not add up: %s", r.Summary)
		}
	})
}

func TestJSONNames(t *testing.T) {
	got, _ := json.Marshal(Report{Groups: []grade.Group{{Findings: []grade.Finding{{}}}}, Bug: &grade.Bug{}, Error: "e"})
	const want = `{"name":"","correct":false,"summary":"","how":"","boards":0,"expected":0,"hasEmpty":false,` +
		`"groups":[{"kind":"","count":0,"findings":[{"line":0,"text":"","board":"","correction":"","message":""}]}],` +
		`"notes":null,"bug":{"causes":null,"explanation":"","board":"","boardNote":""},"byMarks":null,` +
		`"score":0,"parts":null,"error":"e"}`
	if string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestClassTable(t *testing.T) {
	report := checkLines(t, standardChecker(t), rightProgram().run()[:760])
	report.Name = `=SUM(A1),"x".txt`
	var out bytes.Buffer
	if err := WriteCSV(&out, []Report{report, Unreadable("007", errors.New("no board"))}); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&out).ReadAll()
	want := [][]string{
		strings.Fields("file result boards expected missing duplicate unreachable non-canonical " +
			"out-of-order malformed bug notes summary score"),
		{`'=SUM(A1),"x".txt`, "wrong", "760", "765", "5", "0", "0", "0", "0", "0", "", "",
			"Wrong: 5 missing, in a list of 760 boards that should have 765.", "0.8941"},
		{"'007", "unreadable", "", "", "", "", "", "", "", "", "", "", "Not checked: no board.", ""},
	}
	if err != nil || !slices.EqualFunc(rows, want, slices.Equal) {
		t.Errorf("got %q, %v", rows, err)
	}
}

func BenchmarkCheck(b *testing.B) {
	large := engine.Standard(4, 4, engine.X)
	for _, c := range []struct {
		name  string
		rules engine.Rules
		data  []byte
	}{
		{"raw-output", engine.Standard(3, 3, engine.X), rawOutput()},
		{"4x4-correct", large, engineList(b, large, engine.Scope{})},
		{"4x4-past-wins", large, engineList(b, large, engine.Scope{PastWins: true})},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				check(b, newChecker(b, c.rules), c.data)
			}
		})
	}
}
