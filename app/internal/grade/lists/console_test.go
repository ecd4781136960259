package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/notation"
)

func TestWhatAConsoleDoesIsNotBlamedOnTheProgram(t *testing.T) {
	right := strings.Join(rightProgram().run(), "\n") + "\n"
	stripped := strings.Join(rewritten(func(_ int, b string) string { return strings.TrimRight(b, " ") }), "\n") + "\n"
	const run, debugger = "a@lab:~$ java Main\n", "Disconnected from the target VM, address: '127.0.0.1:5005'\n"
	const maven = "[INFO] Scanning for projects...\n[INFO] \n[INFO] --- exec:3.1.0:java (default-cli) @ app ---\n"
	rule := strings.Repeat("-", 72) + "\n"
	for name, c := range map[string]struct{ text, note string }{
		"two runs":           {run + right + run + right + "a@lab:~$ ", "2 runs. Only the last was checked, from line 768"},
		"a wrong run first":  {run + "XXX      \nOOO      \n" + run + right, "2 runs"},
		"no last line end":   {run + strings.TrimSuffix(right, "\n") + run + right, "2 runs"},
		"IDLE":               {strings.Repeat("==== RESTART: C:\\boards.py ====\n"+stripped+">>> \n", 3), "3 runs"},
		"a compiler's error": {"$ javac A.java\nA.java:3: error\n  x[0] = 1\n     ^\n" + run + right, "other commands"},
		"Thonny":             {strings.Repeat(">>> %Run boards.py\n"+right, 2) + ">>> ", "2 runs"},
		"gdb": {"Reading symbols from a.out...\n(gdb) run\nStarting program: /hw/a.out\n" + right +
			"[Inferior 1 (process 12) exited normally]\n(gdb) ", "console"},
		"timed": {run + right + "\nreal\t0m0.412s\nuser\t0m0.901s\nsys\t0m0.100s\n", "console"},
		"a compiler's warning": {"$ g++ a.cpp && ./a.out\na.cpp: In function 'int main()':\n" +
			"a.cpp:12:5: warning: unused variable 'x'\n   12 |     int x;\n      |         ^\n" + right, "console"},
		"between lines":     {right[:3000] + debugger + right[3000:], "comes from the console"},
		"after a board":     {right[:2999] + debugger + right[2999:], "comes from the console"},
		"inside a board":    {right[:2994] + debugger + right[2994:], "comes from the console"},
		"trimmed":           {strings.TrimSpace(right), "Line 1 has lost its leading spaces"},
		"trimmed, stripped": {strings.TrimSpace(stripped), "Line 1 has lost its leading spaces"},
		"Kali":              {"┌──(a㉿lab)-[~/hw]\n└─$ java Main\n" + right + "\n┌──(a㉿lab)-[~/hw]\n└─$ ", "console"},
		"Oh My Zsh":         {"╭─a@lab ~/hw ‹main›\n╰─$ java Main\n" + right + "╭─a@lab ~/hw ‹main›\n╰─$ ", "console"},
		"Starship":          {"hw on  main via ☕ v21\n❯ java Main\n" + right + "\n~/hw took 2s\n❯ ", "console"},
		"Gradle": {"10:01:02: Executing ':Main.main()'...\n\nStarting a Gradle Daemon\n> Task :Main.main()\n" + right +
			"\nDeprecated Gradle features were used in this build.\n\nBUILD SUCCESSFUL in 1s\n" +
			"2 actionable tasks: 2 executed\n10:01:03: Execution finished ':Main.main()'.\n", "console"},
		"Maven": {maven + right + "[INFO] " + rule + "[INFO] BUILD SUCCESS\n[INFO] Total time:  0.5 s\n", "console"},
		"Maven in NetBeans": {"Scanning for projects...\n\n-----< org.example:app >-----\nBuilding app 1.0-SNAPSHOT\n" +
			"-----[ jar ]-----\n\n--- exec:3.1.0:exec (default-cli) @ app ---\n" + right + rule + "BUILD SUCCESS\n" + rule +
			"Total time:  1.2 s\nFinished at: 2026-01-05T10:00:00Z\n" + rule, "console"},
	} {
		report := check(t, standardChecker(t), []byte(c.text))
		notes := strings.Join(report.Notes, " ")
		if !report.Correct || !strings.Contains(notes, c.note) || strings.Contains(notes, "Print only") ||
			strings.Contains(notes, "Trailing") != (name == "IDLE" || name == "trimmed, stripped") {
			t.Errorf("%s: %s %q", name, report.Summary, report.Notes)
		}
	}
}

func TestTheLastRunIsJudgedEvenIfAnEarlierWasRight(t *testing.T) {
	right := rightProgram().run()
	run, debugger := []string{"$ java Main"}, []string{"Disconnected from the target VM"}
	lines := slices.Concat(run, right, run, right[:99], debugger, right[100:])
	if missing := checkLines(t, standardChecker(t), lines).Groups; len(missing) != 1 || missing[0].Count != 1 ||
		missing[0].First().Line != 868 {
		t.Errorf("got %+v", missing)
	}
	if bug := checkLines(t, standardChecker(t), slices.Concat(right, right)).Bug; bug.Names() != "list repeated" {
		t.Errorf("a list twice over, with no console: %+v", bug)
	}
}

func TestAShortLastRunIsStillAList(t *testing.T) {
	right, run := rightProgram().run()[1:], []string{"$ java Main"}
	if r := checkLines(t, standardChecker(t), slices.Concat(run, right, run, right[:3])); r.Boards != 3 {
		t.Errorf("got %s", r.Summary)
	}
}

func TestANumberAfterEachBoardIsANote(t *testing.T) {
	for _, format := range []string{"%s %d", "%s  %d", "%s\t%d", "%s,%d", "%s (%d)", "%s: %d", "%s %4d"} {
		for _, numbers := range []int{3, 9, 1000} {
			report := checkLines(t, standardChecker(t),
				rewritten(func(i int, board string) string { return fmt.Sprintf(format, board, i%numbers) }))
			if !report.Correct || len(report.Notes) != 1 || strings.Contains(report.Notes[0], "spaces") {
				t.Errorf("%q up to %d: %s %q", format, numbers, report.Summary, report.Notes)
			}
		}
	}
}

func TestAFileThatIsNoListSaysWhatItSeems(t *testing.T) {
	for text, want := range map[string]notation.Content{
		"public class Main {\n  String[] b = {\"XO.\", \".X.\", \"..O\"};\n         \n}\n": notation.Java,
		"#include <set>\nint main() {\n  char b[] = \"         \";\n}\n":                   notation.CPP,
		"def boards():\n    return [' '] * 9\n\nprint(boards())\n":                         notation.Python,
		"{\n \"cells\": [\n  {\n   \"cell_type\": \"code\"\n  }\n ]\n}\n":                  notation.Notebook,
		"4 0 8 2\n1 5 3 7\n":              notation.Moves,
		"PK\x03\x04\x14\x00":              notation.Binary,
		"":                                notation.NoBoards,
		"It took me 3 hours.\n":           notation.NoBoards,
		"Notes\n         \n1. ?\nx = 3\n": notation.NoBoards,
	} {
		_, err := standardChecker(t).Check(t.Context(), "", []byte(text), nil)
		if err == nil {
			t.Errorf("%q was checked", text)
			continue
		}
		if r := Unreadable("", err); r.Seems != want || strings.Contains(r.Summary, "tictac mark") != want.IsSource() {
			t.Errorf("%q seems %q: %s", text, r.Seems, r.Summary)
		}
	}
}

func TestALineIsNeverBothABoardAndMalformed(t *testing.T) {
	report := checkLines(t, standardChecker(t), []string{`["        X"]`, `["    X    ", "  ?      ", "       X "]`})
	if report.Boards != 1 || report.Group(Malformed).Count != 1 {
		t.Errorf("got %s", report.Summary)
	}
}
