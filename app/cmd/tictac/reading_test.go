package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"
)

func TestVerdictSaysWhatItInferredAndLeftOut(t *testing.T) {
	const prefix = "tictac: note: standard input: "
	for _, c := range []struct{ stdin, args, want string }{
		{"XO..X...O\n\nX........\n", "", ""},
		{"+---+\n|XO.|\n|.X.|\n|..O|\n+---+\n", "", ""},
		{"XO../..../....", "-size 3x4", ""},
		{".../.../...\nO.../..../....\n..../..../....", "", "line 2 is read as a 3x4 board; -size sets another size\n"},
		{"120010002", "", "the numbers are read as 1 for O and 2 for X, with 0 for blanks\n"},
		{"XO.  X..\n.X.  ...\n..O  ...", "", "the grids stand side by side, and are read from left to right\n"},
		{"XO  X   O\nX\n", "", "short lines are read with blanks at their end, first line 2\n"},
		{"My boards\nXO..X...O\n", "", "line 1 is left out (heading)\n"},
		{"$ cat b.txt\nXO..X...O\n$ ", "", "line 1 and 1 more are left out (console line)\n"},
	} {
		got := tictac(c.stdin, "verdict "+c.args)
		if got.exit != exitOK || strings.TrimPrefix(got.stderr, prefix) != c.want {
			t.Errorf("%q: got %+v, want the note %q", c.stdin, got, c.want)
		}
	}
}

func TestEveryListReadsBackAtItsSize(t *testing.T) {
	for _, size := range []string{"1x3", "3x1", "1x9", "2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5"} {
		for _, blank := range []string{"", "-blank .", "-blank -", "-blank _", "-blank 0"} {
			flags := fmt.Sprintf(" -size %s -k 2 ", size)
			if got := tictac(tictac("", "boards"+flags+blank).stdout, "check"+flags); got.exit != exitOK {
				t.Errorf("%s %s: %.300s%s", size, blank, got.stdout, got.stderr)
			}
		}
	}
}

func TestControlCharactersNeverReachTheOutput(t *testing.T) {
	const controls = "\x1b[2J\a\u009b\u202e\x7f"
	list := tictac("", "boards").stdout
	inFolder(t, map[string]string{"a" + controls: list[:50] + "X" + controls + "\nthe " + controls + " end\n" +
		list[50:]})
	for _, args := range []string{"check", "check -csv", "check -json", "check -gradescope", "verdict", "verdict -"} {
		for _, file := range []string{"a" + controls, "absent" + controls, "-" + controls} {
			got := tictac(controls, args+" "+file)
			output := got.stdout + got.stderr
			if output == "" || strings.ContainsFunc(output, func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
				t.Errorf("%s %q: %q", args, file, output)
			}
		}
	}
}

func TestABadFileGivesNoVerdictAndHidesNone(t *testing.T) {
	inFolder(t, map[string]string{"a": "XO./.../.OX\n", "bad": "O........\nO...?....\n", "c": ".../.../...\n"})
	got := tictac("", "verdict a bad c")
	if got.exit != exitError || got.stdout != "FIRST\nDRAW\n" || !strings.HasPrefix(got.stderr, "tictac: bad: line 2,") {
		t.Errorf("got %+v", got)
	}
}

func TestCheckPassesOverWhatLiesBesideAList(t *testing.T) {
	const java = "public class Main {\n  String empty = \"         \";\n}\n"
	t.Chdir(t.TempDir())
	err := os.CopyFS(".", fstest.MapFS{
		"class/a/Main.java": {Data: []byte(java)}, "class/a/README": {Data: []byte("My first board is\n\nXO  X   O\n")},
		"class/a/out.txt":   {Data: []byte(tictac("", "boards").stdout)},
		"class/b/Main.java": {Data: []byte(java)},
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := tictac("", "check class/a"); got.exit != exitOK || strings.Count(got.stdout, "\n") != 1 ||
		strings.Count(got.stderr, "passed over") != 2 {
		t.Errorf("one student: %+v", got)
	}
	if got := tictac("", "check class"); got.exit != exitError || !strings.Contains(got.stdout, "Correct") ||
		!strings.Contains(got.stderr, `Main.java: this looks like Java source code, not a list: run it`) {
		t.Errorf("a class, of which one has no list: %+v", got)
	}
}
