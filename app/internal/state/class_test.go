package state

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"

	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/job"
	"tictac/app/internal/link"
)

const javaSolver = "public class TicSolver {\n  public String whoWins(String[] board) {\n    return \"DRAW\";\n  }\n}\n"

// outline names the listed files, with a star after the one whose report is open.
func outline[R Report](r Reports[R]) string {
	var names []string
	for _, entry := range r.Class.Listed {
		if r.Shown != nil && r.Shown.ID == entry.ID {
			entry.Name += "*"
		}
		names = append(names, entry.Name)
	}
	return strings.Join(names, "|")
}

func (h *testHost) add(files ...string) *testHost { return h.do(CheckFiles{h.upload(files...)}).work() }

func (h *testHost) wantClass(want string) Class[lists.Report] {
	h.t.Helper()
	if got := outline(h.ListReports()); got != want {
		h.t.Fatalf("the table has %s, want %s", got, want)
	}
	return h.ListReports().Class
}

// zipOf takes names and contents in turn.
func zipOf(t *testing.T, files ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: files[i]})
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, files[i+1])
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAddedFilesJoinTheClass(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	h.add("a", list).add("b", list[10:7000], "c", list).add("d", list).wantClass("a|b|c|d*")
	if class := h.add("b", list[10:7000]).wantClass("a|b*|c|d"); fmt.Sprint(class.Repeated) != "[b]" {
		t.Errorf("the same file again is told as %q", class.Repeated)
	}
	class := h.add("a", list, "b", list).wantClass("a|b|c|d|b (2)*")
	if fmt.Sprint(class.Repeated, class.Renamed) != "[a] [b (2)]" {
		t.Errorf("repeated %q, renamed %q", class.Repeated, class.Renamed)
	}
	if table := h.do(SaveClassTable{}).saved["tictac-class.csv"]; !strings.Contains(table, "\nb (2),correct,") {
		t.Errorf("the table is %s", table)
	}
	h.do(ClearCheck{}).wantClass("")
	if h.do(UndoClear{}).wantClass("a|b|c|d|b (2)*"); h.ticket != nil {
		t.Error("the class is checked again")
	}
}

func TestARemovedFileStaysOutUntilItIsAddedAgain(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	h.add("a", list, "b", list).add("a", list).wantClass("a*|b")
	h.do(RemoveFile{h.ListReports().Shown.ID}).wantClass("b*")
	h.add("a", list).wantClass("b|a*")
}

func TestTheTallyNarrowsTheTable(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	class := h.add("a", list, "b", list+list, "c.java", javaSolver, "d", list+list).wantClass("a*|b|c.java|d")
	if got := fmt.Sprint(class.Tally); got != "[{List repeated 2} {Source code, not its output 1}]" {
		t.Fatalf("the tally is %s", got)
	}
	h.do(ShowOnly{"List repeated"}).wantClass("b*|d")
	if table := h.do(SaveClassTable{}).saved["tictac-class.csv"]; strings.Count(table, "\n") != 5 {
		t.Errorf("the table is %s", table)
	}
}

func TestAPlatformsZipGivesEachStudentARow(t *testing.T) {
	list, h := rightList(t), open(t, "?view=check")
	class := h.add("submissions.zip", zipOf(t,
		"studenta_11_901_out.txt", list[:7000], "studenta_11_905_out-1.txt", list, "studenta_11_902_Main.java", javaSolver,
		"studentb_LATE_12_903_work.zip", zipOf(t, "src/Main.java", javaSolver, "out/list.txt", list[:7000]),
		"studentc_13_904_README.md", "Sorry.", "studentc_13_906_TicSolver.java", javaSolver,
		"studentd_14_907_report.pdf", "%PDF-1.4", "studente_15_908_work.zip", "PK",
	)).wantClass("studenta (11): out.txt*|studentb (12, late): out/list.txt|studentc (13): TicSolver.java|" +
		"studentd (14)|studente (15)")
	a, c := class.Entries[0], class.Entries[2]
	if !a.Report.Correct || len(a.Notes) != 1 || len(class.PassedOver) != 3 ||
		c.Program.Command() != "tictac mark -task ticsolver submissions.zip" {
		t.Errorf("%q, %q, passing over %q, and %s", a.Report.Summary, a.Notes, class.PassedOver, c.Program.Command())
	}
	table := strings.Split(h.do(SaveClassTable{}).saved["tictac-class.csv"], "\n")
	if !strings.HasSuffix(table[0], ",score,student") || !strings.HasSuffix(table[1], ",1,11") {
		t.Errorf("the table is %q", table)
	}
}

func TestFoldersAndPlainZips(t *testing.T) {
	list := rightList(t)
	for want, files := range map[string][]string{
		"me/out.txt*":         {"me/Main.java", javaSolver, "me/README", "Hello.", "me/out.txt", list},
		"Main.java*|out.txt":  {"Main.java", javaSolver, "out.txt", list},
		"run_1_2_out.txt*":    {"run_1_2_out.txt", list},
		"w/a/out*|w/b/M.java": {"w/a/M.java", javaSolver, "w/a/out", list, "w/b/M.java", javaSolver},
		"w/a*|w/b|w/c":        {"w/a", list, "w/b", "", "w/c", list},
		"z.zip/a.zip/out*|z.zip/b": {
			"z.zip", zipOf(t, "b", list, "a.zip", zipOf(t, "out", list, "M.java", javaSolver)),
		},
		"Student A (7): out*|Student B (8): out": {
			"w/Student A_7_assignsubmission_file/out", list, "w/Student B_8_assignsubmission_file/out", list,
		},
	} {
		open(t, "?view=check").add(files...).wantClass(want)
	}
}

func TestAZipThatIsRefusedLeavesTheClass(t *testing.T) {
	var many []string
	for i := range job.MaxFiles + 1 {
		many = append(many, fmt.Sprint(i), "")
	}
	for cause, archive := range map[string]string{
		"not a zip": "hello", "leads out": zipOf(t, "../a", ""), "no files": zipOf(t), "more than 5,000": zipOf(t, many...),
	} {
		class := open(t, "?view=check").add("a", "X........\n").add("b.zip", archive).wantClass("a|b.zip*")
		if got := class.Entries[1].Report.Error; !strings.Contains(got, cause) {
			t.Errorf("the error is %q, want %q", got, cause)
		}
	}
}

func TestSourceCodeIsRecognisedByEitherTask(t *testing.T) {
	const withBoards = "public class TicSolver {\n  String[] a = {\"XO.\", \"...\", \".OX\"};\n}\n"
	for _, text := range []string{javaSolver, withBoards} {
		h := open(t, "?view=check").paste(text)
		list, solver := h.ListReports().Shown, h.do(SetTask{link.SolverTask}).work().SolverReports().Shown
		const want = "tictac mark -task ticsolver TicSolver.java"
		if list.Program.Command() != want || solver.Program.Command() != want || list.Report.Result() != "unreadable" {
			t.Errorf("%q gives %q and %q", text, list.Report.Summary, solver.Report.Summary)
		}
	}
}

func TestASolversFolderGivesOneRow(t *testing.T) {
	h := open(t, "?view=check&task=solver&n=60")
	due := h.do(h.CasesDownload()).work().saved["cases.txt"]
	h.add("me/Driver.java", cases.Verdicts.Driver().Source, "me/README.md", "My solver says DRAW.\nIt is quick.\n",
		"me/TicSolver.java", javaSolver, "me/answers.txt", strings.ReplaceAll(due, "\n", ",DRAW\n"), "me/cases.txt", due)
	if got := outline(h.SolverReports()); got != "me/answers.txt*" {
		t.Errorf("the table has %s", got)
	}
}
