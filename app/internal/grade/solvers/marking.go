package solvers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// A mark is how good a reply is. Of a board's several replies the one with the highest counts.
type mark uint8

const (
	unanswered mark = iota
	rightAnswer
	slowWin
	wrongAnswer
	illegalMove
	// noAnswer is for what is neither a verdict nor a move, and for a call that broke.
	noAnswer
)

// A reply is what a program gave for one board.
type reply struct {
	// line is 0 unless the reply is in a file.
	line int32
	answer
	ending Outcome
	mark   mark
}

func (r reply) right() bool { return r.mark == rightAnswer || r.mark == slowWin }
func (r reply) wrong() bool { return r.mark >= wrongAnswer }

// A marking is the work on one program's answers.
type marking struct {
	*key
	ctx context.Context
	// replies has one for each question.
	replies []reply
	// said has, by question, the text of each reply that is no answer.
	said  map[int]string
	style style
	notes []string
	// groups has the findings about a file's lines.
	groups grade.Groups
}

func (k *key) newMarking(ctx context.Context) *marking {
	return &marking{
		key: k, ctx: ctx, replies: make([]reply, len(k.questions)), said: map[int]string{}, style: style{form: verdictWord},
	}
}

func (m *marking) note(format string, values ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, values...))
}

// judge gives the reply to a question its mark.
func (m *marking) judge(i int, r reply) reply {
	r.mark = m.markOf(m.questions[i], r, m.style.base)
	return r
}

func (k *key) markOf(q question, r reply, base int) mark {
	cell := r.cell(base, k.rules)
	switch {
	case r.ending == NotRun:
		return unanswered
	case r.form == unreadable || r.form.kind() != k.kind:
		return noAnswer
	case k.kind == cases.Verdicts && r.verdict == q.verdict:
		return rightAnswer
	case k.kind == cases.Verdicts:
		return wrongAnswer
	case !k.free(q.board).Has(cell):
		return illegalMove
	case engine.Cells(q.prompt).Has(cell):
		return rightAnswer
	case engine.Cells(q.keeps).Has(cell):
		return slowWin
	}
	return wrongAnswer
}

// settleStyle decides whether moves count from 0 or from 1: by which makes more
// of them legal, then by which makes more of them right, and else from 0.
func (m *marking) settleStyle(replies iter.Seq2[int, reply]) {
	if m.kind == cases.Verdicts {
		return
	}
	var marks, columnFirst [2][noAnswer + 1]int
	var forms [formCount]int
	for i, r := range replies {
		forms[r.form]++
		turned := r
		turned.numbers = [2]int16{r.numbers[1], r.numbers[0]}
		for base := range marks {
			marks[base][m.markOf(m.questions[i], r, base)]++
			columnFirst[base][m.markOf(m.questions[i], turned, base)]++
		}
	}
	m.style = style{form: cellNumber}
	if forms[rowAndColumn] > forms[cellNumber] {
		m.style.form = rowAndColumn
	}
	moreIllegal := marks[0][illegalMove] - marks[1][illegalMove]
	if cmp.Or(moreIllegal, marks[0][wrongAnswer]-marks[1][wrongAnswer]) > 0 {
		m.style.base = 1
	}
	if moreIllegal == 0 && forms[m.style.form] > marks[0][illegalMove] {
		m.note("These moves could be counted from 0 or from 1. They were counted from %d.", m.style.base)
	}
	legalIfTurned := min(columnFirst[0][illegalMove], columnFirst[1][illegalMove]) == 0
	if m.style.form == rowAndColumn && marks[m.style.base][illegalMove] > 1 && legalIfTurned {
		m.note("Every move would be legal if its column came before its row. Give the row first.")
	}
}

// count returns how many replies have each mark.
func (m *marking) count() (marks [noAnswer + 1]int) {
	for _, r := range m.replies {
		marks[r.mark]++
	}
	return marks
}

func (m *marking) report(name string) (Report, error) {
	marks := m.count()
	r := newReport(name)
	r.Kind, r.How, r.Groups = m.kind, m.style.String(), append(r.Groups, m.groups...)
	r.Cases, r.Missing, r.Slow = len(m.questions), marks[unanswered], marks[slowWin]
	r.Right = marks[rightAnswer] + marks[slowWin]
	r.Parts = m.parts()
	r.sumUp(marks[noAnswer])

	m.solving.Lock()
	defer m.solving.Unlock()
	allAnswered := marks[unanswered]+marks[noAnswer] == 0
	err := errors.Join(m.showFailures(&r), m.showTable(&r), m.showGame(&r), m.showCauses(&r, allAnswered))
	r.Notes = append(r.Notes, m.notes...)
	return r, cmp.Or(m.ctx.Err(), err)
}
