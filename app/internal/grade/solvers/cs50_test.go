package solvers

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
)

// rightCall answers a call as a right tictactoe.py would, with the test's own solver.
func rightCall(s *student, call Call) Answer {
	b := []byte(strings.ReplaceAll(call.Board, "/", ""))
	score, over := s.end(b, 'X')
	rows := func() (grid [3][3]any) {
		for i, mark := range b {
			if mark != '.' {
				grid[i/3][i%3] = string(mark)
			}
		}
		return grid
	}
	switch row, col := call.Action[0], call.Action[1]; call.Function {
	case "initial_state":
		return returning(rows())
	case "player":
		return returning(string(s.turn(b)))
	case "actions":
		var free [][2]int
		for i, mark := range slices.Backward(b) {
			if mark == '.' {
				free = append(free, [2]int{i / 3, i % 3})
			}
		}
		return returning(free)
	case "result":
		if min(row, col) < 0 || max(row, col) > 2 || b[3*row+col] != '.' {
			return Answer{Outcome: Raised, Text: "ValueError"}
		}
		b[3*row+col] = s.turn(b)
		return returning(rows())
	case "winner":
		return returning(map[int]any{100: "X", -100: "O"}[score])
	case "terminal":
		return returning(over)
	case "utility":
		return returning(score / 100)
	}
	if over {
		return returning(nil)
	}
	cell := s.move(call.Board)
	return returning([2]int{cell / 3, cell % 3})
}

func returning(value any) Answer {
	text := strings.ReplaceAll(encode(value), ",", ", ")
	return Answer{Outcome: Returned, Text: text, Value: text}
}

func TestCS50(t *testing.T) {
	exam, err := NewCS50(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s := student{xStarts: true, tie: tieBreaks(1)["last"]}.ready(3, 3, 3)
	var right []Answer
	for _, call := range exam.Calls() {
		right = append(right, rightCall(s, call))
	}
	r := markRun(t, exam, Run{Answers: right})
	var parts []string
	for _, part := range r.Parts {
		parts = append(parts, fmt.Sprint(part.Name, " ", part.Right))
	}
	const want = "initial_state 1, player 4520, actions 4520, result 40684, winner 5478, terminal 5478, utility 958, " +
		"minimax 5478"
	if got := strings.Join(parts, ", "); !r.Correct || r.Score != 1 || r.Problem != "" || got != want {
		t.Fatalf("%s\n%s", got, textOf(r))
	}

	swap := func(from, to string) func(Call, Answer) Answer {
		return func(_ Call, a Answer) Answer {
			a.Text, a.Value = strings.ReplaceAll(a.Text, from, to), strings.ReplaceAll(a.Value, from, to)
			return a
		}
	}
	for _, c := range []struct {
		// functions are changed, and the first of them should lead the report.
		functions   string
		change      func(Call, Answer) Answer
		least, most float64
		says        string
	}{
		{"utility", swap("1", "1.0"), 1, 1, ""},
		{"terminal", swap("true", "1"), 1, 1, ""},
		{"winner", swap("null", "false"), 0.7, 0.9, "winner(board) returned false. The right answer is None."},
		{"player", swap("O", "0"), 0.8, 0.9, "The right answer is 'O'."},
		{"actions", swap("0", "null"), 0.8, 0.9, "The right answer is {("},
		{"result minimax", func(_ Call, a Answer) Answer { a.Mutated = true; return a }, 0.4, 0.5, "It changed the board"},
		{"result", func(call Call, a Answer) Answer {
			if call.Action[0] < 0 {
				return returning(nil)
			}
			return a
		}, 0.8, 0.9, "result(board, (-1, 0)) returned null. The right answer is an exception."},
		{"minimax", func(call Call, a Answer) Answer {
			if cell := firstFreeCell(call.Board); a.Value != "null" {
				return returning([2]int{cell / 3, cell % 3})
			}
			return a
		}, 0.4, 0.7, "<- your move"},
		{"minimax", func(_ Call, a Answer) Answer {
			return returning([]any{1, json.RawMessage(a.Value)})
		}, 0.4, 0.7, "returned [1, null]. The right answer is None."},
		{"player actions result winner terminal utility minimax", func(Call, Answer) Answer {
			return Answer{Outcome: Raised, Text: "NotImplementedError"}
		}, 0, 0.05, "player(board) raised an exception: NotImplementedError."},
	} {
		answers, changed := slices.Clone(right), strings.Fields(c.functions)
		for i, call := range exam.Calls() {
			if slices.Contains(changed, call.Function) {
				answers[i] = c.change(call, answers[i])
			}
		}
		r := markRun(t, exam, Run{Answers: answers})
		if r.Score < c.least || r.Score > c.most || !strings.Contains(textOf(r), c.says) ||
			!r.Correct && r.Smallest.Function != changed[0] {
			t.Errorf("%s, want %q: %s", c.functions, c.says, textOf(r))
		}
	}
}
