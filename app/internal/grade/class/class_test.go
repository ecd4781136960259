package class

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// zipOf takes names and contents in turn.
func zipOf(t *testing.T, pairs ...string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for i := 0; i < len(pairs); i += 2 {
		entry, err := w.Create(pairs[i])
		if err != nil {
			t.Fatal(err)
		}
		entry.Write([]byte(pairs[i+1]))
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// describe has a line for each student of an archive, and one for the other files.
func describe(archive string) string {
	files, err := Zip(strings.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err.Error()
	}
	var lines []string
	submissions, rest := Split(files)
	for _, s := range submissions {
		line := fmt.Sprint(s.Student)
		work, err := s.Unpack(func(path string) bool { return strings.HasSuffix(path, ".java") })
		for _, file := range work.Files {
			line += fmt.Sprintf(" %s=%s", file.Path, file.Data)
		}
		for _, text := range append(work.Others, work.Notes...) {
			line += " (" + text + ")"
		}
		if err != nil {
			line += " " + err.Error()
		}
		lines = append(lines, line)
	}
	for _, file := range rest {
		lines = append(lines, "rest "+file.Path)
	}
	return strings.Join(lines, "\n")
}

func TestZips(t *testing.T) {
	big := strings.Repeat(" ", MaxBytes+1)
	for name, c := range map[string]struct{ archive, want string }{
		"Canvas": {zipOf(t,
			"studentb_LATE_22_901_TicSolver-1.java", "b",
			"studenta_11_1000_TicSolver-2.java", "new",
			"studenta_11_999_TicSolver.java", "old",
			"studenta_11_998_my_2_3_notes.pdf", "",
			"student_c_33_text.html", "",
			"anon_x7Yz_5_A.java", "d",
			"__MACOSX/._studenta_11_999_TicSolver.java", "", ".DS_Store", "", "README.txt", ""),
			"{anon x7Yz false} A.java=d\n{student_c 33 false} (text.html)\n" +
				"{studenta 11 false} TicSolver.java=new (my_2_3_notes.pdf) " +
				"(TicSolver.java was uploaded 2 times, and the last upload is used.)\n" +
				"{studentb 22 true} TicSolver.java=b\nrest README.txt"},
		"Moodle": {zipOf(t,
			"Student A_11_assignsubmission_file_/", "",
			"Student A_11_assignsubmission_file_/src/A.java", "a",
			"Student A_11_assignsubmission_onlinetext_/onlinetext.html", "",
			"Lab/Étudiant B_22_assignsubmission_file/studenta_11_5_B.java", "b",
			"Student A_33_assignsubmission_file_my_C.java", "c"),
			"{Student A 11 false} src/A.java=a (onlinetext.html)\n{Student A 33 false} my_C.java=c\n" +
				"{Étudiant B 22 false} studenta_11_5_B.java=b"},
		"a student's own zip": {zipOf(t,
			"a_1_1_lab.zip", zipOf(t, "Old.java", ""),
			"a_1_2_lab-1.zip", zipOf(t, `lab\`, "", `lab\A.java`, "a", "./B.java", "b", "__MACOSX/A.java", "", "in.zip", ""),
			"b_2_3_lab.ZIP", zipOf(t, "../A.java", ""),
			"c_3_4_lab.zip", "no zip"),
			"{a 1 false} lab/A.java=a B.java=b (in.zip) (lab.zip was uploaded 2 times, and the last upload is used.)\n" +
				"{b 2 false} lab.ZIP: the path \"../A.java\" leads out of the zip\n" +
				"{c 3 false} lab.zip: it is not a zip, or it was cut short"},
		"too large": {zipOf(t, "a_1_1_A.java", big, "b_2_2_B.java", "b", "b_2_3_film.mp4", big),
			"{a 1 false} A.java takes it past 64 MiB, the most for one student\n{b 2 false} B.java=b (film.mp4)"},
		"a name that would climb out": {zipOf(t, "a_1_1_../A.java", "", "a_1_2_B.java", "b"),
			"{a 1 false} B.java=b\nrest a_1_1_../A.java"},
		"no class": {zipOf(t, "A.java", "", "B.java", "", "IMG_2024_01_x.png", ""),
			"rest A.java\nrest B.java\nrest IMG_2024_01_x.png"},
		"cut short": {zipOf(t, "A.java", "a")[:40], "it is not a zip, or it was cut short"},
		"damaged": {strings.Replace(zipOf(t, "a_1_1_A.java", "QQ"), "A.java", "A.java\xff", 1)[1:],
			"{a 1 false} A.java cannot be read: it is damaged, or needs a password"},
	} {
		if got := describe(c.archive); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
}

func TestAPathThatLeadsOutRefusesTheZip(t *testing.T) {
	for _, name := range []string{"../A.java", "/tmp/A.java", `..\A.java`, "a/../../A.java", `C:\A.java`} {
		if got := describe(zipOf(t, "a_1_1_A.java", "", name, "")); !strings.HasSuffix(got, "leads out of the zip") {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestTooManyFiles(t *testing.T) {
	var s Submission
	for i := range MaxFiles + 1 {
		s.Files = append(s.Files, File{Path: fmt.Sprint(i)})
	}
	if _, err := s.Unpack(func(string) bool { return true }); err == nil || !strings.Contains(err.Error(), "1,001") {
		t.Error(err)
	}
}

func TestAFolderLeavesOutLinksAndClutter(t *testing.T) {
	files, err := Folder(fstest.MapFS{
		"src/A.java": {Data: []byte("a")}, ".git/B.java": {}, "src/._A.java": {},
		"Link.java": {Mode: fs.ModeSymlink, Data: []byte("src/A.java")},
	})
	if err != nil {
		t.Fatal(err)
	}
	work, err := Submission{Files: files}.Unpack(func(string) bool { return true })
	if got := fmt.Sprintf("%s", work.Files); err != nil || got != "[{src/A.java a}]" {
		t.Error(got, err)
	}
}
