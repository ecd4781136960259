package submission

import (
	"strings"
	"testing"
	"time"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

func TestAProgramThatOftenHangsStillGetsTheBoardsThatItCanAnswer(t *testing.T) {
	game, _ := engine.NewGame(engine.Standard(3, 3, engine.O))
	verdicts, _ := solvers.NewExam(t.Context(), engine.NewSolver(game), cases.Verdicts)
	cs50, _ := solvers.NewCS50(t.Context())
	for name, c := range map[string]struct {
		exam       solvers.Exam
		hangs      func(solvers.Call) bool
		mostLosses int
	}{
		"everywhere":     {verdicts, func(solvers.Call) bool { return true }, 60},
		"out of turn":    {verdicts, func(c solvers.Call) bool { n := tallyOf(c); return uint(n.o-n.x) > 1 }, 120},
		"on full boards": {verdicts, func(c solvers.Call) bool { return !strings.Contains(c.Board, ".") }, 80},
		"on one row":     {verdicts, func(c solvers.Call) bool { return strings.HasPrefix(c.Board, "OOO/X") }, 243},
		"winner, player": {cs50, func(c solvers.Call) bool { return strings.HasSuffix(c.Function, "er") }, 120},
	} {
		a, losses := newAgenda(c.exam.Calls()), 0
		for len(a.pending) > 0 {
			if c.hangs(a.calls[a.pending[0]]) {
				losses++
				a.lose(solvers.Answer{Outcome: solvers.TimedOut})
			} else {
				a.answer(solvers.Answer{Outcome: solvers.Returned})
			}
		}
		for i, call := range a.calls {
			if c.hangs(call) == (a.answers[i].Outcome == solvers.Returned) {
				t.Fatalf("%s: %v has %+v", name, call, a.answers[i])
			}
		}
		if losses > c.mostLosses {
			t.Errorf("%s: it is left to hang %d times", name, losses)
		}
	}
}

func TestTheLimitForABoard(t *testing.T) {
	for _, c := range []struct {
		set     time.Duration
		board   string
		hurried bool
		want    string
	}{
		{0, "O../.../...", true, "1m"},
		{0, "OX./.../...", true, "10s"},
		{0, "OXO/.../...", false, "10s"},
		{0, "OXO/.../...", true, "250ms"},
		{2 * time.Second, ".../.../...", false, "2s"},
		{time.Millisecond, "OXO/.../...", true, "1ms"},
	} {
		if got := duration(Limits{Board: c.set}.call(solvers.Call{Board: c.board}, c.hurried)); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
