package solvers

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
)

func TestCausesAreThoseThatTheAnswersShow(t *testing.T) {
	exams := map[cases.Kind]Exam{cases.Verdicts: examOn(t, cases.Verdicts), cases.Moves: examOn(t, cases.Moves)}
	for _, c := range []struct {
		kind         cases.Kind
		student      student
		causes, says string
	}{
		{cases.Verdicts, student{skipsCounts: true}, "counts-unchecked", "of the 13,637 boards"},
		{cases.Verdicts, student{skipsBoth: true}, "both-lines", "all 156 boards"},
		{cases.Verdicts, student{skipsLastMover: true}, "move-after-win", "all 412 boards"},
		{cases.Verdicts, student{rejectsDouble: true}, "double-win", "all 22 boards"},
		{cases.Verdicts, student{fullFirst: true}, "full-board-draw", "before it tests for a full board?"},
		{cases.Verdicts, student{skipsLine: isColumn}, "line-missed", "wins by the columns:"},
		{cases.Verdicts, student{skipsLine: isAntidiagonal}, "line-missed", "from the top right to the bottom left:"},
		{cases.Verdicts, student{noSearch: true}, "no-search", "all 4,520 boards"},
		{cases.Verdicts, student{xStarts: true}, "wrong-first-player", "Every answer is right if X starts."},
		{cases.Verdicts, student{noSearch: true, skipsBoth: true}, "both-lines + no-search", ""},
		{cases.Verdicts, student{rejectsDouble: true, fullFirst: true}, "double-win + full-board-draw", ""},
		{cases.Verdicts, student{depth: 2}, "", ""},
		{cases.Verdicts, student{bothMaximise: true}, "", ""},
		{cases.Verdicts, student{boundsInTable: true}, "", ""},
		{cases.Moves, student{xStarts: true}, "wrong-first-player", "on the 2,423 boards that such a game can reach"},
		{cases.Moves, student{depth: 1}, "", ""},
		{cases.Moves, student{sameSideAgain: true}, "", ""},
		{cases.Moves, student{rootPicksWorst: true}, "", ""},
		{cases.Moves, student{alphaAtRoot: true, tie: tieBreaks(1)["last"]}, "", ""},
	} {
		r := markRun(t, exams[c.kind], c.student.sit(exams[c.kind], c.kind))
		if r.Correct || r.Bug.Names() != c.causes || r.Bug != nil && !strings.Contains(r.Bug.Explanation, c.says) {
			t.Errorf("%s %+v: %s %+v", c.kind, c.student, r.Summary, r.Bug)
		}
		if saysFirst := c.causes == wrongFirstPlayer; saysFirst != (r.Caution != "") {
			t.Errorf("%s %+v has the caution %q", c.kind, c.student, r.Caution)
		}
	}
}

func TestNoiseAndAConstantRejectionHaveNoCause(t *testing.T) {
	exam, dice := examOn(t, cases.Verdicts), rand.New(rand.NewPCG(3, 4))
	right := student{}.ready(3, 3, 3)
	for _, oneIn := range []int{2, 10, 30, 100, 1000} {
		run := sit(exam, func(board string) string {
			if dice.IntN(oneIn) == 0 {
				return verdicts[dice.IntN(len(verdicts))].String()
			}
			return right.verdict(board)
		})
		if r := markRun(t, exam, run); r.Bug != nil {
			t.Errorf("one random answer in %d: %+v", oneIn, r.Bug)
		}
	}
	if r := markRun(t, exam, sit(exam, func(string) string { return "INVALID" })); r.Bug != nil || r.Caution != "" {
		t.Errorf("always INVALID: %+v %s", r.Bug, r.Caution)
	}
}

func TestASlowWinIsOnlyCounted(t *testing.T) {
	exam := examOn(t, cases.Moves)
	r := markRun(t, exam, student{}.sit(exam, cases.Moves))
	if !r.Correct || r.Score != 1 || r.Slow == 0 || r.Slowest == nil || r.Bug != nil || r.Headline() != "" {
		t.Error(textOf(r))
	}
}
