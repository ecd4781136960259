package trace_test

import (
	"slices"
	"strings"
	"testing"

	"tictac/app/internal/dev/programs"
	"tictac/app/internal/grade/trace"
	"tictac/app/internal/grade/trial"
	"tictac/app/internal/link"
	"tictac/app/internal/position"
)

// withNumbers keeps its board in a field, as numbers, and prunes.
const withNumbers = `
class TicSolver:
    def __init__(self):
        self.grid = None

    def whoWins(self, board):
        self.grid = [[{"O": 1, "X": -1, ".": 0}[cell] for cell in row] for row in board]
        return self.negamax(1, -1, 1)

    def negamax(self, turn, alpha, beta):
        g = self.grid
        lines = [*g, *zip(*g), [g[i][i] for i in range(3)], [g[i][2 - i] for i in range(3)]]
        if any(abs(sum(line)) == 3 for line in lines):
            return -1
        free = [(i, j) for i in range(3) for j in range(3) if g[i][j] == 0]
        for i, j in free:
            g[i][j] = turn
            alpha = max(alpha, -self.negamax(-turn, -beta, -alpha))
            g[i][j] = 0
            if alpha >= beta:
                break
        return alpha if free else 0
`

// withClosure has its board in no argument, and with bits has none that can be recognised.
const (
	withClosure = `
def whoWins(board):
    cells = list("".join(board))
    def go(turn):
        for i in range(9):
            if cells[i] == ".":
                cells[i] = turn
                go(turn)
                cells[i] = "."
    return go("O")
`
	withBits = `
def go(free):
    return [go(free & ~(1 << i)) for i in range(9) if free >> i & 1]
def whoWins(board):
    return go(3)
`
)

// These keep the board that they start from, and search on others.
const (
	withNodes = `
class Node:
    def __init__(self, cells):
        self.cells = cells
    def children(self):
        turn = "XO"[self.cells.count(".") % 2]
        return [Node(self.cells[:i] + turn + self.cells[i + 1:]) for i in range(9) if self.cells[i] == "."]
class TicSolver:
    def whoWins(self, board):
        self.start = "".join(board)
        return self.value(Node(self.start)), self.count(3)
    def value(self, node):
        return [self.value(child) for child in node.children()]
    def count(self, free):
        return free and self.count(free - 1)
`
	withMovesOnCopies = `
def attempt(cells, i):
    cells[i] = "XO"[cells.count(".") % 2]
    return value(cells)
def value(cells):
    return [attempt(cells[:], i) for i in range(9) if cells[i] == "."]
def whoWins(board):
    return value(list("".join(board)))
`
)

const oToMove = "OXO/X.X/.O."

func read(t *testing.T, task trial.Task, board, recording string) *trace.Trace {
	t.Helper()
	game := link.GameOf(task.Rules())
	got, err := trace.Read(t.Context(), game, position.MustParse(game, board), recording)
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func request(task trial.Task, source, call string) programs.Request {
	return programs.Request{Program: trial.Program{Task: task, Source: source}, Calls: "0 " + call, Trace: true}
}

func TestRemarksNameWhatWentWrongAndNothingElse(t *testing.T) {
	cases := []struct {
		name, source, call string
		want               []string
	}{
		{"right", programs.Solver, oToMove, nil},
		{"right, with numbers and pruning", withNumbers, oToMove, nil},
		{"right, on copies", programs.CS50, "XOX/O.O/.X. minimax 0 0", nil},
		{"right, on nodes", withNodes, "OXO/OXX/.O.", nil},
		{"right, with each move made on a copy", withMovesOnCopies, "OXO/OXX/.O.", nil},
		{"no undo, one move from the end", programs.NoUndo, "OXO/XX./OO.", []string{trace.NotUndone}},
		{"wrong only in its values", programs.StartsAtZero, "XOX/O.O/.X. minimax 0 0", nil},
		{"no undo", programs.NoUndo, "OO./XX./XO.", []string{trace.NotUndone, trace.ManyMarks}},
		{"no undo, in a field", programs.Edit(withNumbers, "g[i][j] = 0\n", "pass\n"), oToMove, []string{trace.NotUndone}},
		{"never passes the turn", programs.NeverPasses, oToMove, []string{trace.OutOfTurn}},
		{"never passes, in a closure", withClosure, oToMove, []string{trace.OutOfTurn, trace.AfterWin}},
		{"plays on", programs.PlaysOn, "XXX/OO./O..", []string{trace.AfterWin}},
		{"takes a taken cell", programs.Edit(programs.Solver, `if cells[i] == ".":`, `if cells[i] == "." or i == 1:`),
			oToMove, []string{trace.Overwrite}},
		{"never moves", programs.Edit(programs.Solver, "cells[i] = turn", "pass"), oToMove, []string{trace.Circle}},
		{"moves on the caller's board", programs.Edit(programs.CS50, "copy.deepcopy(board)", "board.copy()"),
			"XOX/O.O/.X. result 1 1", []string{trace.NotUndone}},
	}
	var requests []programs.Request
	for _, c := range cases {
		task := map[bool]trial.Task{true: trial.CS50}[strings.Contains(c.call, " ")]
		requests = append(requests, request(task, c.source, c.call))
	}
	for i, said := range programs.AsInThePage(t, requests...) {
		c := cases[i]
		var got []string
		for _, f := range read(t, requests[i].Task, c.call[:11], said.Recording).Findings() {
			got = append(got, f.Tag)
		}
		if missed := slices.ContainsFunc(c.want, func(tag string) bool { return !slices.Contains(got, tag) }); missed ||
			c.want == nil && got != nil {
			t.Errorf("%s: the remarks are %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWhatIsRecorded(t *testing.T) {
	said := programs.AsInThePage(t,
		request(trial.TicSolver, programs.Solver, "OXO/OXX/XO."),
		request(trial.TicSolver, withNumbers, oToMove),
		request(trial.TicSolver, withBits, oToMove),
		request(trial.TicSolver, programs.NeverFinishes, oToMove),
		request(trial.TicSolver, programs.Edit(programs.Solver, "return 0", "return [][0]"), "OXO/OXX/XO."),
	)
	plain := read(t, trial.TicSolver, "OXO/OXX/XO.", said[0].Recording)
	var search []string
	for _, c := range plain.Calls {
		if !c.Helper {
			search = append(search, c.Function+" "+plain.Game.Format(c.Board)+" "+c.Verdict.String()+" "+c.Text)
		}
	}
	want := []string{"whoWins OXO/OXX/XO. DRAW 'DRAW'", "search OXO/OXX/XO. DRAW 0", "search OXO/OXX/XOO DRAW 0"}
	if !slices.Equal(search, want) || plain.Answer.Text != "DRAW" || plain.Calls[0].Line != 34 {
		t.Errorf("the search is %q, and the answer %+v from line %d", search, plain.Answer, plain.Calls[0].Line)
	}

	numbers := read(t, trial.TicSolver, oToMove, said[1].Recording)
	if c := numbers.Calls[2]; c.Holder != "self.grid" || numbers.Game.Format(c.Board) != "OXO/XOX/.O." {
		t.Errorf("the first move is %+v", c)
	}
	bits := read(t, trial.TicSolver, oToMove, said[2].Recording)
	if c := bits.Calls[2]; c.HasBoard() || !slices.Equal(c.Others(), []string{"free=2"}) || c.Helper {
		t.Errorf("a call with no board is %+v", c)
	}
	endless := read(t, trial.TicSolver, oToMove, said[3].Recording)
	if c := endless.Calls[endless.Focus()]; endless.Limit != trace.Steps || c.Ending != "" || c.Line < 20 || c.Line > 21 {
		t.Errorf("an endless loop ends by %q in %+v", endless.Limit, c)
	}
	raising := read(t, trial.TicSolver, "OXO/OXX/XO.", said[4].Recording)
	if c := raising.Calls[raising.Focus()]; c.Ending != trace.Raised || c.Text != "IndexError" || c.Line != 18 {
		t.Errorf("the call that raised is %+v", c)
	}
}

func TestTheStartingBoardIsNotTakenForACalls(t *testing.T) {
	const board = "OXO/OXX/XO."
	said := programs.AsInThePage(t, request(trial.TicSolver, withNodes, board))
	got := read(t, trial.TicSolver, board, said[0].Recording)
	var boards []string
	for _, c := range got.Calls {
		if c.Function == "count" && c.HasBoard() {
			t.Errorf("a call that uses no board has %s", c.Holder)
		} else if c.Function == "value" {
			boards = append(boards, c.Holder+" "+got.Game.Format(c.Board))
		}
	}
	if !slices.Equal(boards, []string{"node.cells " + board, "node.cells OXO/OXX/XOO"}) {
		t.Errorf("the boards are %q", boards)
	}
}

func TestAForgedRecordingIsRefused(t *testing.T) {
	game := link.GameOf(trial.TicSolver.Rules())
	for _, recording := range []string{
		"", "{}", `{"calls":[{"parent":0}]}`, `{"calls":[{"parent":-1},{"parent":5}]}`,
		`{"calls":[{"parent":-1},{"parent":-1},{"parent":0}]}`,
	} {
		if _, err := trace.Read(t.Context(), game, game.Start().Board(), recording); err == nil {
			t.Errorf("%s is read", recording)
		}
	}
}
