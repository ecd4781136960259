package job

import (
	"tictac/app/internal/grade"
	"tictac/engine"
)

// CheckLists checks each file of an upload as a list of boards.
type CheckLists struct {
	Rules  engine.Rules
	Upload int
}

// Policy implements [Job]. The user may leave only to look at a board, so reports last.
func (j CheckLists) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload, Lasting: true} }

func (j CheckLists) run(s *session) (reports []grade.Report, err error) {
	s.catalog, s.selection = nil, nil
	if s.checker == nil {
		s.checker, err = grade.NewChecker(s.solver.Game())
		if err != nil {
			return nil, err
		}
	}
	for _, file := range s.Files {
		report, err := checkList(s, file)
		if s.ctx.Err() != nil {
			return nil, s.ctx.Err()
		}
		if err != nil {
			report = grade.Unreadable(file.Name, err)
		}
		reports = append(reports, report)
	}
	return reports, nil
}

func checkList(s *session, file File) (grade.Report, error) {
	data, err := file.contents()
	if err != nil {
		return grade.Report{}, err
	}
	return s.checker.Check(s.ctx, file.Name, data, func(done, total int) { s.progress("Checking "+file.Name, done, total) })
}
