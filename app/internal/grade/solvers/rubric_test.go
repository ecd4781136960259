package solvers

import (
	"bytes"
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

func firstFreeCell(board string) int { return strings.Index(strings.ReplaceAll(board, "/", ""), ".") }

// blanksMakeALine returns at the first three equal cells, even if they are empty.
func blanksMakeALine(board string) string {
	s, b := student{}.ready(3, 3, 3), strings.ReplaceAll(board, "/", "")
	if strings.HasPrefix(b, "...") && !s.invalid([]byte(b)) && s.wins([]byte(b), 'O')+s.wins([]byte(b), 'X') > 0 {
		return "DRAW"
	}
	return ""
}

func TestScoresKeepTheirBounds(t *testing.T) {
	exams := map[cases.Kind]Exam{cases.Verdicts: examOn(t, cases.Verdicts), cases.Moves: examOn(t, cases.Moves)}
	want := func(name string, kind cases.Kind, run Run, least, most float64) {
		t.Helper()
		if r := markRun(t, exams[kind], run); r.Score < least || r.Score > most {
			t.Errorf("%s, %s: %v, want from %v to %v", name, kind, r.Score, least, most)
		}
	}
	byVerdict, byMove := exams[cases.Verdicts], exams[cases.Moves]
	for _, verdict := range verdicts {
		want(verdict.String(), cases.Verdicts, sit(byVerdict, func(string) engine.Verdict { return verdict }), 0, 0.25)
	}
	want("the first free cell", cases.Moves, sit(byMove, firstFreeCell), 0, 0.25)
	want("no search", cases.Verdicts, student{noSearch: true}.sit(byVerdict, cases.Verdicts), 0.4, 0.7)
	want("win, or else block", cases.Moves, student{depth: 2}.sit(byMove, cases.Moves), 0.4, 0.7)
	right := student{}.ready(3, 3, 3)
	want("blanks make a line", cases.Verdicts,
		sit(byVerdict, func(b string) string { return cmp.Or(blanksMakeALine(b), right.verdict(b)) }), 0.5, 0.9)

	dice := rand.New(rand.NewPCG(1, 2))
	for kind, exam := range exams {
		run := student{}.sit(exam, kind)
		want("right", kind, run, 1, 1)
		spoilt := func(count int) Run {
			answers := slices.Clone(run.Answers)
			for _, i := range dice.Perm(len(answers))[:count] {
				answers[i].Text = "None"
			}
			return Run{Answers: answers}
		}
		for range 10 {
			want("one wrong", kind, spoilt(1), 0.8, 0.9)
			want("1% wrong", kind, spoilt(len(run.Answers)/100), 0.7, 0.9)
		}
	}
}

func TestNoOneBoardOfASampleCostsMoreThanAFifth(t *testing.T) {
	for _, kind := range []cases.Kind{cases.Verdicts, cases.Moves} {
		c := sampleClass(t, kind)
		right := c.answers(perfect)
		for i := range right {
			answers := slices.Clone(right)
			answers[i] = "None"
			if r := c.mark(c.lines("%s,%s", answers)); r.Score < 0.8 || r.Score > 0.9 {
				t.Errorf("%s wrong on %s: %v", kind, c.boards[i], r.Score)
			}
		}
	}
}

func TestThePartsDivideTheCases(t *testing.T) {
	exam := examOn(t, cases.Verdicts)
	s, counts := student{}.ready(3, 3, 3), make([]int, 7)
	for _, call := range exam.Calls() {
		b := []byte(strings.ReplaceAll(call.Board, "/", ""))
		lead := bytes.Count(b, []byte("O")) - bytes.Count(b, []byte("X"))
		_, over := s.end(b, 'O')
		canWin := func(mark byte) bool {
			for i := range b {
				if b[i] == '.' && s.wins(slices.Concat(b[:i], []byte{mark}, b[i+1:]), mark) > 0 {
					return true
				}
			}
			return false
		}
		counts[slices.Index([]bool{
			lead < 0 || lead > 1, s.wins(b, 'O') > 0 && s.wins(b, 'X') > 0, s.invalid(b),
			over, canWin(s.turn(b)), canWin(other(s.turn(b))), true,
		}, true)]++
	}
	var got []int
	weight := 0.0
	for _, part := range markRun(t, exam, Run{}).Parts {
		got, weight = append(got, part.Cases), weight+part.Weight
	}
	if !slices.Equal(got, counts) || math.Abs(weight-100) > 1e-9 {
		t.Errorf("got %v worth %v, want %v", got, weight, counts)
	}
}
