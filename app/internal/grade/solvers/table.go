package solvers

import (
	"fmt"
	"slices"

	"tictac/app/internal/explain"
	"tictac/app/internal/words"
	"tictac/engine"
)

var verdicts = [...]engine.Verdict{engine.First, engine.Second, engine.Draw, engine.Invalid}

func (k *marking) table() *Table {
	t, place := verdictTable(), func(m marked) (row, column int) {
		return slices.Index(verdicts[:], m.truth), slices.Index(verdicts[:], m.verdict)
	}
	if k.style.form != verdictWord {
		t, place = moveTable(), k.placeMove
	}
	for _, m := range k.marked {
		row, column := place(m)
		t.Rows[row].Counts[column]++
	}
	return t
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

func (k *marking) placeMove(m marked) (row, column int) {
	rank := func(verdict engine.Verdict) int {
		return int(explain.Win - explain.ProspectOf(k.rules, k.mover(m.board.unpack()), verdict))
	}
	switch m.outcome {
	case illegalMove:
		return rank(m.truth), isIllegal
	case slowWin:
		return rank(m.truth), winsLater
	}
	return rank(m.truth), [...]int{wins, draws, loses}[rank(m.after)]
}

// patterns shows where the wrong answers lie, which helps when no bug fits.
func (k *marking) patterns() []Pattern {
	byMarks := make([]Part, k.rules.Size()+1)
	for marks := range byMarks {
		byMarks[marks].Name = words.Count(marks, "mark")
	}
	var byVerdict []Part
	for _, verdict := range verdicts {
		byVerdict = append(byVerdict, Part{Name: verdict.String()})
	}
	const gameOver = 2
	byTurn := []Part{
		{Name: fmt.Sprint(k.rules.First, " to move")}, {Name: fmt.Sprint(k.rules.First.Other(), " to move")},
		gameOver: {Name: "game over"},
	}
	byFault := []Part{
		engine.TooManyMarks: {Name: "marks out of turn"}, engine.BothHaveLines: {Name: "a line for each player"},
		engine.MoveAfterEnd: {Name: "a move after the end"}, engine.SeparateLines: {Name: "lines that share no cell"},
	}
	for _, m := range k.marked {
		board := m.board.unpack()
		parts := [...]*Part{&byMarks[board.Marks()],
			&byVerdict[slices.Index(verdicts[:], m.truth)], &byTurn[board.Marks()%2]}
		if position, illegal := k.game.Position(board); illegal != nil {
			parts[2] = &byFault[explain.Illegality(k.game, board).Fault]
		} else if position.Moves() == 0 {
			parts[2] = &byTurn[gameOver]
		}
		for _, part := range parts {
			part.Answered++
			if m.wrong() {
				part.Wrong++
			}
		}
	}
	all := []Pattern{{"number of marks", byMarks}, {"true verdict", byVerdict},
		{"turn", byTurn}, {"kind of invalid board", byFault}}
	for i := range all {
		all[i].Parts = slices.DeleteFunc(all[i].Parts, func(p Part) bool { return p.Answered == 0 })
	}
	return slices.DeleteFunc(all, func(p Pattern) bool {
		return !slices.ContainsFunc(p.Parts, func(part Part) bool { return part.Wrong > 0 })
	})
}
