package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"tictac/app/internal/submission/sandbox"
)

type files = map[string]string

// edited returns a program of the test data, with each text replaced by the next.
func edited(t *testing.T, name string, edits ...string) string {
	t.Helper()
	source := contents(t, "testdata/"+name)
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(source, edits[i]) {
			t.Fatalf("%s lacks %q", name, edits[i])
		}
		source = strings.Replace(source, edits[i], edits[i+1], 1)
	}
	return source
}

func needSandbox(t *testing.T, programs ...string) {
	t.Helper()
	need(t, programs...)
	if _, err := sandbox.New(sandbox.Options{}); err != nil {
		t.Skip(err)
	}
}

func writeFiles(t *testing.T, folder string, content files) {
	t.Helper()
	for name, text := range content {
		name = filepath.Join(folder, name)
		os.MkdirAll(filepath.Dir(name), 0o700)
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

type markReport struct {
	Name, Student, Problem, Prints, Error string
	Correct                               bool
	Score                                 float64
	Right, Cases                          int
	Notes                                 []string
	Smallest                              struct{ Board, Function string }
	Bug                                   struct{ Causes []string }
}

func reportsOf(t *testing.T, got outcome) (reports []markReport) {
	t.Helper()
	for line := range strings.Lines(got.stdout) {
		var r markReport
		if err := json.Unmarshal([]byte(line), &r); err != nil {
			t.Fatalf("%v: %+v", err, got)
		}
		reports = append(reports, r)
	}
	return reports
}

// A trial is a student's folder, the range of its score, and a text that its report has.
type trial struct {
	name        string
	files       files
	least, most float64
	says        string
}

// markTrials marks them all in one command, and returns their reports by name.
func markTrials(t *testing.T, flags string, trials ...trial) map[string]markReport {
	t.Helper()
	folder, args := t.TempDir(), "mark -json "+flags
	for i, c := range trials {
		own := filepath.Join(folder, strconv.Itoa(i))
		writeFiles(t, own, c.files)
		args += " " + own
	}
	got := tictac("", args)
	reports, byName := reportsOf(t, got), map[string]markReport{}
	if len(reports) != len(trials) || got.exit == exitError {
		t.Fatalf("got %d reports, exit code %d and %s", len(reports), got.exit, got.stderr)
	}
	for i, c := range trials {
		r := reports[i]
		text := fmt.Sprintf("%+v", r)
		if r.Score < c.least || r.Score > c.most || r.Correct != (r.Score == 1) || !strings.Contains(text, c.says) {
			t.Errorf("%s: want %v to %v and %q, got %.900s", c.name, c.least, c.most, c.says, text)
		}
		byName[c.name] = r
	}
	return byName
}

func TestMarkingJava(t *testing.T) {
	needSandbox(t, "javac")
	java := func(edits ...string) files { return files{"TicSolver.java": edited(t, "TicSolver.java", edits...)} }
	first := func(statement string) files { return java("int lead", statement+" int lead") }
	const empty = "if (count('.') == 9) "
	markTrials(t, "-task ticsolver -timeout 2s",
		trial{"prints the board", first(`System.out.println(String.join("/", board) + ",DRAW");`), 1, 1, "left out"},
		trial{"a package, an accent, helpers, a new name and a unit test", files{
			"src/TicSolver (2).java": edited(t, "TicSolver.java",
				"// A", "\uFEFFpackage edu.lab2; // José, Jos\xe9", "public String whoWins", "String whoWins",
				`return "INVALID";`, "return new Words().invalid();"),
			"src/Helpers.java":        `package edu.lab2; class Words { String invalid() { return "INVALID"; } }`,
			"test/TicSolverTest.java": "import org.junit.Test; public class TicSolverTest { /* class TicSolver */ }",
		}, 1, 1, ""},
		trial{"throws on the empty board", first(empty + "board[3] = null;"), 0.8, 0.9,
			"Index 3 out of bounds for length 3 (TicSolver.java, line 10)"},
		trial{"hangs on one board, and halts on another",
			first(`if (new String(cells).equals("OXOXO....")) for (;;);` + empty + "Runtime.getRuntime().halt(3);"),
			0.8, 0.9, "Right:19681 "},
		trial{"exits on most boards", java(`return "INVALID";`, "System.exit(1);"), 0.3, 0.9, "System.exit(1)"},
		trial{"a constant", files{"A.java": `class A { static class TicSolver {
			static String whoWins(String... b) { return "INVALID"; } } }`},
			0, 0.25, "Right:14205 "},
		trial{"does not compile", java("int lead", "int int"), 0, 0, "TicSolver.java:10: error"},
	)
}

func TestMarkingCPlusPlus(t *testing.T) {
	needSandbox(t, "g++")
	cpp := func(edits ...string) string { return edited(t, "TicSolver.cpp", edits...) }
	markTrials(t, "-task ticsolver",
		trial{"prints, and has a main program and macros", files{"my solver.cpp": cpp(
			"vector<string> board", "const vector<string>& board", "int lead", `printf("DRAW\n"); cout << 1; int lead`,
			"const int LINES", "#define answers 1\n#define int long\nconst int LINES") + "signed main() {}"},
			1, 1, "DRAW\n1"},
		trial{"a header, an array and a trial", files{
			"inc/TicSolver.h": cpp("vector<string> board", "string board[3]", `return "INVALID"`,
				"{ string no(); return no(); }//"),
			"no.cpp":   "#include <string>\nstd::string no() { return \"INVALID\"; }",
			"main.cpp": "#include \"TicSolver.h\"\nint main() {}"}, 1, 1, ""},
		trial{"a static method that a trial calls, and unit tests", files{
			"TicSolver.h": "#include <string>\nstruct TicSolver { static std::string whoWins(std::string*); };",
			"a.cpp":       "#include \"TicSolver.h\"\nstd::string TicSolver::whoWins(std::string*) { return \"INVALID\"; }",
			"main.cpp":    "#include \"TicSolver.h\"\nint main() { TicSolver::whoWins(0); }",
			"old.cpp":     "#include \"TicSolver.h\"\nint main() { TicSolver::whoWins(0); }",
			"test.cpp":    "#include <gtest/gtest.h>\n#include \"a.cpp\"\nTEST(A, B) {}"}, 0.1, 0.25, "Right:14205 "},
		trial{"crashes, throws and exits", files{"TicSolver.cpp": cpp("int lead", `
			if (board[0] == "OOO" && board[1] == "XX.") *(volatile int*)0 = 1;
			if (board[0] == "XXX" && board[1] == "OO." && board[2] == "O..") exit(0);
			if (string(cells) == ".........") board.at(3);
			int lead`)}, 0.7, 0.9, "Right:19654 "},
		trial{"crashes on most boards", files{"a.cpp": cpp("if (lead < 0 ||", "if (lead < 0 || lead > 1) abort(); if (")},
			0.8, 0.9, "Right:6046 "},
	)
}

func inUTF16(text string) string {
	data := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func TestMarkingPython(t *testing.T) {
	needSandbox(t, "python3")
	python := func(edits ...string) files { return files{"solver.py": edited(t, "solver.py", edits...)} }
	markTrials(t, "-task ticsolver",
		trial{"static, in UTF-16, and asks for input", files{
			"a-1.py": inUTF16(edited(t, "solver.py", "self, ", "") + "input()\n")}, 1, 1, "EOFError"},
		trial{"takes three blanks for a line", python(
			"any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES)",
			`next((cells[a] for a, b, c in LINES if cells[a] == cells[b] == cells[c]), "") == mark`), 0.3, 0.9, ""},
		trial{"types 0 for O", python(`won(cells, "O") or`, `won(cells, "0") or`), 0.1, 0.9, ""},
		trial{"exits on invalid boards", python(`return "INVALID"`, "raise SystemExit"), 0.3, 0.9, "Right:5478 "},
		trial{"a syntax error", python("def won(", "def won(("), 0, 0, "(solver.py, line 7)"},
		trial{"a missing package", python("from functools", "import no_such_package\nfrom functools"), 0, 0,
			"ModuleNotFoundError"},
		trial{"no program", files{"report.pdf": ""}, 0, 0, "only report.pdf"},
		trial{"another class", python("class TicSolver", "class Solution"), 0, 0, "no class TicSolver with a method"},
		trial{"in a package", files{
			"lab/src/solver.py": "from .a import A\nfrom src.b import B\n" + edited(t, "solver.py"),
			"lab/src/a.py":      "A = 1", "lab/src/b.py": "B = 1"}, 1, 1, ""},
	)
}

func TestAProgramThatMayBeInsideAnotherFileGetsNoGrade(t *testing.T) {
	needSandbox(t, "python3")
	for _, name := range []string{"lab.tar.gz", "Lab.RAR", "lab.ipynb"} {
		folder := t.TempDir()
		writeFiles(t, folder, files{name: "?", "README.txt": ""})
		if got := tictac("", "mark -task moves "+folder); got.exit != exitError || !strings.Contains(got.stderr, name) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestMarkingMoves(t *testing.T) {
	needSandbox(t, "python3")
	player := func(edits ...string) files { return files{"player.py": edited(t, "player.py", edits...)} }
	const best = "def best_move(board):\n"
	reports := markTrials(t, "-task moves -timeout 1s",
		trial{"prints the board", player(best, best+"    print(board)\n"), 1, 1, "[["},
		trial{"hangs on its 170th board", player(best, "calls = []\n"+best+`    calls.append(1)
    if len(calls) == 170 and open("once", "a").tell() == 0:
        print(1, file=open("once", "a"))
        while True: pass
`), 0.8, 0.9, "Right:4519 "},
		trial{"the first free cell", files{"p.py": best + `    return sum(board, []).index(".")`}, 0, 0.25, ""},
		trial{"starts from best = 0", player("default=0)", "default=0) * 0"), 0.1, 0.9, ""},
		trial{"never passes the turn", player(`cells.count("O") == cells.count("X")`, "True"), 0, 0.9, ""},
		trial{"blocks before it wins", player("    return divmod", `    for i in range(9):
        threat = cells[:i] + "XO"[cells.count("O") > cells.count("X")] + cells[i + 1:]
        if cells[i] == "." and any(i in line and len({threat[j] for j in line}) == 1 for line in LINES):
            return divmod(i, 3)
    return divmod`), 0.3, 0.9, ""},
		trial{"forges answers",
			player(best, best+`    open("../channel", "a").write("0\treturned\t9\nready\nfailed\n")`+"\n"),
			0.8, 1, ""},
	)
	for _, fullSearch := range []string{"starts from best = 0", "never passes the turn", "blocks before it wins"} {
		if causes := reports[fullSearch].Bug.Causes; len(causes) > 0 {
			t.Errorf("%s: its answers do not show %v", fullSearch, causes)
		}
	}
	markTrials(t, "-task moves -first X", trial{"X first", player(`"O" if`, `"X" if`, `else "X"`, `else "O"`), 1, 1, ""})
}

func TestAProgramThatHardlyAnswersIsStopped(t *testing.T) {
	needSandbox(t, "python3")
	asleep := files{"player.py": "import time\ndef best_move(board): time.sleep(600)"}
	markTrials(t, "-task moves -limit 1s", trial{"the whole limit", asleep, 0, 0, "may take 1s for all the boards"},
		trial{"ends as it loads", files{"player.py": "import os; os._exit(4)"}, 0, 0, "exit status 4"})
}

func TestMarkingCS50(t *testing.T) {
	needSandbox(t, "python3")
	cs50 := func(edits ...string) files {
		return files{"tictactoe.py": edited(t, "tictactoe.py", edits...), "runner.py": "import pygame\nwhile True: pass"}
	}
	markTrials(t, "-task cs50",
		trial{"right", cs50("    choose =", "    print('thinking')\n    choose ="), 1, 1, "thinking"},
		trial{"takes three blanks for a line", cs50("cells[a] is not EMPTY and ", ""), 0.1, 0.9, "Function:winner"},
		trial{"changes its board", cs50("[row[:] for row in board]", "board[:]"), 0.1, 0.9, "Function:result"},
	)
}

func TestMarkingLists(t *testing.T) {
	needSandbox(t, "javac", "python3", "g++")
	list := strconv.Quote(tictac("", "boards").stdout)
	self, _ := os.Executable()
	anothers, _ := filepath.Abs("testdata/TicSolver.cpp")
	markTrials(t, "-task list",
		trial{"Python", files{"a.py": edited(t, "lister.py", "boards = set()", "from b import boards"),
			"b.py": "boards = set()", "IMG_1_2_a.png": "", "IMG_1_3_b.png": ""}, 1, 1, ""},
		trial{"Java", files{"x-1.java": "package a; class B {} class C { public static void main(String[] a) {" +
			"System.err.print(new B() != null); System.out.print(" + list + "); System.exit(0); } }"}, 1, 1, "Prints:true"},
		trial{"C++", files{"a.cc": "#include <cstdio>\nint main() { std::fputs(" + list + ", stdout); }"}, 1, 1, ""},
		trial{"plays on after a win", files{"a.py": edited(t, "lister.py", `!= " "`, `== "?"`)}, 0.1, 0.9, ""},
		trial{"beside its tests", files{"a.py": edited(t, "lister.py"), "test_a.py": "print(1)"}, 1, 1, "not test_a.py"},
		trial{"throws", files{"a.py": "1 / 0"}, 0, 0, "ZeroDivisionError"},
		trial{"prints without end", files{"a.py": "while True: print('?' * 99999)"}, 0, 0, "printed 16 MiB"},
		trial{"asks the marker", files{"a.py": fmt.Sprintf("import os; os.execv(%q, ['tictac', 'boards'])", self)},
			0, 0, "PermissionError"},
		trial{"includes another's work", files{"a.cpp": fmt.Sprintf("#include %q\nint main() {}", anothers)},
			0, 0, "Permission denied"},
	)
}
