package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade/lists"
)

type outcome struct {
	exit           int
	stdout, stderr string
}

func tictac(stdin, args string) outcome {
	var stdout, stderr strings.Builder
	exit := run(strings.Fields(args), strings.NewReader(stdin), &stdout, &stderr)
	return outcome{exit, stdout.String(), stderr.String()}
}

// inFolder makes a working directory that holds some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestVerdicts(t *testing.T) {
	inFolder(t, map[string]string{"a.txt": "XXX/OO./...\n", "-b.txt": "........."})
	for _, c := range []struct{ stdin, args, want string }{
		{"XO./.../.OX\nO../.X./...\nO../XX./...\n", "", "FIRST DRAW INVALID"},
		{"unread", "a.txt", "INVALID"},
		{"unread", "a.txt -first x", "FIRST"},
		{"XX./OOO/X..", "a.txt - --first=X -- -b.txt", "FIRST SECOND DRAW"},
		{"XXX/OO./...", "-first X -misere", "SECOND"},
		{"111220000", "", "FIRST"},
		{"............", "-size 3x4", "FIRST"},
		{".../.../...\n..../..../....\n.../.../...", "", "DRAW FIRST DRAW"},
		{".........", "-k 2 -timeout 1m", "FIRST"},
		{"XXXO/OO../O.../XXXO", "-k 3 -first X", "INVALID"},
		{"OOOOO/XXXX./...../...../.....\nOOOOO./XXXX../....../....../......", "", "FIRST FIRST"},
	} {
		got := tictac(c.stdin, "verdict "+c.args)
		if got.exit != exitOK || got.stdout != strings.ReplaceAll(c.want, " ", "\n")+"\n" {
			t.Errorf("%q | verdict %s: got %+v, want %s", c.stdin, c.args, got, c.want)
		}
	}
}

func TestVerdictJSON(t *testing.T) {
	lines := strings.Split(tictac("OXO/OXX/...\nOOO/XX./...\nXXX/.../...", "verdict -json").stdout, "\n")
	for i, want := range []string{
		`{"board":"OXO/OXX/...","verdict":"FIRST","plies":1,"reason":%s,"moves":[{"cell":6,"verdict":"FIRST","plies":0},` +
			`{"cell":7,"verdict":"DRAW","plies":null},{"cell":8,"verdict":"SECOND","plies":1}],"over":false,"turn":"O"}`,
		`{"board":"OOO/XX./...","verdict":"FIRST","plies":0,"reason":%s,"moves":[],"over":true,"turn":null}`,
		`{"board":"XXX/.../...","verdict":"INVALID","plies":null,"reason":%s,"moves":[],"over":false,"turn":null}`,
	} {
		var got struct{ Reason json.RawMessage }
		err := json.Unmarshal([]byte(lines[i]), &got)
		if err != nil || len(got.Reason) < 10 || lines[i] != fmt.Sprintf(want, got.Reason) {
			t.Errorf("got %s (%v), want %s", lines[i], err, want)
		}
	}
}

func TestBoardsAndTheirVerdicts(t *testing.T) {
	list := tictac("", "boards").stdout
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte(list)))
	if sum != "2ca20e98a6190ab6ac2cc08bd68ceaedaecebc0d4497a3381353307955d4619d" {
		t.Errorf("the list's hash is %s", sum)
	}
	if got := tictac("", "boards -no-empty -blank .").stdout; got != strings.ReplaceAll(list[10:], " ", ".") {
		t.Errorf("with dots and no empty board, the list starts %.30q", got)
	}
	if lines := strings.Count(tictac("", "boards -size 3x4 -k 3 -first O -misere").stdout, "\n"); lines != 28275 {
		t.Errorf("3x4 has %d boards", lines)
	}
	for _, text := range []string{list, tictac(list, "verdict -first X -json").stdout} {
		verdicts := tictac(text, "verdict -first X").stdout
		got := []int{strings.Count(verdicts, "FIRST"), strings.Count(verdicts, "SECOND"), strings.Count(verdicts, "DRAW")}
		if !slices.Equal(got, []int{412, 202, 151}) {
			t.Errorf("the verdicts of %.20q number %v", text, got)
		}
	}
}

func TestEndgames(t *testing.T) {
	data, err := os.ReadFile("../../../../shared/data/uci-endgames.csv")
	if err != nil {
		t.Skip("../shared/data/uci-endgames.csv is absent")
	}
	rows, verdicts := strings.Fields(string(data)), strings.Fields(tictac(string(data), "verdict -first X").stdout)
	if len(verdicts) != 958 || !slices.EqualFunc(rows, verdicts, func(row, verdict string) bool {
		return strings.HasSuffix(row, "positive") == (verdict == "FIRST") && verdict != "INVALID"
	}) {
		t.Errorf("%d verdicts do not match the labels", len(verdicts))
	}
}

func TestCheck(t *testing.T) {
	list := tictac("", "boards").stdout
	inFolder(t, map[string]string{
		"right": list, "dots": strings.ReplaceAll(list[10:], " ", "."), "short": list[:10] + list[20:], "none": "",
		"o": tictac("", "boards -first O").stdout, "wide": tictac("", "boards -size 3x4").stdout,
	})
	for _, c := range []struct {
		args string
		exit int
		want string
	}{
		{"", exitOK, "standard input: Correct: all 765 boards, with the empty one.\n"},
		{"-strict right", exitOK, "right: Correct"},
		{"dots", exitOK, "764 boards, without the empty one.\n  Note: Blanks are written as dots."},
		{"dots -strict", exitWrong, "With -strict"},
		{"short right", exitWrong,
			"  Missing: 1\n    Neither .../.../..X nor any image of it is listed. Add it before line 2.\n"},
		{"short right", exitWrong, "  Found     1  2  12  38  108  174  204  153  57  15\n" +
			"  Expected  1  3  12  38  108  174  204  153  57  15\nright: Correct"},
		{"o", exitWrong, "Likely bug: O moved first"},
		{"o -first O", exitOK, "Correct"},
		{"wide -size 3x4", exitOK, "28,275 boards"},
		{"wide", exitWrong, "3x4 boards, but the size is set to 3x3.\n  To check it as that, add -size 3x4.\n"},
		{"none absent short", exitError, "short: Wrong"},
		{"-csv none right", exitError, "\nright,correct,765,765,0,"},
	} {
		got := tictac(list, "check "+c.args)
		if got.exit != c.exit || !strings.Contains(got.stdout, c.want) || (got.stderr != "") != (c.exit == exitError) {
			t.Errorf("check %s: got exit %d, %.300q and %q; want exit %d and %q",
				c.args, got.exit, got.stdout, got.stderr, c.exit, c.want)
		}
	}
	var results []string
	for line := range strings.Lines(tictac("", "check -json right short none").stdout) {
		var report lists.Report
		if err := json.Unmarshal([]byte(line), &report); err != nil {
			t.Fatal(err)
		}
		results = append(results, report.Name+" "+report.Result())
	}
	if !slices.Equal(results, []string{"right correct", "short wrong", "none unreadable"}) {
		t.Errorf("check -json gave %q", results)
	}
}

func TestErrors(t *testing.T) {
	inFolder(t, map[string]string{"bad.txt": "XO..X..?O\n"})
	large := strings.Repeat(".", 64)
	for _, c := range []struct{ stdin, args, want string }{
		{"", "", "Usage:"},
		{"", "solve", `"solve" is not a command`},
		{"", "verdict", "standard input: there is no board"},
		{"", "verdict bad.txt", `tictac: bad.txt: line 1, column 8: "?" is not X, O or a blank`},
		{"", "verdict absent.txt", "tictac: absent.txt: "},
		{"", "verdict \x1b[2J", `"\x1b[2J"`},
		{"", "verdict XO./.../.OX", "pipe it in"},
		{"", "verdict .", "tictac: .: "},
		{"", "verdict -quiet", "-quiet"},
		{"", "verdict -first 0", "letter O or X"},
		{"", "verdict -size 3", "rows by columns"},
		{"", "verdict -size 9x9", "too large"},
		{"", "verdict -k 0", "at least 2"},
		{"", "verdict -size 3x3 -k 4", "from 2 to 3"},
		{"", "verdict -timeout 5", "with its unit"},
		{".........", "verdict -k 4", "line 1: a line of 4"},
		{".../.../...", "verdict -size 4x4", "line 1"},
		{large, "verdict -misere -timeout 20ms", "line 1: not solved within the timeout of 20ms"},
		{"", "boards -blank X", "so that the list can be read back"},
		{"", "boards -blank *", "so that the list can be read back"},
		{"", "boards out.txt", "reads no file"},
		{"", "boards -size 5x5", "16 cells"},
		{"", "check -size 5x5", "16 cells"},
		{"", "check -json -csv", "choose one"},
		{"X0X0X00X0", "check", "standard input: line 1, column 2: 0 may be"},
	} {
		got := tictac(c.stdin, c.args)
		if got.exit != exitError || got.stdout != "" || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s: got %+v, want an error with %q", c.args, got, c.want)
		}
	}
}

func TestHelp(t *testing.T) {
	shared := []string{"-first", "-size", "-k", "-misere", "Examples:"}
	for args, want := range map[string][]string{
		"-h":           {"verdict", "boards", "check", "Examples:"},
		"verdict -h":   append(shared, "-json", "-timeout"),
		"help boards":  append(shared, "-no-empty", "-blank"),
		"check --help": append(shared, "-json", "-strict", "-csv"),
	} {
		got := tictac("", args)
		missing := func(w string) bool { return !strings.Contains(got.stdout, w) }
		if got.exit != exitOK || slices.ContainsFunc(want, missing) {
			t.Errorf("%s: got %+v, want all of %q", args, got, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestAFailedWriteIsAnError(t *testing.T) {
	for _, name := range []string{"verdict", "boards", "check"} {
		var stderr strings.Builder
		exit := run([]string{name}, strings.NewReader("........."), fullDisk{}, &stderr)
		if exit != exitError || stderr.String() != "tictac: the disk is full\n" {
			t.Errorf("%s: got exit %d and %q", name, exit, &stderr)
		}
	}
}

func TestThePageLibraryIsNotLinked(t *testing.T) {
	packages, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil || strings.Contains(string(packages), "go-app") {
		t.Errorf("go list gave %v and:\n%s", err, packages)
	}
}
