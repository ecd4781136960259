package job

import (
	"tictac/app/internal/grade/trial"
)

// PlanTrial writes the calls to put to a program in the page.
type PlanTrial struct{ Task trial.Task }

// Policy implements [Job].
func (j PlanTrial) Policy() Policy { return Policy{Rules: j.Task.Rules()} }

func (j PlanTrial) run(s *session) (trial.Plan, error) {
	if err := s.useExam(j.Task); err != nil {
		return trial.Plan{}, err
	}
	return s.exam.Plan(s.Out)
}

// MarkTrial marks the transcript of a run, whole or so far. A run that has written nothing has no upload.
type MarkTrial struct {
	Task   trial.Task
	Upload int
	End    trial.End
}

// Policy implements [Job].
func (j MarkTrial) Policy() Policy { return Policy{Rules: j.Task.Rules(), Upload: j.Upload} }

func (j MarkTrial) run(s *session) (_ trial.Outcome, err error) {
	var transcript []byte
	if err = s.useExam(j.Task); err == nil && j.Upload != 0 {
		transcript, err = s.Files[0].contents()
	}
	if err != nil {
		return trial.Outcome{}, err
	}
	return s.exam.Mark(s.ctx, string(transcript), j.End)
}

func (s *session) useExam(task trial.Task) (err error) {
	if s.exam == nil || s.exam.Task != task {
		s.exam, err = trial.NewExam(s.ctx, task)
	}
	return err
}
