package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
)

const twoCases = "XO./.../.OX\nOO./XX./...\n"

func TestGradeJSON(t *testing.T) {
	inFolder(t, map[string]string{"cases.txt": twoCases})
	for answers, want := range map[string]string{
		"first\nfirst\n":                     "exit 0: true verdicts 2 0 0 0 <nil> <nil> <nil>",
		"draw\n":                             "exit 1: false verdicts 2 1 1 0 XO./.../.OX DRAW FIRST <nil> <nil>",
		"OO./XX./...,0 2\nXO./.../.OX,1 1\n": "exit 0: true moves 2 0 0 0 <nil> <nil> <nil>",
		"OO./XX./...,9\nXO./.../.OX,5\n":     "exit 1: false moves 2 1 0 0 OO./XX./... 9 3 <nil> <nil>",
	} {
		out := tictac(answers, "grade -json -cases cases.txt")
		var report map[string]any
		if err := json.Unmarshal([]byte(out.stdout), &report); err != nil {
			t.Fatal(out, err)
		}
		got := fmt.Sprintf("exit %d:", out.exit)
		for field := range strings.FieldsSeq("correct kind cases wrong missing slow smallest game bug") {
			value, present := report[field]
			if smallest, ok := value.(map[string]any); ok {
				value = fmt.Sprintf("%v %v %v", smallest["board"], smallest["got"], smallest["want"])
			}
			if present {
				got += fmt.Sprint(" ", value)
			}
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", answers, got, want)
		}
	}
}

func TestGradingAClass(t *testing.T) {
	inFolder(t, map[string]string{"cases.txt": twoCases, "ann": "FIRST\nFIRST\n", "=bob": "FIRST\nDRAW\n", "cat": ""})
	got := tictac("", "grade -csv -cases cases.txt ann =bob cat")
	rows := strings.Split(got.stdout, "\n")
	for i, want := range []string{
		"file,result,kind,cases,", "ann,correct,verdicts,2,2,0,", "'=bob,wrong,verdicts,2,1,1,", "cat,unreadable,,,",
	} {
		if got.exit != exitError || !strings.HasPrefix(rows[i], want) {
			t.Errorf("exit %d, and row %q, want %q", got.exit, rows[i], want)
		}
	}
	const link = "Open it: https://example.org/ttt/?board=OO./XX./...&first=O&k=3\n"
	got = tictac("", "grade -cases cases.txt -site https://example.org/ttt/ =bob")
	if !strings.Contains(got.stdout, link) {
		t.Errorf("no link in %s", got.stdout)
	}
}

func TestGradescope(t *testing.T) {
	list := tictac("", "boards").stdout
	inFolder(t, map[string]string{"cases.txt": twoCases})
	for _, c := range []struct{ stdin, args, want, output string }{
		{list, "check", "100/100 passed", "Correct"},
		{list[:7000], "check -points 5", "4.11/5 failed", "Missing: 65"},
		{strings.ReplaceAll(list, " ", "."), "check -strict", "90/100 failed", "a note fails"},
		{"", "check", "0/100 failed", "no board"},
		{"", "check absent.txt", "0/100 failed", "absent.txt"},
		{"FIRST\nFIRST", "grade -cases cases.txt", "100/100 passed", "Correct"},
		{"FIRST\nDRAW", "grade -cases cases.txt -points 5", "2.5/5 failed", "OO./XX./..."},
		{"4\n2", "grade -cases cases.txt -kind verdicts", "0/100 failed", "verdicts are due"},
		{"", "grade", "0/100 failed", "the file is empty"},
	} {
		var results struct {
			Format string `json:"test_output_format"`
			Tests  []map[string]any
		}
		out := tictac(c.stdin, c.args+" -gradescope")
		err := json.Unmarshal([]byte(out.stdout), &results)
		if err != nil || len(results.Tests) != 1 || results.Format != "text" {
			t.Fatalf("%s: %+v", c.args, out)
		}
		test := results.Tests[0]
		got := fmt.Sprintf("%v/%v %v", test["score"], test["max_score"], test["status"])
		if got != c.want || test["name"] == "" || !strings.Contains(fmt.Sprint(test["output"]), c.output) {
			t.Errorf("%s: got %.200v, want %s and %q", c.args, test, c.want, c.output)
		}
	}
}

func TestCheckPointsAnswersToGrade(t *testing.T) {
	for _, args := range []string{"", "-n 60", "-moves", "-moves -n 60 -first X"} {
		got := tictac(tictac("", "cases -answers "+args).stdout, "check")
		said := got.stdout + got.stderr
		if got.exit == exitOK || !strings.Contains(said, "solver's answers") || !strings.Contains(said, "tictac grade") ||
			strings.Contains(said, "Likely bug") {
			t.Errorf("cases %s: got %.300s", args, said)
		}
	}
	var numbered strings.Builder
	for i, board := range strings.Fields(tictac("", "boards -blank .").stdout)[:700] {
		fmt.Fprintf(&numbered, "%s,%d\n", board, i%9)
	}
	if got := tictac(numbered.String(), "check"); !strings.Contains(got.stdout, "65 missing") {
		t.Errorf("a list with numbers beside it: %.300s", got.stdout+got.stderr)
	}
}

func TestCasesAndGradeRefuseBadFlags(t *testing.T) {
	for args, want := range map[string]string{
		"cases -n 0":                  "at least 1",
		"cases -size 5x5":             "16 cells",
		"cases out.txt":               "reads no file",
		"grade -size 5x5":             "16 cells",
		"grade -cases a -n 5":         "one of -cases and -n",
		"grade -cases -":              "both come from standard input",
		"grade -cases absent.txt":     "absent.txt",
		"grade -json -gradescope":     "choose one",
		"grade -gradescope -points 0": "above 0",
	} {
		if got := tictac("", args); got.exit != exitError || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
