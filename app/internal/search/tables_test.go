package search

import (
	"strings"
	"testing"

	"tictac/engine"
)

func TestEffortsFollowTheSettings(t *testing.T) {
	solver := classic(engine.O)
	for _, s := range []Settings{{}, {Order: CentreFirst}, {Depth: 3, Evaluation: Weighted}} {
		for _, effort := range must(Efforts(t.Context(), solver, positionOf(solver, "O../.X./..."), s)) {
			s.Memo, s.Merge = effort.Memo, effort.Merge
			for algorithm, got := range map[Algorithm]Count{Minimax: effort.Minimax, AlphaBeta: effort.AlphaBeta} {
				s.Algorithm = algorithm
				n := naiveFor(solver.Game().Rules(), s)
				n.value("O...X....", 0, -inf, inf)
				if got.Nodes != n.nodes || s.Memo && got.Nodes-got.Again != len(n.table) {
					t.Errorf("%+v: %+v, want %d nodes of %d boards", s, got, n.nodes, len(n.table))
				}
			}
		}
	}
}

func TestAStoredBoundIsSearchedAgain(t *testing.T) {
	solver := classic(engine.O)
	both := must(Efforts(t.Context(), solver, positionOf(solver, "O../.X./..O"), Settings{}))[3]
	if both.Minimax != (Count{Nodes: 61}) || both.AlphaBeta.Nodes != 64 || both.AlphaBeta.Again < 3 {
		t.Errorf("%+v", both)
	}
}

func TestCountingGivesUp(t *testing.T) {
	solver := solverFor(engine.Standard(3, 4, engine.O))
	got := must(count(t.Context(), solver, solver.Game().Start(), Settings{Algorithm: Minimax}))
	if got.Nodes <= NodeLimit {
		t.Errorf("%+v", got)
	}
}

func TestTheSurveyAgainstTheNaiveSearch(t *testing.T) {
	solver := classic(engine.X)
	rules := solver.Game().Rules()
	perfect := naiveFor(rules, Settings{Algorithm: Minimax, Memo: true})
	verdict := func(board string) float64 {
		value, _ := perfect.value(board, 0, -inf, inf)
		return value
	}
	for order, depths := range map[Order]int{ReadingOrder: 6, CentreFirst: 2} {
		accuracy := must(Survey(t.Context(), solver, order))
		if accuracy.Positions != 4520 || accuracy.ByDepth[8] != [evaluations]Mistakes{} {
			t.Fatalf("%+v", accuracy)
		}
		for depth, row := range accuracy.ByDepth[:depths] {
			for evaluation, got := range row {
				n := naiveFor(rules, Settings{Order: order, Depth: depth + 1, Evaluation: Evaluation(evaluation)})
				wrong := map[string]bool{}
				for _, board := range n.boards() {
					_, move := n.value(board, 0, -inf, inf)
					if move >= 0 && verdict(n.play(board, move)) != verdict(board) {
						wrong[board] = true
					}
				}
				example := solver.Game().AppendCells(nil, got.Example, '.')
				if got.Count != len(wrong) || got.Count > 0 && !wrong[string(example)] {
					t.Errorf("%v, depth %d, evaluation %d: %+v, want %d", order, depth+1, evaluation, got, len(wrong))
				}
			}
		}
	}
}

func TestVerify(t *testing.T) {
	solver := classic(engine.X)
	for _, c := range []struct {
		board string
		cell  engine.Cell
		right bool
		says  string
	}{
		{empty, 4, true, "Truly right: the centre keeps the draw for X."},
		{"X../.../...", 1, false, "Wrong: the top edge turns a draw for O into a loss. A right move is the centre."},
		{"XXO/OX./O..", 5, true, "wins sooner"},
		{"XXO/OX./O..", 7, true, "keeps the win for X."},
		{"XO./.X./...", 2, true, "O loses to best play"},
	} {
		got := must(Verify(t.Context(), solver, positionOf(solver, c.board), c.cell))
		if got.Right != c.right || !strings.Contains(got.Sentence, c.says) {
			t.Errorf("%s, cell %d: %+v", c.board, c.cell, got)
		}
	}
}
