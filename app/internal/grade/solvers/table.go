package solvers

import (
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

var verdicts = [...]engine.Verdict{engine.First, engine.Second, engine.Draw, engine.Invalid}

// Table counts answers by what is true, in rows, and what was said, in columns.
type Table struct {
	Corner  string   `json:"corner"`
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
}

// Row is the answers on boards with one true outcome. Right marks the columns that are right.
type Row struct {
	Name   string `json:"name"`
	Counts []int  `json:"counts"`
	Right  []bool `json:"right"`
}

// showTable counts the verdicts or the moves that were given, if any were.
func (m *marking) showTable(report *Report) error {
	t := verdictTable()
	if m.kind == cases.Moves {
		t = moveTable()
	}
	for i, r := range m.replies {
		if r.mark == unanswered || r.mark == noAnswer {
			continue
		}
		row, column, err := m.place(m.questions[i], r)
		if err != nil {
			return err
		}
		t.Rows[row].Counts[column]++
		report.Table = t
	}
	return nil
}

func verdictTable() *Table {
	t := &Table{Corner: "True verdict"}
	for i, verdict := range verdicts {
		row := Row{verdict.String(), make([]int, len(verdicts)), make([]bool, len(verdicts))}
		row.Right[i] = true
		t.Columns, t.Rows = append(t.Columns, "Said "+row.Name), append(t.Rows, row)
	}
	return t
}

// The columns of the table of moves.
const (
	wins = iota
	winsLater
	draws
	loses
	isIllegal
)

func moveTable() *Table {
	t := &Table{Corner: "Best play", Columns: []string{"Move wins", "Wins later", "Draws", "Loses", "Illegal"}}
	for i, name := range [...]string{"Wins", "Draws", "Loses"} {
		row := Row{name, make([]int, len(t.Columns)), make([]bool, len(t.Columns))}
		row.Right[winsLater+i], row.Right[wins] = true, i == 0
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (m *marking) place(q question, r reply) (row, column int, err error) {
	if m.kind == cases.Verdicts {
		return slices.Index(verdicts[:], q.verdict), slices.Index(verdicts[:], r.verdict), nil
	}
	mover := m.mover(q.board)
	rank := func(v engine.Verdict) int { return int(explain.Win - explain.ProspectOf(m.rules, mover, v)) }
	switch r.mark {
	case illegalMove:
		return rank(q.verdict), isIllegal, nil
	case slowWin:
		return rank(q.verdict), winsLater, nil
	}
	after, err := explain.Value(m.ctx, m.solver, q.board.With(r.cell(m.style.base, m.rules), mover))
	return rank(q.verdict), [...]int{wins, draws, loses}[rank(after.Verdict)], err
}
