package search

import (
	"context"

	"tictac/app/internal/search/numbers"
	"tictac/engine"
)

// Request names a search: what it starts from, and how it goes. It is comparable, and survives JSON.
type Request struct {
	Rules engine.Rules
	Board engine.Board
	// Tree, unless it is empty, is a tree of numbers to search in place of the board.
	Tree     string
	Settings Settings
}

// Position returns the board to start from, given the game of the request's rules.
func (r Request) Position(game *engine.Game) (engine.Position, error) { return game.Position(r.Board) }

func (r Request) root() (place, error) {
	if r.Tree != "" {
		tree, err := numbers.Parse(r.Tree)
		return numberPlace{tree, true}, err
	}
	game, err := engine.NewGame(r.Rules)
	if err != nil {
		return nil, err
	}
	p, err := r.Position(game)
	if err != nil {
		return nil, err
	}
	return newBoardPlace(p, r.Settings), nil
}

// Record runs minimax or alpha-beta.
func Record(ctx context.Context, solver *engine.Solver, r Request) (*Trace, error) {
	if r.Tree != "" {
		tree, err := numbers.Parse(r.Tree)
		if err != nil {
			return nil, err
		}
		return RunTree(tree, r.Settings.Algorithm), nil
	}
	p, err := r.Position(solver.Game())
	if err != nil {
		return nil, err
	}
	return Run(ctx, solver, p, r.Settings)
}

// Quick reports whether [Record] is sure to be short: a few frames' work in a browser.
func Quick(r Request) bool {
	const cells, mostMovesInFull = 9, 7
	s, size := r.Settings, r.Rules.Size()
	unpruned := !s.prunes() || s.Order == WorstFirst
	shallow := s.Depth > 0 && s.Depth <= 4
	return r.Tree != "" || size <= cells && (!unpruned || s.Memo || shallow || size-r.Board.Marks() <= mostMovesInFull)
}
