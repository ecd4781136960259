package solvers

import (
	"encoding/json"
	"fmt"
	"strings"

	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// A function is one of the eight in CS50's tictactoe.py, as its specification has it.
type function struct {
	name   string
	weight float64
	// on picks the boards on which the result is specified.
	on func(question) bool
	// want returns the result in JSON, or anException or anyBestMove.
	want func(*key, question, action) string
	why  func(*key, question, action) string
}

// An action is a row and a column.
type action = [2]int

const (
	initialState = "initial_state"
	actions      = "actions"
	result       = "result"
	minimax      = "minimax"

	anException = "an exception"
	anyBestMove = "any best move"
	none        = "null"
)

// functions are in the order in which they build on each other. The rules are worth 60, and the search 40.
var functions = [...]function{
	{initialState, 2, func(q question) bool { return q.board.Marks() == 0 },
		func(_ *key, q question, _ action) string { return grid(q.board) },
		func(*key, question, action) string { return "The game starts with an empty board." }},
	{"player", 8, inPlay,
		func(k *key, q question, _ action) string { return encode(k.mover(q.board).String()) },
		func(_ *key, q question, _ action) string {
			return fmt.Sprintf("X starts. X has %s and O has %d.",
				words.Count(q.board.Cells(engine.X).Len(), "mark"), q.board.Cells(engine.O).Len())
		}},
	{actions, 8, inPlay, freeActions,
		func(*key, question, action) string { return "Each empty cell is a move, as (row, column) from 0." }},
	{result, 12, inPlay, nextBoard, whyResult},
	{"winner", 14, always, winnerOf, whyEnded},
	{"terminal", 8, always, func(_ *key, q question, _ action) string { return encode(!inPlay(q)) }, whyEnded},
	{"utility", 8, func(q question) bool { return !inPlay(q) },
		func(_ *key, q question, _ action) string {
			return encode(map[engine.Verdict]int{engine.First: 1, engine.Second: -1}[q.verdict])
		}, whyEnded},
	{minimax, 40, always,
		func(_ *key, q question, _ action) string {
			if inPlay(q) {
				return anyBestMove
			}
			return none
		}, whyEnded},
}

func always(question) bool   { return true }
func inPlay(q question) bool { return q.kind.hasMove() }

func actionOf(cell engine.Cell) action { return action{int(cell) / 3, int(cell) % 3} }

func cellOf(a action) engine.Cell {
	if min(a[0], a[1]) < 0 || max(a[0], a[1]) > 2 {
		return offBoard
	}
	return engine.Cell(3*a[0] + a[1])
}

// actions lists what to pass to a function beside the board. Only result takes anything.
func (f *function) actions(q question) (list []action) {
	if f.name != result {
		return []action{{}}
	}
	for cell := range engine.Cell(9) {
		list = append(list, actionOf(cell))
	}
	if q.board.Marks() == 0 {
		// Python lets a negative index through.
		list = append(list, action{3, 0}, action{0, 3}, action{-1, 0}, action{0, -1})
	}
	return list
}

func (f *function) call(a action) string {
	switch f.name {
	case initialState:
		return f.name + "()"
	case result:
		return fmt.Sprintf("%s(board, (%d, %d))", f.name, a[0], a[1])
	}
	return f.name + "(board)"
}

func freeActions(k *key, q question, _ action) string {
	var list []action
	for cell := range k.free(q.board).All() {
		list = append(list, actionOf(cell))
	}
	return encode(list)
}

func nextBoard(k *key, q question, a action) string {
	if !k.free(q.board).Has(cellOf(a)) {
		return anException
	}
	return grid(q.board.With(cellOf(a), k.mover(q.board)))
}

func whyResult(k *key, q question, a action) string {
	switch cell := cellOf(a); {
	case cell == offBoard:
		return "That cell is not on the board, so the move is not allowed."
	case q.board.At(cell) != engine.Empty:
		return fmt.Sprintf("%v has taken %s, so the move is not allowed.", q.board.At(cell), position.Place(k.rules, cell))
	default:
		return fmt.Sprintf("%v is to move, and takes %s.", k.mover(q.board), position.Place(k.rules, cell))
	}
}

func winnerOf(k *key, q question, _ action) string {
	if inPlay(q) || q.verdict == engine.Draw {
		return none
	}
	return encode(k.rules.Winner(q.verdict).String())
}

func whyEnded(k *key, q question, _ action) string {
	switch {
	case inPlay(q):
		return "Nobody has a line, and there is still a move to make."
	case q.verdict == engine.Draw:
		return "The game is over: the board is full and nobody has a line."
	}
	return fmt.Sprintf("The game is over: %v has %s.",
		k.rules.Winner(q.verdict), position.LineNames(k.game, position.Completed(k.game, q.board), "and"))
}

// grid writes a board as CS50 holds it.
func grid(board engine.Board) string {
	var rows [3][3]any
	for cell := range engine.Cell(9) {
		if mark := board.At(cell); mark != engine.Empty {
			rows[cell/3][cell%3] = mark.String()
		}
	}
	return encode(rows)
}

// encode is for values that always have a JSON form.
func encode(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// inPython rewrites a result as Python prints it: actions are tuples, and several of them a set.
func inPython(value string) string {
	if strings.ContainsAny(value, "012") {
		value = strings.NewReplacer("[[", "{(", "]]", ")}", "[", "(", "]", ")").Replace(value)
	}
	return strings.NewReplacer(",", ", ", `"`, "'", none, "None", "true", "True", "false", "False").Replace(value)
}
