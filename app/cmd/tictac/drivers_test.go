package main

import (
	"os"
	"os/exec"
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
			"4,520 of 4,520 moves right.", "The simplest board that fails"},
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
