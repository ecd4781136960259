package solvers

import (
	"strconv"
	"strings"
	"testing"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// A class marks students on one set of cases.
type class struct {
	t      testing.TB
	rules  engine.Rules
	kind   cases.Kind
	boards []string
	marker *Marker
}

var ticTacToe = engine.Standard(3, 3, engine.O)

func newClass(t testing.TB, rules engine.Rules, kind cases.Kind, sample cases.Choice) *class {
	t.Helper()
	game, err := engine.NewGame(rules)
	if err != nil {
		t.Fatal(err)
	}
	solver := engine.NewSolver(game)
	var text strings.Builder
	if err := cases.Write(t.Context(), &text, solver, kind, sample, false); err != nil {
		t.Fatal(err)
	}
	c := &class{t: t, rules: rules, kind: kind, boards: strings.Fields(text.String())}
	var task Task
	for _, text := range c.boards {
		if board, _ := game.Parse(text); sample.N > 0 {
			task.Listed = append(task.Listed, board)
		}
	}
	if c.marker, err = NewMarker(solver, task); err != nil {
		t.Fatal(err)
	}
	return c
}

func (c *class) answers(s student) (answers []string) {
	ready := s.ready(c.rules.Rows, c.rules.Cols, c.rules.K)
	for _, board := range c.boards {
		if c.kind == cases.Moves {
			answers = append(answers, strconv.Itoa(ready.move(board)))
		} else {
			answers = append(answers, ready.verdict(board))
		}
	}
	return answers
}

func (c *class) mark(lines []string) Report {
	c.t.Helper()
	report, err := c.marker.Mark(c.t.Context(), "answers", []byte(strings.Join(lines, "\n")+"\n"))
	if err != nil {
		c.t.Fatal(err)
	}
	return report
}

func isColumn(line []int) bool       { return line[1]-line[0] == 3 }
func isAntidiagonal(line []int) bool { return line[1]-line[0] == 2 }
