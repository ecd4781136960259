package job

import (
	"errors"
	"fmt"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/example"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/words"
	"tictac/engine"
)

// MarkAnswers marks each file of an upload as a solver's answers.
type MarkAnswers struct {
	Rules  engine.Rules
	Due    cases.Choice
	Upload int
	// Kind is the kind of answer that is due. Without an upload, a sample solver's are marked.
	Kind cases.Kind
}

// Policy implements [Job].
func (j MarkAnswers) Policy() Policy { return Policy{Rules: j.Rules, Upload: j.Upload, Lasting: true} }

func (j MarkAnswers) run(s *session) (checked Checked[solvers.Report], err error) {
	s.catalog, s.selection, s.checker = nil, nil, nil
	marker, err := solvers.NewMarker(s.solver, solvers.Task{Sample: j.Due, Kind: j.Kind})
	if err != nil {
		return checked, err
	}
	if j.Upload == 0 {
		data, err := example.Answers(s.ctx, s.solver, j.Kind)
		if err != nil {
			return checked, err
		}
		s.Files = sample("An example solver", data)
	}
	mark := func(name string, data []byte) (solvers.Report, error) {
		report, err := marker.Mark(s.ctx, name, data)
		if other, ok := errors.AsType[*solvers.OtherKindError](err); ok {
			err = fmt.Errorf("%w: to mark them, set Answers to %s", err, words.Capital(string(other.Has)))
		}
		return report, err
	}
	return examiner[solvers.Report]{mark, solvers.NotMarked, adoptAnswers}.checkUpload(s)
}

func adoptAnswers(name string, r solvers.Report, err error) (solvers.Report, class.Holds) {
	r.Name = name
	if _, ofOtherKind := errors.AsType[*solvers.OtherKindError](err); err == nil || ofOtherKind {
		return r, class.Output
	}
	return r, class.Other
}

// ExportCases writes the boards to try a solver on.
type ExportCases struct {
	Rules  engine.Rules
	Kind   cases.Kind
	Choice cases.Choice
}

// Policy implements [Job].
func (j ExportCases) Policy() Policy { return Policy{Rules: j.Rules} }

func (j ExportCases) run(s *session) (Written, error) {
	out := &caseWriter{session: s, lineLength: j.Rules.Size() + j.Rules.Rows}
	if j.Kind == cases.Verdicts && j.Choice.N == 0 {
		out.total = cases.Fillings(j.Rules)
	}
	return Written{}, cases.Write(s.ctx, out, s.solver, j.Kind, j.Choice, false)
}

// A caseWriter reports the progress of a download.
type caseWriter struct {
	*session
	lineLength, written, total int
}

func (w *caseWriter) Write(data []byte) (int, error) {
	w.written += len(data)
	w.progress("Writing the cases", w.written/w.lineLength, w.total)
	return w.Out.Write(data)
}
