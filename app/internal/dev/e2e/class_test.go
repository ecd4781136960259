package e2e

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"
)

const javaSolver = "public class TicSolver {\n  public String whoWins(String[] board) {\n    return \"DRAW\";\n  }\n}\n"

// canvasZip has a program for each student, and a list for all but every tenth. Half of the lists are right.
func canvasZip(t *testing.T, students int) file {
	right := rightList(t)
	lists := []string{right, wrongList(t), right, right + right, right, strings.ReplaceAll(wrongList(t), "XXX", "XX?")}
	var out strings.Builder
	archive := zip.NewWriter(&out)
	add := func(student int, name, content string) {
		w, err := archive.Create(fmt.Sprintf("student%03d_%d_%d_%s", student, 4000+student, 90000+student, name))
		if err == nil {
			_, err = io.WriteString(w, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for i := range students {
		add(i, "TicTac.java", "public class TicTac {\n  public static void main(String[] args) {}\n}\n")
		if i%10 != 9 {
			add(i, "out.txt", lists[i%len(lists)])
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file{"submissions.zip", out.String()}
}

func TestAClassFromAPlatformsZip(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.upload(hook("list-file"), canvasZip(t, 30))
	p.wantText(".class h2", "15 of 30 files correct")
	p.wantText(classRow(1)+" th", "student000 (4000): out.txt")
	p.wantText(classRow(1)+" .number", "100%")
	p.wantInView(classRow(15) + " th")
	p.wantText(hook("passed-over"), "Passed over: 27 other files")

	const sourceCode = `[data-testid="class-tally"] button:last-child`
	p.wantText(sourceCode, "3 Source code, not its output")
	p.click(sourceCode)
	p.wantCount(hook("class-row"), 3)
	p.click(hook("next-file"))
	p.wantTextWith(hook("report")+" h2", "student019 (4019): TicTac.java")
	p.wantText(hook("mark-command"), "tictac mark -task list submissions.zip")
	p.click(hook("remove-file"))
	p.wantTextWith(hook("report")+" h2", "student029")

	p.dropFile(file{"late.txt", wrongList(t)})
	p.wantCount(hook("class-row"), 30)
	p.wantText(hook("score"), "Score: 89.8%")
	p.wantTextWith(hook("rubric"), "764 of 765")
	p.dropFile(file{"late.txt", wrongList(t)})
	p.wantTextWith(hook("repeated"), "late.txt")
	p.dropFile(file{"late.txt", rightList(t)})
	p.wantTextWith(hook("renamed"), "late.txt (2)")
	p.wantText(hook("report")+" h2", "✓ Correct late.txt (2)")

	p.click(hook("clear-check"))
	p.wantCount(hook("class-row"), 0)
	p.click(hook("undo-clear"))
	p.wantText(".class h2", "16 of 31 files correct")
	_, table := p.download(hook("download"))
	if text := string(table); strings.Count(text, "\n") != 32 || !strings.Contains(text, ",1,4000\n") {
		t.Errorf("the class table is\n%s", table)
	}
}

func TestAClassOf300(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.upload(hook("list-file"), canvasZip(t, 300))
	p.wantText(".class h2", "150 of 300 files correct")
	p.click(classRow(299) + " button")
	p.wantTextWith(hook("report")+" h2", "student298")
	p.wantInView(hook("report-summary"))
}

func TestSourceCodeGetsItsCommand(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.pasteInto(hook("list-text"), javaSolver)
	p.wantText(hook("mark-command"), "tictac mark -task ticsolver TicSolver.java")
	p.wantInView(hook("mark-command"))
	p.screenshot("source")
	p.click(hook("task-solver"))
	p.upload(hook("list-file"), file{"boards.cpp", "#include <set>\nint main() {}\n"})
	p.wantText(hook("mark-command"), "tictac mark -task list boards.cpp")
	p.wantCount(hook("to-code"), 0)

	p.pasteInto(hook("list-text"), "def initial_state():\n    return []\n")
	p.wantText(hook("mark-command"), "tictac mark -task cs50 tictactoe.py")
	p.screenshot("source-python")
	p.click(hook("to-code"))
	p.wantText("h1", "Run your program")
	waitEqual(p, `new URLSearchParams(location.search).get("task")`, "cs50")
}

func TestEachTaskKeepsItsFirstPlayerAndTheTableItsCautions(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check&task=solver&n=60")
	_, cases := p.download(hook("download-cases"))
	p.click(hook("rules"))
	p.click(hook("first-X"))
	p.click(hook("task-list"))
	p.reload()
	p.click(hook("task-solver"))
	p.wantTextWith(hook("rules"), "X moves first")

	answers := strings.ReplaceAll(string(cases), "\n", ",DRAW\n")
	p.upload(hook("list-file"), file{"a.txt", answers}, file{"b.txt", answers})
	p.waitFor(hook("caution"))
	p.wantText(classRow(2)+" "+hook("row-caution"), p.text(hook("caution")))
	p.screenshot("cautions")
}
