package job

import (
	"strings"

	"tictac/app/internal/explain"
	"tictac/engine"
)

// analyse judges a board, and reports its moves as they are proved.
func (r *run) analyse() (Result, error) {
	game := r.solver.Game()
	board, err := game.Parse(r.Board)
	if err != nil {
		return Result{}, err
	}
	judgement, err := explain.Judge(r.ctx, r.solver, board)
	if err != nil || !r.WithMoves || judgement.Value.Verdict == engine.Invalid {
		return Result{Analysis: &Analysis{Judgement: judgement}}, err
	}
	position, err := game.Position(board)
	if err != nil {
		return Result{}, err
	}
	var moves []engine.Move
	for move, err := range r.solver.Moves(r.ctx, position) {
		if err != nil {
			return Result{}, err
		}
		moves = append(moves, move)
		r.unsent = &Result{Analysis: &Analysis{judgement, moves}}
	}
	return Result{Analysis: &Analysis{judgement, moves}}, nil
}

// explain does the requests that start from a legal position.
func (r *run) explain() (Result, error) {
	game := r.solver.Game()
	board, err := game.Parse(r.Board)
	if err != nil {
		return Result{}, err
	}
	position, err := r.Moves.Rewind(game, board)
	if err != nil {
		return Result{}, err
	}
	switch r.Kind {
	case Tell:
		story, err := explain.Tell(r.ctx, r.solver, position)
		return Result{Story: &story}, err
	case Review:
		mistakes, err := explain.Review(r.ctx, r.solver, position, r.Moves)
		return Result{Mistakes: mistakes}, err
	case GrowTree:
		tree, err := explain.Tree(r.ctx, r.solver, position, SplitPaths(r.Open), r.Merge)
		return Result{Tree: &tree}, err
	case Walk:
		walk, err := explain.WalkTo(r.ctx, r.solver, position, r.Order, r.Merge, r.Step)
		return Result{Walk: &walk}, err
	}
	efforts, err := explain.Efforts(r.ctx, r.solver, position, r.Order)
	return Result{Efforts: efforts[:]}, err
}

func (r *run) exercises() (Result, error) {
	questions, err := explain.Exercises(r.ctx, r.solver, r.Seed, r.Set)
	return Result{Questions: questions}, err
}

// SplitPaths returns the paths in a request's Open.
func SplitPaths(open string) (paths []explain.Path) {
	for path := range strings.SplitSeq(open, "_") {
		if path != "" {
			paths = append(paths, explain.Path(path))
		}
	}
	return paths
}
