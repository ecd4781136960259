package job

import (
	"tictac/app/internal/learn"
	"tictac/engine"
)

// Train trains a learner from nothing, and measures it.
type Train struct {
	Rules  engine.Rules
	Course learn.Settings
}

// Policy implements [Job]. Training has a limit of its own, so it needs no budget.
func (j Train) Policy() Policy { return Policy{Rules: j.Rules, Subject: Train{Rules: j.Rules}} }

func (j Train) run(s *session) (*learn.Report, error) {
	return learn.Train(listening{s.ctx, s}, j.Rules.First, j.Course)
}
