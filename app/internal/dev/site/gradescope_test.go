package site

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// autograde unpacks a zip as Gradescope does, runs its script on a submission, and returns the results.
func autograde(t *testing.T, archive []byte, submission Files) string {
	t.Helper()
	folder := t.TempDir()
	reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	os.Mkdir(folder+"/submission", 0o755)
	if err := errors.Join(os.CopyFS(folder+"/source", reader), submission.Write(folder+"/submission")); err != nil {
		t.Fatal(err)
	}
	script, _ := os.ReadFile(folder + "/source/run_autograder")
	cmd := exec.Command("bash", "-c", strings.Replace(string(script), "/autograder", folder, 1))
	// These are the tools that setup.sh installs.
	cmd.Env = []string{"PATH=/usr/bin:/bin"}
	output, err := cmd.CombinedOutput()
	data, _ := os.ReadFile(folder + "/results/results.json")
	var results struct {
		Output string
		Tests  []struct {
			Score  float64
			Most   float64 `json:"max_score"`
			Output string
		}
	}
	if err := errors.Join(err, json.Unmarshal(data, &results)); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return fmt.Sprintf("%+v", results)
}

func TestTheGradescopeZips(t *testing.T) {
	for _, tool := range []string{"/usr/bin/javac", "/usr/bin/python3"} {
		if _, err := os.Stat(tool); err != nil || runtime.GOOS != "linux" {
			t.Skipf("this needs Linux with %s", tool)
		}
	}
	built := filepath.Join(t.TempDir(), "tictac")
	if output, err := exec.Command("go", "build", "-o", built, "tictac/app/cmd/tictac").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	zipsAround := func(script string) Files {
		zips, err := GradescopeZips([]byte("#!/bin/sh\n"+script), nil)
		if err != nil || len(zips) != 4 {
			t.Fatal(len(zips), err)
		}
		return zips
	}
	student := func(name string) Files {
		source, err := os.ReadFile("../../../cmd/tictac/testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return Files{name: source}
	}
	tictac := "exec " + built + ` "$@"`
	want := func(got string, parts ...string) {
		t.Helper()
		for _, part := range parts {
			if !strings.Contains(got, part) {
				t.Errorf("%q is not in %.600s", part, got)
			}
		}
	}

	zips := zipsAround(tictac)
	for task, name := range map[string]string{
		"ticsolver": "TicSolver.java", "list": "lister.py", "cs50": "tictactoe.py", "moves": "player.py",
	} {
		want(autograde(t, zips["gradescope-"+task+".zip"], student(name)), "{Score:10 Most:10 ")
	}
	const list = "gradescope-list.zip"
	want(autograde(t, zips[list], nil), "{Score:0 Most:10 ", "No file was handed in")
	want(autograde(t, zipsAround("exit 2")[list], nil), "this is not your mark")

	if os.Geteuid() == 0 {
		withoutLandlock := zipsAround(`case "$*" in *-unconfined*) ;; *) exit 2 ;; esac; ` + tictac)[list]
		want(autograde(t, withoutLandlock, student("lister.py")), "{Score:10 Most:10 ")
		asksTheMarker := Files{"a.py": []byte("import os; os.execv(f'/proc/{os.getppid()}/exe', ['tictac', 'boards'])")}
		want(autograde(t, withoutLandlock, asksTheMarker), "{Score:0 Most:10 ", "PermissionError")
	}
}
