package job

import (
	"bytes"

	"tictac/app/internal/grade/class"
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

func (j CheckLists) run(s *session) (checked Checked[lists.Report], err error) {
	s.catalog, s.selection = nil, nil
	game := s.solver.Game()
	if s.checker == nil {
		if s.checker, err = lists.NewChecker(game); err != nil {
			return checked, err
		}
	}
	if j.Upload == 0 {
		data, err := example.List(s.ctx, game)
		if err != nil {
			return checked, err
		}
		s.Files = sample("An example list", data)
	}
	check := func(name string, data []byte) (lists.Report, error) {
		report, err := s.checker.Check(s.ctx, name, data, func(done, total int) {
			s.progress("Checking "+name, done, total)
		})
		if err != nil {
			report = lists.Unreadable(name, err)
		}
		return solvers.Redirect(report, data, j.Rules), nil
	}
	return examiner[lists.Report]{check, lists.Unreadable, adoptList}.checkUpload(s)
}

func adoptList(name string, r lists.Report, _ error) (lists.Report, class.Holds) {
	r.Name = name
	return r, r.Holds()
}

func sample(name string, data []byte) []File {
	return []File{{name, int64(len(data)), bytes.NewReader(data)}}
}
