package solvers

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"tictac/app/internal/explain"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/position"
	"tictac/app/internal/words"
	"tictac/engine"
)

// maxCases is the most cases that are marked at once: every filling of 13 cells.
const maxCases = 1_594_323

// A question is a board and the truth about it.
type question struct {
	board engine.Board
	// nodes is the size of the game tree below the board, itself included.
	nodes   uint64
	verdict engine.Verdict
	kind    boardKind
	// keeps has the moves that keep the verdict, and prompt those of them that do not delay a win.
	keeps, prompt uint16
}

// A key is the truth about some cases. It is worked out once, and then marks a whole class.
type key struct {
	game  *engine.Game
	rules engine.Rules
	kind  cases.Kind
	// questions are sorted by their boards. order has their indexes, the easiest to trace first.
	questions []question
	order     []int32

	// solving guards solver, which words the failures.
	solving sync.Mutex
	solver  *engine.Solver
}

func keyToAll(ctx context.Context, solver *engine.Solver, kind cases.Kind) (*key, error) {
	rules := solver.Game().Rules()
	if err := cases.Check(rules); err != nil {
		return nil, err
	}
	boards := make([]engine.Board, 0, min(cases.Fillings(rules), maxCases+1))
	for board, err := range kind.All(ctx, solver.Game()) {
		if err != nil {
			return nil, err
		}
		if boards = append(boards, board); len(boards) > maxCases {
			return nil, fmt.Errorf("a %dx%d game has more than %s cases, the most that can be marked: choose a sample",
				rules.Rows, rules.Cols, words.Number(maxCases))
		}
	}
	return newKey(ctx, solver, kind, boards)
}

// newKey takes boards that are sorted and distinct.
func newKey(ctx context.Context, solver *engine.Solver, kind cases.Kind, boards []engine.Board) (*key, error) {
	game := solver.Game()
	k := &key{game: game, rules: game.Rules(), kind: kind, solver: solver}
	k.questions, k.order = make([]question, len(boards)), make([]int32, len(boards))
	sizes := treeSizes{}
	for i, board := range boards {
		q, err := k.ask(ctx, board)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		if p, illegal := game.Position(board); illegal == nil {
			q.nodes = sizes.of(p)
		}
		k.questions[i], k.order[i] = q, int32(i)
	}
	slices.SortFunc(k.order, func(i, j int32) int {
		a, b := &k.questions[i], &k.questions[j]
		return cmp.Or(cmp.Compare(a.nodes, b.nodes), a.board.Marks()-b.board.Marks(), int(i-j))
	})
	return k, nil
}

// ask finds the truth about a board, all but the size of its tree.
func (k *key) ask(ctx context.Context, board engine.Board) (question, error) {
	value, err := explain.Value(ctx, k.solver, board)
	q := question{board: board, nodes: 1, verdict: value.Verdict, kind: kindOf(k.game, board)}
	if err != nil || k.kind == cases.Verdicts || !q.kind.hasMove() {
		return q, err
	}
	p, moves, err := k.movesOn(ctx, board)
	for _, move := range moves {
		if move.Value.Verdict != value.Verdict {
			continue
		}
		q.keeps |= 1 << move.Cell
		if k.rules.Winner(value.Verdict) != p.Turn() || move.Value.Plies < value.Plies {
			q.prompt |= 1 << move.Cell
		}
	}
	return q, err
}

func (k *key) movesOn(ctx context.Context, board engine.Board) (engine.Position, []engine.Move, error) {
	p, err := k.game.Position(board)
	if err != nil {
		return p, nil, err
	}
	moves, err := explain.Moves(ctx, k.solver, p)
	return p, moves, err
}

// find returns the index of a board's question.
func (k *key) find(board engine.Board) (i int, found bool) {
	return slices.BinarySearchFunc(k.questions, board, func(q question, b engine.Board) int { return q.board.Compare(b) })
}

// free returns the empty cells of a board.
func (k *key) free(board engine.Board) engine.Cells {
	return (1<<k.rules.Size() - 1) &^ (board.Cells(engine.O) | board.Cells(engine.X))
}

// lead is how many more marks the first player has than the second.
func (k *key) lead(board engine.Board) int {
	return board.Cells(k.rules.First).Len() - board.Cells(k.rules.First.Other()).Len()
}

// mover returns whose turn it is on a legal board.
func (k *key) mover(board engine.Board) engine.Mark {
	if k.lead(board) == 0 {
		return k.rules.First
	}
	return k.rules.First.Other()
}

// treeSizes remembers the size of the game tree below each canonical board that it has met.
type treeSizes map[uint32]uint64

func (known treeSizes) of(p engine.Position) uint64 {
	if p.Moves() == 0 {
		return 1
	}
	canonical, _ := p.Game().Canonical(p.Board())
	id := uint32(canonical.Cells(engine.O)<<engine.MaxExhaustiveCells | canonical.Cells(engine.X))
	nodes, met := known[id]
	if !met {
		nodes = 1
		for cell := range p.Moves().All() {
			nodes += known.of(position.After(p, cell))
		}
		known[id] = nodes
	}
	return nodes
}
