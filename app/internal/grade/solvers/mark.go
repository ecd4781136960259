package solvers

import (
	"slices"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// outcome is how good an answer is, from best to worst.
type outcome uint8

const (
	rightAnswer outcome = iota
	slowWin
	wrongAnswer
	illegalMove
)

// marked is an answer beside the truth.
type marked struct {
	entry
	outcome outcome
	// truth is the board's verdict, and after that of the board after a legal move.
	truth, after engine.Verdict
}

func (m marked) wrong() bool { return m.outcome >= wrongAnswer }

func (k *marking) mark(e entry, s style) (marked, error) {
	board := e.board.unpack()
	before, err := explain.Value(k.ctx, k.solver, board)
	m := marked{entry: e, truth: before.Verdict}
	if err != nil || s.form == verdictWord {
		if e.verdict != m.truth {
			m.outcome = wrongAnswer
		}
		return m, err
	}
	if !s.isLegal(e, k.rules) {
		m.outcome = illegalMove
		return m, nil
	}
	mover := k.mover(board)
	after, err := explain.Value(k.ctx, k.solver, board.With(s.cell(e.answer, k.rules), mover))
	m.after = after.Verdict
	switch {
	case m.after != m.truth:
		m.outcome = wrongAnswer
	case k.rules.Winner(m.truth) == mover && after.Plies >= before.Plies:
		m.outcome = slowWin
	}
	return m, err
}

// mover returns whose turn it is on a legal board.
func (k *marking) mover(board engine.Board) engine.Mark {
	if board.Marks()%2 == 0 {
		return k.rules.First
	}
	return k.rules.First.Other()
}

func (s style) isLegal(e entry, rules engine.Rules) bool {
	cell := s.cell(e.answer, rules)
	return cell != offBoard && e.board.unpack().At(cell) == engine.Empty
}

// settleBase decides whether moves count from 0 or from 1: by which makes more
// of them legal, then by which makes more of them right, and else from 0.
func (k *marking) settleBase() error {
	if k.style.form == verdictWord {
		return nil
	}
	var illegal, wrong [2]int
	for base := range illegal {
		for _, e := range k.entries {
			m, err := k.mark(e, style{k.style.form, base})
			if err != nil {
				return err
			}
			if m.wrong() {
				wrong[base]++
			}
			if m.outcome == illegalMove {
				illegal[base]++
			}
		}
	}
	if illegal[1] < illegal[0] || illegal[1] == illegal[0] && wrong[1] < wrong[0] {
		k.style.base = 1
	}
	if illegal[0] == illegal[1] && len(k.entries) > 0 {
		k.note("These moves could be counted from 0 or from 1. They were counted from %d.", k.style.base)
	}
	if illegal[k.style.base] > 1 && k.legalIfColumnFirst() {
		k.note("Every move would be legal if its column came before its row. Print the row first.")
	}
	return nil
}

func (k *marking) legalIfColumnFirst() bool {
	legalFrom := func(base int) bool {
		return !slices.ContainsFunc(k.entries, func(e entry) bool {
			e.numbers[0], e.numbers[1] = e.numbers[1], e.numbers[0]
			return !style{rowAndColumn, base}.isLegal(e, k.rules)
		})
	}
	return k.style.form == rowAndColumn && (legalFrom(0) || legalFrom(1))
}
