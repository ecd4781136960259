package main

import (
	"fmt"
	"strings"
	"testing"
	"unicode"
)

func TestVerdictSaysWhatItInferredAndLeftOut(t *testing.T) {
	const prefix = "tictac: note: standard input: "
	for _, c := range []struct{ stdin, args, want string }{
		{"XO..X...O\n\nX........\n", "", ""},
		{"+---+\n|XO.|\n|.X.|\n|..O|\n+---+\n", "", ""},
		{"XO../..../....", "-size 3x4", ""},
		{".../.../...\nO.../..../....\n..../..../....", "", "line 2 is read as a 3x4 board; -size sets another size\n"},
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
		for _, blank := range []string{"", "-blank .", "-blank -", "-blank _"} {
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
