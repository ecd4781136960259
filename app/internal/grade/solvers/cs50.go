package solvers

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

// callsKind is the kind of a report on CS50's functions.
const callsKind cases.Kind = "calls"

// cs50Exam calls each function of CS50's tictactoe.py on every legal board on which its result is specified.
type cs50Exam struct {
	*key
	calls []Call
	// checks has one for each call.
	checks []check
}

// A check is what is due from one call.
type check struct {
	function *function
	question int32
	// want is in JSON.
	want string
}

// NewCS50 returns the exam on CS50's eight functions. X starts.
func NewCS50(ctx context.Context) (Exam, error) {
	game, err := engine.NewGame(engine.Standard(3, 3, engine.X))
	if err != nil {
		return nil, err
	}
	var boards []engine.Board
	for board, err := range game.Boards(ctx, engine.Scope{AllImages: true}) {
		if err != nil {
			return nil, err
		}
		boards = append(boards, board)
	}
	k, err := newKey(ctx, engine.NewSolver(game), cases.Moves, boards)
	if err != nil {
		return nil, err
	}
	e := &cs50Exam{key: k}
	for f := range functions {
		for _, i := range k.order {
			e.addCalls(&functions[f], i)
		}
	}
	return e, nil
}

func (e *cs50Exam) addCalls(f *function, i int32) {
	q := e.questions[i]
	if !f.on(q) {
		return
	}
	board := e.game.Format(q.board)
	for _, action := range f.actions(q) {
		e.calls = append(e.calls, Call{f.name, board, action})
		e.checks = append(e.checks, check{f, i, f.want(e.key, q, action)})
	}
}

func (e *cs50Exam) Calls() []Call { return e.calls }

func (e *cs50Exam) Mark(ctx context.Context, name string, run Run) (Report, error) {
	m := e.newMarking(ctx)
	m.style = style{form: rowAndColumn}
	r := newReport(name)
	r.Kind, r.How, r.Cases = callsKind, "the results of CS50's functions", len(e.calls)
	tallies, right := map[*function]*tally{}, make([]bool, len(e.calls))
	for f := range functions {
		tallies[&functions[f]] = &tally{}
	}
	// Later functions call the earlier ones, so only the first wrong one is shown.
	var wrong orbits
	var fixed []string
	for call, c := range e.checks {
		a, q := run.answer(call), e.questions[c.question]
		if right[call], fixed = c.accepts(a), append(fixed[:0], c.want); c.want == anyBestMove {
			m.replies[c.question] = m.judge(int(c.question), moveIn(a))
			right[call], fixed = m.replies[c.question].right() && !a.Mutated, e.fixedAnswers(fixed[:0], q)
		}
		tallies[c.function].add(right[call], fixed...)
		switch {
		case right[call]:
			r.Right++
		case a.Outcome == NotRun:
			r.Missing++
		case wrong.list == nil || e.checks[wrong.list[0].first].function == c.function:
			wrong.add(e.game, q.board, call)
		}
	}
	for f, function := range functions {
		r.Parts = append(r.Parts, tallies[&functions[f]].part(function.name, function.weight))
	}
	r.Slow = m.count()[slowWin]
	r.Problem = run.problem(e.calls, func(call int) bool { return right[call] })
	r.sumUp(0)
	return r, e.explain(&r, m, run, wrong)
}

func (e *cs50Exam) explain(r *Report, m *marking, run Run, wrong orbits) error {
	e.solving.Lock()
	defer e.solving.Unlock()
	err := wrong.show(r, func(call int, withTree bool) (*Failure, error) {
		return e.failure(m, call, run.answer(call), withTree)
	})
	if err == nil && r.Smallest != nil && r.Smallest.Function == minimax {
		err = m.showGame(r)
	}
	return cmp.Or(m.ctx.Err(), err)
}

func (e *cs50Exam) failure(m *marking, call int, a Answer, withTree bool) (f *Failure, err error) {
	c, action := e.checks[call], e.calls[call].Action
	q := e.questions[c.question]
	said := e.failureOn(q, reply{ending: a.Outcome}, a.Text)
	if f = said; c.want == anyBestMove {
		if f, err = m.failure(int(c.question), withTree); err != nil {
			return nil, err
		}
		f.Got, f.Want = said.Got, inPython(encode(actionOf(f.Better[0])))
	} else {
		f.Want, f.Reason = inPython(c.want), c.function.why(e.key, q, action)
	}
	f.Part, f.Function, f.Call, f.Action = c.function.name, c.function.name, c.function.call(action), action
	if a.Mutated {
		f.Want += ", with the board left as it was"
		f.Reason = "It changed the board that it was given. Does it copy each row, and undo each move?"
	}
	return f, nil
}

// accepts compares what came back with what is due, as Python's == would.
func (c check) accepts(a Answer) bool {
	switch {
	case a.Mutated:
		return false
	case c.want == anException:
		return a.Outcome == Raised
	case a.Outcome != Returned:
		return false
	}
	var compact bytes.Buffer
	if json.Compact(&compact, []byte(a.Value)) == nil && compact.String() == c.want {
		return true
	}
	if c.function.name == actions {
		return slices.Equal(setIn(a.Value), setIn(c.want))
	}
	got, isNumber := numberIn(a.Value)
	want, wantsNumber := numberIn(c.want)
	return isNumber && wantsNumber && got == want
}

// numberIn reads a number. In Python, True and False are 1 and 0.
func numberIn(value string) (number float64, ok bool) {
	number, err := strconv.ParseFloat(cmp.Or(map[string]string{"true": "1", "false": "0"}[value], value), 64)
	return number, err == nil
}

// setIn returns the cells of a collection of actions in order, each once, or nil if it is no such thing.
func setIn(value string) (cells []engine.Cell) {
	var pairs [][]*int16
	if json.Unmarshal([]byte(value), &pairs) != nil {
		return nil
	}
	for _, pair := range pairs {
		cells = append(cells, pairAnswer(pair).cell(0, engine.Standard(3, 3, engine.X)))
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// pairAnswer takes pointers, so that a None is not read as 0.
func pairAnswer(pair []*int16) answer {
	if len(pair) != 2 || slices.Contains(pair, nil) {
		return answer{}
	}
	return answer{form: rowAndColumn, numbers: [2]int16{*pair[0], *pair[1]}}
}

// moveIn reads what minimax gave.
func moveIn(a Answer) reply {
	r := reply{ending: a.Outcome}
	var pair []*int16
	if a.Outcome == Returned && json.Unmarshal([]byte(a.Value), &pair) == nil {
		r.answer = pairAnswer(pair)
	}
	return r
}
