package job

import (
	"tictac/app/internal/search"
	"tictac/app/internal/search/algorithms"
	"tictac/engine"
)

// RunSearch records a search, so that any of its steps can be shown.
type RunSearch struct{ search.Request }

// Policy implements [Job]. A search has a limit of its own, so it needs no budget.
func (j RunSearch) Policy() Policy {
	return Policy{Rules: j.Rules, Quick: algorithms.Named(j.Settings.Algorithm).Quick(j.Request)}
}

func (j RunSearch) run(s *session) (algorithms.Recorded, error) {
	return algorithms.Record(s.ctx, s.solver, j.Request)
}

// CountNodes counts the nodes that each kind of search visits.
type CountNodes struct {
	On
	Order      search.Order
	Depth      int
	Evaluation search.Evaluation
}

// Policy implements [Job].
func (j CountNodes) Policy() Policy { return Policy{Rules: j.Rules, Background: true} }

func (j CountNodes) run(s *session) ([]search.Effort, error) {
	position, err := j.position(s)
	if err != nil {
		return nil, err
	}
	settings := search.Settings{Order: j.Order, Depth: j.Depth, Evaluation: j.Evaluation}
	return search.Efforts(s.ctx, s.solver, position, settings)
}

// VerifyChoice finds whether the move that a search chose is truly right.
type VerifyChoice struct {
	On
	Cell engine.Cell
}

func (j VerifyChoice) run(s *session) (search.Truth, error) {
	position, err := j.position(s)
	if err != nil {
		return search.Truth{}, err
	}
	return search.Verify(s.ctx, s.solver, position, j.Cell)
}

// SurveyDepths counts the positions that each depth and evaluation gets wrong.
type SurveyDepths struct {
	Rules engine.Rules
	Order search.Order
}

// Policy implements [Job].
func (j SurveyDepths) Policy() Policy { return Policy{Rules: j.Rules, Background: true} }

func (j SurveyDepths) run(s *session) (search.Accuracy, error) {
	return search.Survey(s.ctx, s.solver, j.Order)
}
