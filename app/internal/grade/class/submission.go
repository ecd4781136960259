package class

import (
	"bytes"
	"fmt"
	"slices"

	"tictac/app/internal/words"
)

// A Submission is what one student handed in.
type Submission struct {
	Student
	// Files are in the order of their upload.
	Files []File
}

// Work is a submission that has been read.
type Work struct {
	Files []Content
	// Others has the paths of the files that were not wanted.
	Others []string
	// Notes say which uploads were passed over.
	Notes []string
}

// Content is a file that has been read.
type Content struct {
	Path string
	Data []byte
}

// Unpack reads the files whose paths are wanted, also from a zip of the student's
// own. Of two uploads of one name it takes the later. An error is this student's alone.
func (s Submission) Unpack(wanted func(path string) bool) (Work, error) {
	var work Work
	room := room(MaxBytes)
	files, err := room.openZips(work.latest(s.Files))
	if err != nil {
		return Work{}, err
	}
	files = work.latest(slices.DeleteFunc(files, func(f File) bool {
		if !wanted(f.Path) {
			work.Others = append(work.Others, f.Path)
		}
		return !wanted(f.Path)
	}))
	if len(files) > MaxFiles {
		return Work{}, fmt.Errorf("it has %s files to read, and the most is %s",
			words.Number(len(files)), words.Number(MaxFiles))
	}
	for _, file := range files {
		if err := room.take(file); err != nil {
			return Work{}, err
		}
	}
	for _, file := range files {
		data, err := file.read()
		if err != nil {
			return Work{}, err
		}
		work.Files = append(work.Files, Content{file.Path, data})
	}
	return work, nil
}

// latest keeps the last file of each path.
func (w *Work) latest(files []File) (kept []File) {
	last, count := map[string]int{}, map[string]int{}
	for i, file := range files {
		last[file.Path] = i
		count[file.Path]++
	}
	for i, file := range files {
		if last[file.Path] != i {
			continue
		}
		kept = append(kept, file)
		if count[file.Path] > 1 {
			w.Notes = append(w.Notes, fmt.Sprintf("%s was uploaded %d times, and the last upload is used.",
				words.Printable(file.Path), count[file.Path]))
		}
	}
	return kept
}

// room is how many more bytes may be read for a student.
type room int64

func (r *room) take(file File) error {
	if file.Size > int64(*r) {
		return fmt.Errorf("%s takes it past %d MiB, the most for one student", words.Printable(file.Path), MaxBytes>>20)
	}
	*r -= room(file.Size)
	return nil
}

// openZips puts each zip's files in its place. A zip within those stays shut.
func (r *room) openZips(uploads []File) (files []File, err error) {
	for _, upload := range uploads {
		if !IsZip(upload.Path) {
			files = append(files, upload)
			continue
		}
		if err := r.take(upload); err != nil {
			return nil, err
		}
		data, err := upload.read()
		if err != nil {
			return nil, err
		}
		inside, err := Zip(bytes.NewReader(data), upload.Size)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", words.Printable(upload.Path), err)
		}
		files = append(files, inside...)
	}
	return files, nil
}
