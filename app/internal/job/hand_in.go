package job

import (
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/words"
)

// MaxFiles is the most files that are checked at a time.
const MaxFiles = 5000

var (
	errTooManyFiles = fmt.Errorf("there are more than %s files to check: add fewer at a time", words.Number(MaxFiles))
	errNoFiles      = errors.New("there are no files in it")
)

// A handIn is one file, or all the files of one student on a course platform. It has not been read yet.
type handIn struct {
	name    string
	student class.Student
	// origin is the user's file that it is, or the zip that holds it, if there is one.
	origin string
	// read gives each content the path that it has within the hand-in, which is "" for the file itself.
	read func() (class.Work, error)
}

// nameOf names one of its files.
func (h handIn) nameOf(file string) string {
	if h.student.ID != "" && file != "" {
		return h.name + ": " + file
	}
	return h.name + strings.TrimSuffix("/"+file, "/")
}

// handInsOf sorts an upload by student where the names tell, and lists what its zips hold.
func handInsOf(files []File) (handIns []handIn) {
	listed := make([]class.File, len(files))
	for i, file := range files {
		open := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file.Data, 0, file.Size)), nil }
		listed[i] = class.File{Path: file.Name, Size: file.Size, Open: open}
	}
	// One person's files, such as run_1_2_out.txt, may look like a platform's by chance.
	students, _ := class.Split(listed)
	isClass := len(students) > 1
	if isClass {
		handIns = handInsOfStudents(students, "")
	}
	for _, file := range files {
		switch {
		case isClass && namesStudent(file.Name):
		case class.IsZip(file.Name):
			handIns = append(handIns, handInsOfZip(file)...)
		default:
			handIns = append(handIns, handIn{name: file.Name, origin: file.Name, read: file.work})
		}
	}
	return handIns
}

func namesStudent(name string) bool {
	students, _ := class.Split([]class.File{{Path: name}})
	return students != nil
}

func (f File) work() (class.Work, error) {
	data, err := f.contents()
	return class.Work{Files: []class.Content{{Data: data}}}, err
}

func handInsOfStudents(students []class.Submission, origin string) (handIns []handIn) {
	for _, s := range students {
		handIns = append(handIns, handIn{s.Label(), s.Student, origin, func() (class.Work, error) { return unpack(s) }})
	}
	return handIns
}

func handInsOfZip(zip File) []handIn {
	files, err := class.Zip(zip.Data, zip.Size)
	if err == nil && files == nil {
		err = errNoFiles
	}
	if err != nil {
		return []handIn{{name: zip.Name, read: func() (class.Work, error) { return class.Work{}, err }}}
	}
	students, rest := class.Split(files)
	handIns := handInsOfStudents(students, zip.Name)
	slices.SortFunc(rest, func(a, b class.File) int { return strings.Compare(a.Path, b.Path) })
	for _, file := range rest {
		read := func() (class.Work, error) {
			work, err := unpack(class.Submission{Files: []class.File{file}})
			if err == nil && !class.IsZip(file.Path) {
				work.Files[0].Path = ""
			}
			return work, err
		}
		handIns = append(handIns, handIn{name: zip.Name + "/" + file.Path, origin: zip.Name, read: read})
	}
	return handIns
}

// notText are not unpacked, so that a video or a library does not take a student past the limit.
var notText = strings.Fields(".class .dll .docx .exe .gif .jar .jpeg .jpg .mov .mp4 .o .pdf .png .pptx .pyc")

// unpack returns at least one file, or an error.
func unpack(s class.Submission) (class.Work, error) {
	work, err := s.Unpack(func(file string) bool { return !slices.Contains(notText, strings.ToLower(path.Ext(file))) })
	switch {
	case err != nil || work.Files != nil:
		return work, err
	case work.Others != nil:
		return work, fmt.Errorf("%s is not plain text: save the program's output as a .txt file", work.Others[0])
	}
	return work, errNoFiles
}
