package job

import (
	"tictac/app/internal/explain"
	"tictac/app/internal/link"
)

// GrowTree builds the game tree as far as it is unfolded.
type GrowTree struct {
	On
	Open  link.OpenNodes
	Merge bool
}

// Policy implements [Job].
func (j GrowTree) Policy() Policy {
	policy := j.On.Policy()
	policy.Subject = GrowTree{On: j.On, Merge: j.Merge}
	return policy
}

func (j GrowTree) run(s *session) (explain.Node, error) {
	position, err := j.position(s)
	if err != nil {
		return explain.Node{}, err
	}
	return explain.Tree(s.ctx, s.solver, position, j.Open.Paths(), j.Merge)
}
