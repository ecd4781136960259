package job

import "tictac/app/internal/explain"

// Review finds the mistakes among the moves that ended on a board.
type Review struct {
	On
	Moves explain.Path
}

func (j Review) run(s *session) ([]explain.Mistake, error) {
	end, err := j.position(s)
	if err != nil {
		return nil, err
	}
	start, err := j.Moves.Rewind(end.Game(), end.Board())
	if err != nil {
		return nil, err
	}
	return explain.Review(s.ctx, s.solver, start, j.Moves)
}
