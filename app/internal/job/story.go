package job

import "tictac/app/internal/explain"

// Tell finds best play from a legal board, and the reasons for it.
type Tell struct{ On }

func (j Tell) run(s *session) (explain.Story, error) {
	position, err := j.position(s)
	if err != nil {
		return explain.Story{}, err
	}
	return explain.Tell(s.ctx, s.solver, position)
}
