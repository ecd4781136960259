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

// Walk runs alpha-beta up to a step.
type Walk struct {
	On
	Order explain.Order
	Merge bool
	Step  int
}

// Policy implements [Job].
func (j Walk) Policy() Policy {
	policy := j.On.Policy()
	policy.Subject = Walk{On: j.On, Order: j.Order, Merge: j.Merge}
	return policy
}

func (j Walk) run(s *session) (explain.Walk, error) {
	position, err := j.position(s)
	if err != nil {
		return explain.Walk{}, err
	}
	return explain.WalkTo(s.ctx, s.solver, position, j.Order, j.Merge, j.Step)
}

// MeasureSearches counts the nodes that each search visits.
type MeasureSearches struct {
	On
	Order explain.Order
}

// Policy implements [Job].
func (j MeasureSearches) Policy() Policy { return Policy{Rules: j.Rules, Background: true} }

func (j MeasureSearches) run(s *session) ([3]explain.Effort, error) {
	position, err := j.position(s)
	if err != nil {
		return [3]explain.Effort{}, err
	}
	return explain.Efforts(s.ctx, s.solver, position, j.Order)
}
