package explain

import (
	"strings"
	"testing"

	"tictac/app/internal/dev/sample"
	"tictac/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		misere      bool
		board, want string
	}{
		{false, "OX./.../...", "O, the first player, wins in 3 moves (5 plies)."},
		{false, "XO./.../.OX", "O, the first player, wins in 1 move (1 ply)."},
		{false, "XXX/OO./O..", "X has already won."},
		{false, ".../.../...", "With best play from both sides, nobody wins."},
		{false, "OXO/OXX/XOO", "The board is full and nobody has a line."},
		{false, "O../XX./...", "X has 2 marks and O has 1, but X moves second. It is legal if X moves first."},
		{false, "OO./.../...", "O has 2 marks and X has 0, but players take turns."},
		{false, "XXX/OO./OO.", "X's line ended the game, but O has more marks, so O moved last."},
		{false, "OOO/XX./X..", "O's line ended the game, but X has as many marks, so X moved last. " +
			"It is legal if X moves first."},
		{false, "XXX/OOO/...", "Both players have a line, but the game ends at the first one."},
		{true, "OOO/XX./...", "X has already won: O completed a line."},
		{true, "OO./XXO/OXX", "X, the second player, wins: O must complete a line within 1 move (1 ply)."},
	} {
		solver := sample.Classic(t, c.misere)
		if got := must(Judge(t.Context(), solver, must(solver.Game().Parse(c.board)))).Reason; got != c.want {
			t.Errorf("%s: %q, want %q", c.board, got, c.want)
		}
	}
	solver := sample.Solver(t, engine.Rules{Rows: 4, Cols: 4, K: 3, First: engine.X})
	got := must(Judge(t.Context(), solver, must(solver.Game().Parse("XXXO/OO../O.../XXXO"))))
	if got.Value.Verdict != engine.Invalid || !strings.HasPrefix(got.Reason, "No cell is on all of X's lines") {
		t.Errorf("separate lines: %v", got)
	}
}

func TestABoundIsNotWordedAsExact(t *testing.T) {
	normal, misere := engine.Standard(6, 6, engine.O), engine.Rules{First: engine.O, Misere: true}
	for want, got := range map[string]string{
		"O, the first player, wins in 6 moves (11 plies).": WinReason(
			normal, engine.First, engine.Bound{Plies: 11, Exact: true}),
		"O, the first player, wins in at most 6 moves (11 plies).": WinReason(
			normal, engine.First, engine.Bound{Plies: 11}),
		"X, the second player, can force a win.": WinReason(
			normal, engine.Second, engine.Bound{Plies: engine.NoPlies}),
		"X, the second player, wins: O must complete a line in at most 10 moves (19 plies).": WinReason(
			misere, engine.Second, engine.Bound{Plies: 19}),
	} {
		if got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
