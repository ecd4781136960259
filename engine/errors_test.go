package engine

import (
	"errors"
	"strings"
	"testing"
)

func checkError(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one that says %q", err, cause)
	}
}

func TestWhoWinsRefusesMalformedText(t *testing.T) {
	for cause, rows := range map[string][]string{
		"rows is 0, not 3":          nil,
		"rows is 1, not 3":          {"XO./.../..."},
		"rows is 4, not 3":          {"...", "...", "...", "..."},
		"row 2 is 2, not 3":         {"...", "..", "...."},
		"row 3 is 4, not 3":         {"...", "...", "...\n"},
		"row 1 is 1, not 3":         {"…", "...", "..."},
		"'x' in row 1, column 1":    {"x..", "...", "..."},
		"' ' in row 2, column 3":    {"...", ".. ", "..."},
		"'0' in row 3, column 2":    {"...", "...", ".0."},
		"'Х' in row 1, column 2":    {"OХ.", "...", "..."}, // Cyrillic
		"'\ufffd' in row 1, column": {"\xff..", "...", "..."},
	} {
		verdict, err := WhoWins(rows)
		checkError(t, err, cause)
		if verdict != 0 {
			t.Errorf("%q: the error came with the verdict %v", rows, verdict)
		}
	}
}

func TestBadRules(t *testing.T) {
	for rules, cause := range map[Rules]string{
		{}:                       "too small",
		normal(1, 1, 2):          "too small",
		normal(-3, -3, 3):        "too small",
		normal(5, 13, 4):         "too large",
		normal(1<<30, 1<<30, 3):  "too large",
		normal(3, 3, 1):          "from 2 to 3",
		normal(3, 4, 5):          "from 2 to 4",
		{Rows: 3, Cols: 3, K: 3}: "O or X",
	} {
		_, err := NewGame(rules)
		checkError(t, err, cause)
	}
}

func TestIllegalBoardsSayWhy(t *testing.T) {
	for _, c := range []struct {
		board, message string
		want           IllegalError
	}{
		{"XX./.../...", "X has too many marks", IllegalError{TooManyMarks, X, CellsOf(0, 1)}},
		{"OOO/X../...", "O has too many marks", IllegalError{TooManyMarks, O, CellsOf(0, 1, 2)}},
		{"XXX/OOO/...", "both players", IllegalError{BothHaveLines, Empty, CellsOf(0, 1, 2, 3, 4, 5)}},
		{"XXX/OO./O..", "O moved after X", IllegalError{MoveAfterEnd, X, CellsOf(0, 1, 2)}},
		{"OOO/XX./XX.", "X moved after O", IllegalError{MoveAfterEnd, O, CellsOf(0, 1, 2)}},
		{"XXXO/OO../O..O/XXX.", "no single move", IllegalError{SeparateLines, X, CellsOf(0, 1, 2, 12, 13, 14)}},
		{"XXXO/OO../O.../XXXO", "no single move", IllegalError{SeparateLines, X, CellsOf(0, 1, 2, 12, 13, 14)}},
	} {
		side := strings.Index(c.board, "/")
		g := gameOf(t, normal(side, side, 3))
		_, err := g.Position(parsed(t, g, c.board))
		if got, ok := errors.AsType[*IllegalError](err); !ok || *got != c.want {
			t.Errorf("%s: got %#v, want %#v", c.board, err, c.want)
		}
		checkError(t, err, c.message)
	}
}

func TestCellsOffTheBoardOrTaken(t *testing.T) {
	g := gameOf(t, normal(3, 3, 3))
	_, err := g.Position(NewBoard(0, CellsOf(9)))
	checkError(t, err, "outside its 9 cells")
	for _, cell := range []Cell{-1, 0, 9, 64} {
		_, err = g.Start().after(0).Play(cell)
		checkError(t, err, "not an empty cell")
	}
	_, err = positionOf(t, g, parsed(t, g, "XXX/OO./...")).Play(5)
	checkError(t, err, "over")
}

func TestOblongHasNoQuarterTurn(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("Image did not panic")
		}
	}()
	gameOf(t, normal(3, 4, 3)).Image(Board{}, Rotate90)
}

func TestTooManyBoardsToList(t *testing.T) {
	checkError(t, lastError(gameOf(t, normal(1, 17, 3)).Boards(t.Context(), Scope{})), "the most is 16 cells")
}

func TestPositionOfAnotherGame(t *testing.T) {
	for _, rules := range []Rules{normal(3, 3, 3), normal(5, 5, 4)} {
		solver := NewSolver(gameOf(t, rules))
		for _, p := range []Position{{}, gameOf(t, misere(3, 3, 3)).Start()} {
			checkRefuses(t, solver, p, "another game")
		}
		if got := solved(t, solver, gameOf(t, rules).Start()); got.Verdict != Draw {
			t.Errorf("an equal game's position is %v, want a draw", got)
		}
	}
}

// checkRefuses expects every call of a solver to fail for one cause.
func checkRefuses(t *testing.T, solver *Solver, p Position, cause string) {
	t.Helper()
	value, err := solver.Solve(t.Context(), p)
	checkError(t, err, cause)
	if value != (Value{}) {
		t.Errorf("the error came with the value %v", value)
	}
	_, err = solver.BestMove(t.Context(), p)
	checkError(t, err, cause)
	_, err = solver.Guess(p)
	checkError(t, err, cause)
	checkError(t, lastError(solver.Moves(t.Context(), p)), cause)
	checkError(t, lastError(solver.Bounds(t.Context(), p)), cause)
}

func TestZeroGame(t *testing.T) {
	var g Game
	checkRefuses(t, NewSolver(&g), g.Start(), "NewGame")
	_, err := g.Position(Board{})
	checkError(t, err, "NewGame")
	_, err = g.Parse("")
	checkError(t, err, "NewGame")
	_, err = g.Start().Play(0)
	checkError(t, err, "NewGame")
	checkError(t, lastError(g.Boards(t.Context(), Scope{})), "NewGame")
	if result, over := g.Start().Outcome(); over {
		t.Errorf("the game is over, with the result %v", result)
	}
}

func TestZeroSolver(t *testing.T) {
	for _, p := range []Position{{}, gameOf(t, normal(3, 3, 3)).Start()} {
		checkRefuses(t, new(Solver), p, "NewSolver")
		checkRefuses(t, NewSolver(nil), p, "NewSolver")
	}
}
