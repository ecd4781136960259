package job

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/source"
)

// Checked has the reports on an upload, which are Rs.
type Checked[R any] struct {
	Files []CheckedFile[R]
	// PassedOver names the files, such as source code, that lie beside one that was checked.
	PassedOver []string
}

// CheckedFile is the report on one file, and what else is known of it.
type CheckedFile[R any] struct {
	// Index counts the upload's files, those that are passed over too, so it is the same for either task.
	Index   int
	Name    string
	Student class.Student
	// Digest is equal for equal contents.
	Digest string
	// Program is set if the file is source code.
	Program source.Program
	// Notes say which of a student's uploads was used.
	Notes  []string
	Report R

	holds class.Holds
}

// An examiner writes the reports of one task.
type examiner[R any] struct {
	check  func(name string, data []byte) (R, error)
	refuse func(name string, err error) R
	// adopt gives a file the report on its contents, and says what it holds. err is check's.
	adopt func(name string, report R, err error) (R, class.Holds)
}

// checkUpload gives each file a report, so that one bad file does not keep the rest from being checked.
func (e examiner[R]) checkUpload(s *session) (Checked[R], error) {
	var files []CheckedFile[R]
	var unopened []string
	known := map[string]finding[R]{}
	handIns := handInsOf(s.Files)
	for i, h := range handIns {
		if len(files)+len(handIns)-i > MaxFiles {
			folder, _, _ := strings.Cut(s.Files[0].Name, "/")
			refusal := e.refused(handIn{name: folder}, errTooManyFiles)
			return Checked[R]{Files: []CheckedFile[R]{refusal}}, nil
		}
		if len(handIns) > 1 {
			stage := fmt.Sprintf("Checking %d of %d", i+1, len(handIns))
			s.overall = Progress{Stage: stage, Done: uint64(i), Total: uint64(len(handIns))}
			s.report(s.overall)
		}
		work, err := h.read()
		if err != nil {
			files = append(files, e.refused(h, err))
			continue
		}
		for _, content := range work.Files {
			file := e.checkFile(h, content, known)
			file.Notes = work.Notes
			files = append(files, file)
			if s.report(s.overall); s.ctx.Err() != nil {
				return Checked[R]{}, s.ctx.Err()
			}
		}
		for _, other := range work.Others {
			unopened = append(unopened, h.nameOf(other))
		}
	}
	checked := passOver(files)
	checked.PassedOver = append(checked.PassedOver, unopened...)
	return checked, nil
}

func (e examiner[R]) refused(h handIn, err error) CheckedFile[R] {
	return CheckedFile[R]{Name: h.name, Student: h.student, Digest: err.Error(), Report: e.refuse(h.name, err)}
}

// A finding depends on a file's contents alone.
type finding[R any] struct {
	report R
	err    error
}

// checkFile checks equal contents only once, since all right lists are alike.
func (e examiner[R]) checkFile(h handIn, content class.Content, known map[string]finding[R]) CheckedFile[R] {
	name, digest := h.nameOf(content.Path), fmt.Sprintf("%x", sha256.Sum256(content.Data))
	found, isKnown := known[digest]
	if !isKnown {
		report, err := e.check(name, content.Data)
		if err != nil {
			report = e.refuse(name, err)
		}
		found = finding[R]{report, err}
		known[digest] = found
	}
	file := CheckedFile[R]{Name: name, Student: h.student, Digest: digest}
	if file.Report, file.holds = e.adopt(name, found.report, found.err); file.holds == class.Output {
		return file
	}
	if file.Program = source.Recognise(h.origin, content.Data); file.Program.Language != "" {
		file.holds = class.Source
		file.Report = e.refuse(name, fmt.Errorf("this is %s, and not what a program printed", file.Program.Language.Name()))
	}
	return file
}

// passOver sifts each student's files, and those of each folder or zip. A file that was given by itself always stays.
func passOver[R any](files []CheckedFile[R]) (checked Checked[R]) {
	for i := range files {
		files[i].Index = i
	}
	for len(files) > 0 {
		first := files[0]
		end := slices.IndexFunc(files, func(f CheckedFile[R]) bool { return f.bundle() != first.bundle() })
		if end < 0 {
			end = len(files)
		}
		for i, passed := range passedOver(files[:end]) {
			if passed {
				checked.PassedOver = append(checked.PassedOver, files[i].Name)
			} else {
				checked.Files = append(checked.Files, files[i])
			}
		}
		files = files[end:]
	}
	return checked
}

// bundle is the same for the files of one student, or else of one folder or zip. It is "" for loose files.
func (f CheckedFile[R]) bundle() string {
	if f.Student.ID != "" {
		return "/" + f.Student.ID
	}
	return f.Name[:strings.IndexByte(f.Name, '/')+1]
}

func passedOver[R any](bundle []CheckedFile[R]) []bool {
	paths, holds := make([]string, len(bundle)), make([]class.Holds, len(bundle))
	for i, file := range bundle {
		paths[i], holds[i] = file.Name, file.holds
	}
	switch {
	case bundle[0].Student.ID != "":
		return class.PassOverOwn(holds)
	case bundle[0].bundle() != "":
		return class.PassOver(paths, holds)
	}
	return make([]bool, len(bundle))
}
