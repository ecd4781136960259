package state

import (
	"fmt"

	"tictac/app/internal/job"
	"tictac/app/internal/learn"
	"tictac/app/internal/link"
	"tictac/app/internal/words"
)

// Learner returns the report on the learner on screen. Until its training is done, that may be the last one's.
func (m *Model) Learner() (task job.Task[*learn.Report]) {
	if l := m.Link; l.View == link.LearnView && learn.Knows(l.Rules) {
		task = Need(m, job.Train{Rules: l.Rules, Course: l.Course()})
	}
	return task
}

// LearnerSteps returns the number of steps in the learner's next game, or 0 until that has been played.
func (m *Model) LearnerSteps() int {
	if task := m.Learner(); task.Has && task.Status == job.Done {
		return len(task.Result.NextGame)
	}
	return 0
}

// TrainMore adds games to a learner's training.
type TrainMore struct{ Games int }

func (a TrainMore) apply(m *Model) {
	games := m.Link.Course().Games + a.Games
	if games > learn.MaxGames {
		m.Problems = []string{fmt.Sprintf("Training stops at %s.", words.Count(learn.MaxGames, "game"))}
	}
	m.Link = m.Link.With(link.GamesParam.To(min(games, learn.MaxGames)))
}
