package job

import "tictac/app/internal/explain/proof"

// Why finds the reasons for a legal board's verdict, and reports them as they grow.
type Why struct{ On }

func (j Why) run(s *session) (proof.Reasons, error) {
	position, err := j.position(s)
	if err != nil {
		return proof.Reasons{}, err
	}
	return proof.Why(listening{s.ctx, s}, s.solver, position, keepPartial[proof.Reasons](s))
}
