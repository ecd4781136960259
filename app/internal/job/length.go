package job

import (
	"time"

	"tictac/engine"
)

// MeasureWin finds how long a win takes, and reports ever tighter bounds until one is exact.
type MeasureWin struct {
	On
	// Brief is for a first attempt, which is made before the moves are valued.
	Brief bool
}

const briefMeasuring = 3 * time.Second

// Policy implements [Job].
func (j MeasureWin) Policy() Policy {
	policy := j.On.Policy()
	policy.Background = !j.Brief
	if j.Brief {
		policy.Budget = briefMeasuring
	}
	return policy
}

func (j MeasureWin) run(s *session) (tightest engine.Bound, err error) {
	position, err := j.position(s)
	if err != nil {
		return engine.Bound{}, err
	}
	for bound, err := range s.solver.Bounds(s.ctx, position) {
		if err != nil {
			return engine.Bound{}, err
		}
		tightest, s.partial = bound, bound
	}
	return tightest, nil
}
