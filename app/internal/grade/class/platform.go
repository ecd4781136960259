package class

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"tictac/app/internal/grade"
)

// A Student is who handed in some files, as a platform's file names tell it.
type Student struct {
	// Name is as the platform writes it. Canvas runs it together, in lower case.
	Name string
	// ID is Canvas's ID for the user, or the number of Moodle's participant.
	ID   string
	Late bool
}

// Label names the student in a report.
func (s Student) Label() string {
	switch {
	case s.ID == "":
		return s.Name
	case s.Late:
		return s.Name + " (" + s.ID + ", late)"
	}
	return s.Name + " (" + s.ID + ")"
}

// Cell has the ID, and keeps a number a number, so that a spreadsheet can match it with the gradebook's.
func (s Student) Cell() grade.Cell {
	if n, err := strconv.Atoi(s.ID); err == nil {
		return grade.Number("student", n, true)
	}
	return grade.Text("student", s.ID)
}

// An upload is a file under the name that its student gave it.
type upload struct {
	File
	student Student
	// order is higher for a later upload, where the platform tells.
	order int
}

// platforms read one part of a path. The name that they return may be empty.
var platforms = []func(part string) (u upload, ok bool){moodle, canvas}

// Split gives each file to the student whom its path names, and returns the
// submissions in order of name, with the files that name nobody. Unless most of
// the files name a student they are not a class's, and all are returned as rest.
func Split(files []File) (submissions []Submission, rest []File) {
	var uploads []upload
	for _, file := range files {
		if u, ok := uploadOf(file); ok {
			uploads = append(uploads, u)
		} else {
			rest = append(rest, file)
		}
	}
	if len(uploads) < len(rest) {
		return nil, files
	}
	slices.SortStableFunc(uploads, func(a, b upload) int { return cmp.Compare(a.order, b.order) })
	placeOf := map[string]int{}
	for _, u := range uploads {
		if _, ok := placeOf[u.student.ID]; !ok {
			placeOf[u.student.ID] = len(submissions)
			submissions = append(submissions, Submission{})
		}
		s := &submissions[placeOf[u.student.ID]]
		s.Student, s.Files = u.student, append(s.Files, u.File)
	}
	slices.SortFunc(submissions, func(a, b Submission) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return submissions, rest
}

// NamesStudent reports whether a platform gave a file or folder its name.
func NamesStudent(name string) bool {
	_, ok := uploadOf(File{Path: name + "/file"})
	return ok
}

// uploadOf goes by the outermost name, which a student cannot choose.
func uploadOf(file File) (upload, bool) {
	parts := strings.Split(file.Path, "/")
	for i, part := range parts {
		for _, platform := range platforms {
			if u, ok := platform(part); ok {
				file.Path = path.Join(u.Path, path.Join(parts[i+1:]...))
				u.File = file
				return u, file.Path != "" && !slices.ContainsFunc(strings.Split(file.Path, "/"), isClutter)
			}
		}
	}
	return upload{}, false
}

// moodle reads a folder's NAME_ID_assignsubmission_file, or the same before a file's name.
func moodle(part string) (u upload, ok bool) {
	who, after, found := strings.Cut(part, "_assignsubmission_")
	name, id, _ := strings.Cut(who, "_")
	_, u.Path, _ = strings.Cut(after, "_")
	u.student = Student{Name: name, ID: id}
	return u, found && isNumber(id)
}

// canvas reads NAME[_LATE]_ID_FILEID_FILE. Anonymous marking has anon_CODE for the
// name and ID, and what was typed or linked has text.html or link.html for the end.
func canvas(part string) (u upload, ok bool) {
	fields := strings.Split(part, "_")
	for i := 1; i+1 < len(fields); i++ {
		name, id, rest := fields[:i], fields[i], fields[i+1:]
		if !isNumber(id) && name[i-1] != "anon" {
			continue
		}
		switch {
		case len(rest) > 1 && isNumber(rest[0]):
			u.order, _ = strconv.Atoi(rest[0])
			u.Path = withoutCopyNumber(strings.Join(rest[1:], "_"))
		case len(rest) == 1 && (rest[0] == "text.html" || rest[0] == "link.html"):
			u.Path = rest[0]
		default:
			continue
		}
		isLate := func(field string) bool { return strings.EqualFold(field, "LATE") }
		u.student = Student{ID: id, Late: slices.ContainsFunc(name, isLate)}
		u.student.Name = strings.Join(slices.DeleteFunc(name, isLate), "_")
		return u, true
	}
	return upload{}, false
}

// withoutCopyNumber undoes Canvas's renaming of a second upload, as in TicSolver-1.java.
func withoutCopyNumber(name string) string {
	extension := path.Ext(name)
	stem := strings.TrimSuffix(name, extension)
	if dash := strings.LastIndexByte(stem, '-'); dash > 0 && len(stem)-dash <= len("-99") && isNumber(stem[dash+1:]) {
		return stem[:dash] + extension
	}
	return name
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
