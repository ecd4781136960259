package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"tictac/app/internal/grade/example"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

const solverLink = "?view=check&task=solver"

func ticSolver(t *testing.T) *engine.Solver {
	t.Helper()
	game, err := engine.NewGame(engine.Standard(3, 3, engine.O))
	if err != nil {
		t.Fatal(err)
	}
	return engine.NewSolver(game)
}

func faultyAnswers(t *testing.T, kind cases.Kind) string {
	t.Helper()
	answers, err := example.Answers(t.Context(), ticSolver(t), kind)
	if err != nil {
		t.Fatal(err)
	}
	return string(answers)
}

// casesText is what the command line prints.
func casesText(t *testing.T, kind cases.Kind, choice cases.Choice, answers bool) string {
	t.Helper()
	var text strings.Builder
	if err := cases.Write(t.Context(), &text, ticSolver(t), kind, choice, answers); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func (p *tab) reviewCheck(name string) {
	p.t.Helper()
	p.lookNarrowAndWide(name, 360, 720)
}

func TestMarkingVerdicts(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.resize(1280, 720)
	p.click(hook("task-solver"))
	p.wantTextWith(hook("rules"), "O moves first")
	p.upload(hook("list-file"), file{"answers.txt", faultyAnswers(t, cases.Verdicts)})
	wantReport := func() {
		t.Helper()
		p.wantText(hook("report-summary"), "19,271 of 19,683 verdicts right; 412 wrong.")
		p.wantAttribute(hook("report"), "data-result", "wrong")
	}
	wantReport()
	p.wantInView(hook("smallest"))
	p.wantText(hook("got"), "FIRST")
	p.wantText(hook("want"), "INVALID")
	p.wantTextWith(hook("bug"), "accepts all 412 boards")
	p.wantText(hook("score"), "Score: 82.8%")
	p.wantTextWith(hook("rubric"), "0 of 412")
	p.wantText(hook("said-against-true")+" .astray", "✗ 316")
	p.wantCount(hook("more-boards")+" li", 12)
	p.reviewCheck("solver-verdicts")

	p.click(hook("open-board"))
	p.wantVerdict("..O.OXOXX", "INVALID")
	p.back()
	wantReport()
	p.click(hook("view-gallery"))
	p.goToCheck()
	wantReport()
	p.reload()
	p.wantAttribute(hook("task-solver"), "aria-pressed", "true")
	p.wantCount(hook("report"), 0)
}

func TestSteppingThroughTheGameThatASampleLoses(t *testing.T) {
	t.Parallel()
	p := open(t, solverLink)
	p.choose(hook("answers-menu"), "moves")
	p.click(hook("try-sample"))
	p.wantCount(hook("bug"), 0)
	p.wantTextWith(hook("tree"), "Yours")
	p.wantTextWith(hook("tree"), "O wins")
	p.wantAttribute(hook("lost-game"), "data-board", "O../.../...")
	p.click(hook("next-move"))
	p.wantTextWith(hook("lost-game"), "Your program's mistake")
	p.reviewCheck("solver-moves")
	p.press(strings.Repeat(kb.Enter, 6))
	p.wantAttribute(hook("lost-game"), "data-board", "OXX/OOO/X..")
	p.wantTextWith(hook("lost-game"), "Your program has lost.")
	p.wantInView(hook("lost-game") + " .beside")
	p.click(hook("previous-move"))
	p.click(hook("lost-game") + " a")
	p.wantVerdict("OXXOO.X..", "FIRST")
	p.back()
	p.wantTextWith(hook("lost-game"), "Move 6 of 7")
	p.click(hook("task-list"))
	p.wantTextWith(hook("report-summary"), "850 boards")
	p.reviewCheck("list-sample")
}

func TestDownloadingCasesAndDrivers(t *testing.T) {
	t.Parallel()
	p, sample := open(t, solverLink), cases.Choice{N: 60, Seed: "week 3"}
	wantDownload := func(button, wantName, want string) {
		t.Helper()
		if name, got := p.download(hook(button)); name != wantName || string(got) != want {
			t.Errorf("got %d bytes as %s, want %d as %s", len(got), name, len(want), wantName)
		}
	}
	wantDownload("download-cases", "cases.txt", casesText(t, cases.Verdicts, cases.Choice{}, false))
	p.click(hook("driver"))
	p.wantTextWith(hook("driver-source"), "whoWins")
	wantDownload("download-driver", "Driver.java", cases.Verdicts.Driver().Source)

	p.choose(hook("answers-menu"), "moves")
	p.wantTextWith(hook("driver-source"), "best_move")
	p.choose(hook("n-menu"), "60")
	p.typeInto(hook("sample-seed"), sample.Seed+kb.Enter)
	p.reviewCheck("solver-cases")
	p.reload()
	wantDownload("download-cases", "cases.txt", casesText(t, cases.Moves, sample, false))
	p.pasteInto(hook("list-text"), casesText(t, cases.Moves, sample, true))
	p.wantText(hook("report-summary"), "60 of 60 moves right.")
	p.choose(hook("n-menu"), "0")
	p.wantText(hook("report-summary"), "60 of 4,520 moves right; 4,460 missing.")
	p.wantTextWith(hook("caution"), "If they are a sample")
}

func TestMarkingAClassOfSolvers(t *testing.T) {
	t.Parallel()
	p, right := open(t, solverLink), casesText(t, cases.Verdicts, cases.Choice{}, true)
	p.upload(hook("list-file"),
		file{"ann.txt", right},
		file{"bob.txt", faultyAnswers(t, cases.Verdicts)},
		file{"=cat.txt", right[:strings.Index(right, "O../.../...")] + "O../.../...,<b>main</b>\n"},
		file{"dan.txt", strings.Replace(right, ",DRAW", ",FIRST", 5)},
		file{"eve.txt", ""})
	p.wantText(".class h2", "1 of 5 files correct")
	p.wantTextWith(classRow(2), "Accepts a move after a win")
	p.wantTextWith(classRow(3), "13,121 missing")
	p.wantTextWith(classRow(5), "the file is empty")
	p.click(classRow(3) + " button")
	p.wantTextWith(hook("findings-unreadable"), "<b>main</b>")
	p.click(classRow(4) + " button")
	p.wantTextWith(hook("rubric"), "673 of 678")
	p.wantCount(hook("bug"), 0)
	p.reviewCheck("solver-class")
	_, table := p.download(hook("download"))
	for _, want := range []string{
		"\uFEFFfile,result,kind", "\nbob.txt,wrong,verdicts,19683,19271,412,", "\n'=cat.txt,wrong",
	} {
		if !strings.Contains(string(table), want) {
			t.Errorf("the class table lacks %q:\n%s", want, table)
		}
	}
}

func TestOnlyTheChosenKindOfAnswerIsMarked(t *testing.T) {
	t.Parallel()
	p := open(t, solverLink)
	p.upload(hook("list-file"), file{"moves.txt", casesText(t, cases.Moves, cases.Choice{}, true)})
	p.wantTextWith(hook("report"), "set Answers to Moves")
	p.wantAttribute(hook("report"), "data-result", "wrong")
	p.choose(hook("answers-menu"), "moves")
	p.wantText(hook("report-summary"), "4,520 of 4,520 moves right.")
	p.wantText(hook("score"), "Score: 100%")
}

func TestAnswersGivenAsAListLeadToTheOtherTask(t *testing.T) {
	t.Parallel()
	p := open(t, "?view=check")
	p.upload(hook("list-file"), file{"answers.txt", faultyAnswers(t, cases.Verdicts)})
	p.wantTextWith(hook("report-summary"), "looks like a solver's answers")
	p.wantCount(hook("bug"), 0)
	p.click(hook("switch-task"))
	p.wantTextWith(hook("report-summary"), "412 wrong")
	p.wantInView(hook("report-summary"))
}
