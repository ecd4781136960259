package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func withBug(source string) string {
	return regexp.MustCompile(`.*BUG IF REMOVED\n`).ReplaceAllString(source, "")
}

func shell(t *testing.T, script string) {
	t.Helper()
	if output, err := exec.Command("bash", "-c", script).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}

func TestDriversRunStudentsPrograms(t *testing.T) {
	for _, c := range []struct{ runtime, flags, driver, student, script, right, cause string }{
		{"javac", "", "Driver.java", "TicSolver.java", "javac Driver.java TicSolver.java && java Driver",
			"19,683 of 19,683 verdicts right.", "(move-after-win)"},
		{"python3", "-moves", "driver.py", "player.py", "python3 driver.py",
			"4,520 of 4,520 moves right.", "(line-missed)"},
	} {
		t.Run(c.driver, func(t *testing.T) {
			need(t, "bash", c.runtime)
			source, driver := contents(t, "testdata/"+c.student), tictac("", "cases -driver "+c.flags).stdout
			if lines := strings.Count(driver, "\n"); lines > 10 {
				t.Errorf("the driver has %d lines", lines)
			}
			for source, want := range map[string]string{source: "Correct: " + c.right, withBug(source): c.cause} {
				boards := tictac("", "cases "+c.flags).stdout
				inFolder(t, map[string]string{c.driver: driver, c.student: source, "cases.txt": boards})
				shell(t, c.script+" < cases.txt > answers.txt")
				if got := tictac("", "grade answers.txt"); !strings.Contains(got.stdout, want) {
					t.Errorf("got %+v, want %q", got, want)
				}
			}
		})
	}
}

func TestTheManualsAutograder(t *testing.T) {
	need(t, "bash", "javac", "timeout", "go")
	manual := contents(t, "../../docs/solvers.md")
	script := regexp.MustCompile("(?s)# run_autograder\n(.*?)```").FindStringSubmatch(manual)[1]
	program, right := filepath.Join(t.TempDir(), "tictac-linux-amd64"), contents(t, "testdata/TicSolver.java")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	crashing := strings.Replace(right, "int lead", `if (board[0].startsWith("O")) throw new Error(); int lead`, 1)
	for _, c := range []struct {
		source, output string
		score          float64
	}{
		{right, "Correct", 10},
		{withBug(right), "move-after-win", 9.15},
		{crashing, "missing", 4.1},
		{"public class TicSolver {", "printed nothing", 0},
	} {
		inFolder(t, map[string]string{"TicSolver.java": c.source})
		shell(t, "mkdir source submission results && mv TicSolver.java submission && cp '"+program+"' source")
		shell(t, strings.ReplaceAll(script, "/autograder", "."))
		var results gradescopeResults
		if err := json.Unmarshal([]byte(contents(t, "results/results.json")), &results); err != nil {
			t.Fatal(err)
		}
		if got := results.Tests[0]; got.Score != c.score || got.MaxScore != 10 || !strings.Contains(got.Output, c.output) {
			t.Errorf("got %v of %v, want %v with %q in: %.200s", got.Score, got.MaxScore, c.score, c.output, got.Output)
		}
	}
}
