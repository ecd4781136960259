package solvers

import (
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
)

// BenchmarkMark marks every case of 3x3 from a file.
func BenchmarkMark(b *testing.B) {
	last := tieBreaks(1)["last"]
	for _, run := range []struct {
		name    string
		kind    cases.Kind
		student student
	}{
		{"move-after-win", cases.Verdicts, student{skipsLastMover: true}},
		{"wrong-first-player", cases.Verdicts, student{xStarts: true, fullFirst: true}},
		{"shallow-verdicts", cases.Verdicts, student{depth: 2}},
		{"shallow-moves", cases.Moves, student{depth: 4, hurries: true, tie: last}},
		{"bounds-moves", cases.Moves, student{alphaAtRoot: true, tie: last}},
	} {
		b.Run(run.name, func(b *testing.B) {
			c := newClass(b, ticTacToe, run.kind, cases.Choice{})
			data := []byte(strings.Join(c.lines("%s,%s", c.answers(run.student)), "\n"))
			for b.Loop() {
				if r, err := c.marker.Mark(b.Context(), run.name, data); err != nil || r.Smallest == nil {
					b.Fatal(r.Summary, err)
				}
			}
		})
	}
}

// BenchmarkExam marks one student's run, once the truth is prepared.
func BenchmarkExam(b *testing.B) {
	exam := examOn(b, cases.Verdicts)
	run := sit(exam, student{depth: 2}.ready(3, 3, 3).verdict)
	for b.Loop() {
		markRun(b, exam, run)
	}
}
