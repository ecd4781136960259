package job

import (
	"tictac/app/internal/grade/example"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/engine"
)

// CheckLists checks each file of an upload as a list of boards. Without an upload it checks a sample.
type CheckLists struct {
	Rules  engine.Rules
	Upload int
}

// Policy implements [Job]. The user may leave only to look at a board, so reports last.
func (j CheckLists) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload, Lasting: true} }

func (j CheckLists) run(s *session) (reports []lists.Report, err error) {
	s.catalog, s.selection = nil, nil
	game := s.solver.Game()
	if s.checker == nil {
		s.checker, err = lists.NewChecker(game)
		if err != nil {
			return nil, err
		}
	}
	if j.Upload == 0 {
		s.Files = sample("A sample list", func() ([]byte, error) { return example.List(s.ctx, game) })
	}
	return reportOnFiles(s, lists.Unreadable, func(name string, data []byte) (lists.Report, error) {
		report, err := s.checker.Check(s.ctx, name, data, func(done, total int) {
			s.progress("Checking "+name, done, total)
		})
		if err != nil {
			report = lists.Unreadable(name, err)
		}
		return solvers.Redirect(report, data, j.Rules), nil
	})
}

func sample(name string, write func() ([]byte, error)) []File {
	return []File{{Name: name, Read: write}}
}

// reportOnFiles gives each file a report, so that one bad file does not keep the rest from being checked.
func reportOnFiles[R any](
	s *session, refuse func(name string, err error) R, check func(name string, data []byte) (R, error),
) (reports []R, err error) {
	for i, file := range s.Files {
		if len(s.Files) > 1 {
			s.progress("Checking "+file.Name, i, len(s.Files))
		}
		var report R
		data, err := file.contents()
		if err == nil {
			report, err = check(file.Name, data)
		}
		if s.ctx.Err() != nil {
			return nil, s.ctx.Err()
		}
		if err != nil {
			report = refuse(file.Name, err)
		}
		reports = append(reports, report)
	}
	return reports, nil
}
