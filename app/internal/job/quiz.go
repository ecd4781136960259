package job

import (
	"bufio"
	"io"

	"tictac/app/internal/quiz"
	"tictac/app/internal/scorm"
	"tictac/engine"
)

// DrawQuestions draws a set of exercises.
type DrawQuestions struct{ Set quiz.Set }

// Policy implements [Job].
func (j DrawQuestions) Policy() Policy { return bySize(j.Set.Rules) }

func (j DrawQuestions) run(s *session) ([]quiz.Question, error) {
	return j.Set.Questions(s.ctx, s.solver)
}

// WritePackage zips the program's own files, which come as an upload, into a SCORM package.
type WritePackage struct {
	Rules        engine.Rules
	Title, Query string
	Upload       int
}

// Policy implements [Job].
func (j WritePackage) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload} }

func (j WritePackage) run(s *session) (Written, error) {
	pack := scorm.Package{Title: j.Title, Query: j.Query}
	for _, file := range s.Files {
		content := io.NewSectionReader(file.Data, 0, file.Size)
		pack.Program = append(pack.Program, scorm.File{Name: file.Name, Content: content})
	}
	out := bufio.NewWriterSize(s.Out, 1<<18)
	if err := pack.Write(out); err != nil {
		return Written{}, err
	}
	return Written{}, out.Flush()
}
