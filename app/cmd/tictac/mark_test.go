package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func zipped(content files) string {
	var data strings.Builder
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(content)) {
		entry, _ := w.Create(name)
		entry.Write([]byte(content[name]))
	}
	w.Close()
	return data.String()
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func TestMarkingACanvasClass(t *testing.T) {
	needSandbox(t, "python3")
	right := contents(t, "testdata/lister.py")
	inFolder(t, files{
		"submissions.zip": zipped(files{
			"studenta_11_1_list.py": "print(", "studenta_11_2_list-1.py": right,
			"studentb_LATE_22_3_lab.zip": zipped(files{"lab/list.py": "print('\\x1b[2J' + 1)"}),
			"studentc_33_4_list.py":      "print([][0])",
			"studente_55_5_list.py":      right,
			"studentf_66_6_lab.zip":      zipped(files{"../list.py": right}),
			"README.txt":                 "",
		}),
		"grades.csv": "Student,ID,Section,Lab 1 (7),Lab 2 (8)\nPoints Possible,,,5,20\n" +
			"A,11,S,1,\nB,22,S,2,\nC,33,S,3,\nD,44,S,4,\nF,66,S,5,\n",
	})
	got := tictac("", "mark -task list -roster grades.csv -column Lab submissions.zip")
	if got.exit != exitError || got.stdout != "" || strings.Contains(got.stderr, "[1/") {
		t.Errorf("a vague column: %+v", got)
	}

	var stdout, stderr strings.Builder
	exit := run([]string{"mark", "-task", "list", "-roster", "grades.csv", "-column", "Lab 2", "-feedback", "out",
		"submissions.zip"}, nil, &stdout, &stderr)
	want := "Student,ID,Section,Lab 2 (8)\nPoints Possible,,,20\nA,11,S,20\nB,22,S,0\nC,33,S,0\nD,44,S,\nF,66,S,\n"
	if exit != exitError || stdout.String() != want {
		t.Errorf("got exit code %d and\n%s", exit, &stdout)
	}
	wantAll(t, stderr.String(), "README.txt names no student", "[5/5] ", "studentb (22, late): 0%",
		`studentf (66): lab.zip: the path "../list.py" leads out`, "studente (55) has no row in the roster, and earned 20",
		"Wholly right: 2 of 5 programs.", "2  The program ended with exit status 1")
	wantAll(t, tictac("", "mark -task list -json submissions.zip").stdout, `"student":"22","late":true,"prints":"Trace`)
	wantAll(t, contents(t, "out/studenta_11.txt"), "Correct", "list.py was uploaded 2 times")
	wantAll(t, contents(t, "out/studentb_22.txt"), "TypeError", `File "lab/list.py", line 1`)
}

func TestMarkingAMoodleClassInEachForm(t *testing.T) {
	needSandbox(t, "python3")
	class := files{
		"Student_11_assignsubmission_file/list.py":   contents(t, "testdata/lister.py"),
		"=Student_22_assignsubmission_file_/list.py": "print('\\x1b[2J', file=__import__('sys').stderr)",
	}
	inFolder(t, files{"class.zip": zipped(class),
		"sheet.csv": "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,A,,10.00\nParticipant 22,B,,10.00\n"})
	writeFiles(t, "unzipped", class)
	each, _ := filepath.Glob("unzipped/*")
	for _, paths := range []string{"class.zip", "unzipped", strings.Join(each, " ")} {
		got, summary := tictac("", "mark -task list -json "+paths), ""
		for _, r := range reportsOf(t, got) {
			summary += fmt.Sprint(r.Name, " ", r.Student, " ", r.Score, "; ")
		}
		if summary != "=Student 22 0; Student 11 1; " || got.exit != exitWrong {
			t.Errorf("%s: got %s and exit code %d", paths, summary, got.exit)
		}
	}
	wantAll(t, tictac("", "mark -task list -csv class.zip").stdout, "student,file,", "\n22,'=Student,wrong,")
	wantAll(t, tictac("", "mark -task list class.zip").stdout, `| \x1b[2J`, "The commonest failures")
	got := tictac("", "mark -task list -roster sheet.csv -points 5 class.zip")
	wantAll(t, got.stdout+got.stderr, "Participant 11,A,5,10.00\nParticipant 22,B,0,", "gives this assignment 10 points")

	// On Gradescope a student names the files, and must not get to be a class.
	var results gradescopeResults
	json.Unmarshal([]byte(tictac("", "mark -task list -gradescope unzipped").stdout), &results)
	if len(results.Tests) != 1 {
		t.Errorf("got %+v", results)
	}
}

func TestWhatMarkRefuses(t *testing.T) {
	inFolder(t, files{"A.java": "class TicSolver {}", "a.js": "", "bad.zip": "no zip",
		"out.zip": zipped(files{"../a_1_1_A.java": ""}),
		"two.zip": zipped(files{"a/A.java": "class TicSolver {}", "b/A.java": "class TicSolver { }"})})
	t.Setenv("PATH", "")
	for args, want := range map[string]string{
		"A.java":                                    "give -task",
		"-task chess A.java":                        "must be ticsolver, list, cs50 or moves",
		"-task ticsolver":                           "give a student's file",
		"-task cs50 -first O A.java":                "X always moves first",
		"-task ticsolver -timeout 2 A.java":         "have a unit",
		"-task ticsolver -column Lab A.java":        "-column needs -roster",
		"-task ticsolver -json -roster a.js A.java": "choose one of",
		"-task ticsolver -roster a.js A.java":       "a.js: this is neither",
		"-task ticsolver A.java":                    "A.java: a Java program needs javac, which is not on PATH",
		"-task cs50 A.java":                         "takes a Python file",
		"-task list absent.py":                      "absent.py: no such file",
		"-task list bad.zip":                        "bad.zip: it is not a zip",
		"-task list out.zip":                        "leads out of the zip",
		"-task ticsolver two.zip":                   "both a/A.java and b/A.java have a class TicSolver",
	} {
		if got := tictac("", "mark -unconfined "+args); got.exit != exitError || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) != 5 {
		t.Errorf("the folder now has %v", left)
	}
}
