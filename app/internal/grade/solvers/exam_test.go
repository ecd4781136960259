package solvers

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

func examOn(t testing.TB, kind cases.Kind) Exam {
	t.Helper()
	game, err := engine.NewGame(ticTacToe)
	if err != nil {
		t.Fatal(err)
	}
	exam, err := NewExam(t.Context(), engine.NewSolver(game), kind)
	if err != nil {
		t.Fatal(err)
	}
	return exam
}

// sit puts every call to a program.
func sit[A any](exam Exam, program func(board string) A) (run Run) {
	for _, call := range exam.Calls() {
		run.Answers = append(run.Answers, Answer{Outcome: Returned, Text: fmt.Sprint(program(call.Board))})
	}
	return run
}

func (s student) sit(exam Exam, kind cases.Kind) Run {
	if s.tie == nil {
		s.tie = tieBreaks(1)["first"]
	}
	if kind == cases.Moves {
		return sit(exam, s.ready(3, 3, 3).move)
	}
	return sit(exam, s.ready(3, 3, 3).verdict)
}

func markRun(t testing.TB, exam Exam, run Run) Report {
	t.Helper()
	r, err := exam.Mark(t.Context(), "program", run)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func textOf(r Report) string {
	var text strings.Builder
	r.WriteText(&text)
	return text.String()
}

func TestCallsStartNearestTheEndOfTheGame(t *testing.T) {
	calls := examOn(t, cases.Moves).Calls()
	sizes := make([]int, 3000)
	for i := range sizes {
		sizes[i] = treeSize(calls[i].Board)
	}
	if len(calls) != 4520 || !slices.IsSorted(sizes) || calls[len(calls)-1].Board != ".../.../..." {
		t.Errorf("%d calls, from %v to %v", len(calls), calls[0], calls[len(calls)-1])
	}
}

func TestTheSmallestFailureHasItsTreeWithTrueValues(t *testing.T) {
	exam, truth := examOn(t, cases.Moves), student{}.ready(3, 3, 3)
	r := markRun(t, exam, student{depth: 1}.sit(exam, cases.Moves))
	var count func(n Node) int
	count = func(n Node) int {
		if n.Verdict != truth.verdict(n.Board) {
			t.Errorf("%s is not %s", n.Board, n.Verdict)
		}
		nodes := 1
		for _, child := range n.Children {
			nodes += count(child)
		}
		return nodes
	}
	f := r.Smallest
	if nodes := count(*f.Tree); nodes != treeSize(f.Board) || nodes != int(f.Nodes) || nodes > 5 {
		t.Errorf("%s has a tree of %d boards", f.Board, nodes)
	}
	if text := textOf(r); !strings.Contains(text, "<- your move") || !strings.Contains(text, "<- best") {
		t.Error(text)
	}
}

func TestACallThatBreaksCostsItsBoardOnly(t *testing.T) {
	exam := examOn(t, cases.Verdicts)
	for outcome, said := range map[Outcome]string{
		Raised: "raised an exception", Exited: "exited", TimedOut: "ran out of time",
	} {
		run := student{}.sit(exam, cases.Verdicts)
		run.Answers[len(run.Answers)-1] = Answer{Outcome: outcome, Text: "why\x1b"}
		r := markRun(t, exam, run)
		if r.Wrong != 1 || r.Score < 0.8 || r.Score > 0.9 || r.Smallest.Board != ".../.../..." ||
			r.Problem != "On .../.../..., the program "+said+`: why\x1b` || r.Headline() != words.Capital(said) ||
			len(r.Smallest.Tree.Children) != 9 || strings.Contains(textOf(r), "\x1b") {
			t.Errorf("%s: %s", r.Headline(), textOf(r))
		}
	}
}

func TestARunThatIsCutShortKeepsItsCreditAndGetsNoCause(t *testing.T) {
	exam := examOn(t, cases.Verdicts)
	run := student{skipsBoth: true}.sit(exam, cases.Verdicts)
	run.Answers = run.Answers[:19000]
	if r := markRun(t, exam, run); r.Missing != 683 || r.Bug != nil || r.Score < 0.5 || r.Smallest == nil {
		t.Error(textOf(r))
	}
	r := markRun(t, exam, Run{Problem: "TicSolver.java:3: error\n\t';' expected"})
	if r.Score != 0 || r.Result() != "wrong" || r.Headline() != "Is missing, or does not compile or start" ||
		!strings.Contains(textOf(r), "';' expected") {
		t.Error(textOf(r))
	}
}

func TestOneExamMarksAClassAtOnce(t *testing.T) {
	exam := examOn(t, cases.Moves)
	run := student{depth: 2}.sit(exam, cases.Moves)
	texts := make([]string, 4)
	var class sync.WaitGroup
	for i := range texts {
		class.Go(func() {
			r, _ := exam.Mark(t.Context(), "program", run)
			texts[i] = textOf(r)
		})
	}
	class.Wait()
	if len(slices.Compact(texts)) != 1 || !strings.Contains(texts[0], "Wrong") {
		t.Error(texts)
	}
}

func TestAVerdictThatIsSpeltOtherwiseGetsANote(t *testing.T) {
	exam := examOn(t, cases.Verdicts)
	for answer, notes := range map[string]int{"INVALID": 0, "Invalid": 1, "INVALID, 3": 1} {
		r := markRun(t, exam, sit(exam, func(string) string { return answer }))
		if r.Right != 14205 || len(r.Notes) != notes {
			t.Errorf("%s: %s %q", answer, r.Summary, r.Notes)
		}
	}
}

func TestTwoColumnsOfVerdictsNeedHeadings(t *testing.T) {
	_, err := surveyFile([]byte(".../.../...,DRAW,FIRST\n.../.../..X,INVALID,FIRST\n"), ticTacToe)
	if err == nil || !strings.Contains(err.Error(), "line 1 has more than one verdict") {
		t.Errorf("got %v", err)
	}
}
