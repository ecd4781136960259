package job

import "tictac/app/internal/quiz"

// DrawQuestions draws a set of exercises.
type DrawQuestions struct{ Set quiz.Set }

// Policy implements [Job].
func (j DrawQuestions) Policy() Policy { return bySize(j.Set.Rules) }

func (j DrawQuestions) run(s *session) ([]quiz.Question, error) {
	return j.Set.Questions(s.ctx, s.solver)
}
