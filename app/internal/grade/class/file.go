// Package class reads a class's work as Canvas or Moodle hands it over. [Zip] or
// [Folder] lists the files, [Split] gives each to its student, and
// [Submission.Unpack] reads one student's, so memory does not grow with the class.
package class

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// The limits. Each is checked before anything is unpacked.
const (
	// MaxEntries is the most files in one zip or folder.
	MaxEntries = 100_000
	// MaxFiles is the most files to read for one student.
	MaxFiles = 1000
	// MaxBytes is the most to read for one student, a zip of their own included.
	MaxBytes = 64 << 20
)

var errTooManyEntries = fmt.Errorf("it holds more than %s files", words.Number(MaxEntries))

// A File has not been read yet.
type File struct {
	// Path has slashes, and never leads out of its folder.
	Path string
	Size int64
	Open func() (io.ReadCloser, error)
}

// IsZip reports whether a file's name is that of a zip.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// Zip lists the files of an archive, without links and clutter. It refuses an
// archive in which a path leads outside.
func Zip(r io.ReaderAt, size int64) ([]File, error) {
	archive, err := zip.NewReader(r, size)
	switch {
	case err != nil && !errors.Is(err, zip.ErrInsecurePath):
		return nil, errors.New("it is not a zip, or it was cut short")
	case len(archive.File) > MaxEntries:
		return nil, errTooManyEntries
	}
	var files []File
	for _, entry := range archive.File {
		// Some tools on Windows write backslashes, and names in the local code page.
		name := path.Clean(strings.ReplaceAll(strings.ToValidUTF8(entry.Name, "_"), `\`, "/"))
		if !fs.ValidPath(name) || strings.HasPrefix(name[1:], ":/") {
			return nil, fmt.Errorf("the path %q leads out of the zip", words.Shorten(entry.Name))
		}
		isFile := entry.Mode().IsRegular() && !strings.HasSuffix(entry.Name, `\`)
		if isFile && !slices.ContainsFunc(strings.Split(name, "/"), isClutter) {
			files = append(files, File{name, int64(min(entry.UncompressedSize64, math.MaxInt64)), entry.Open})
		}
	}
	return files, nil
}

// Folder lists the files of a folder, without clutter. Links are left out, since
// one could lead to another student's work.
func Folder(folder fs.FS) ([]File, error) {
	var files []File
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isClutter(entry.Name()) || !entry.Type().IsRegular():
			return nil
		case len(files) == MaxEntries:
			return errTooManyEntries
		}
		info, err := entry.Info()
		if err == nil {
			files = append(files, File{name, info.Size(), func() (io.ReadCloser, error) { return folder.Open(name) }})
		}
		return err
	})
	return files, err
}

// isClutter reports whether a file or folder is one that systems and tools leave behind.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__MACOSX", "__pycache__", "site-packages", "Thumbs.db", "desktop.ini"}, name)
}

// read never takes more than the size that was checked.
func (f File) read() ([]byte, error) {
	r, err := f.Open()
	if err == nil {
		defer r.Close()
		var data []byte
		if data, err = io.ReadAll(io.LimitReader(r, f.Size+1)); err == nil && int64(len(data)) == f.Size {
			return data, nil
		}
	}
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("%s cannot be read: %w", words.Printable(f.Path), fs.ErrPermission)
	}
	return nil, fmt.Errorf("%s cannot be read: it is damaged, or needs a password", words.Printable(f.Path))
}
