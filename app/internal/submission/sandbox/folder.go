package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A Folder is where one program's commands run.
type Folder struct {
	// Root can be read by the program, but not changed.
	Root string
	// Work is within Root, and is the program's own.
	Work string
	// Channel is a file within Root to which the program can write.
	Channel string
	box     *Sandbox
}

// NewFolder makes a fresh folder whose Work holds some files, by slash-separated path.
func (s *Sandbox) NewFolder(files map[string][]byte) (*Folder, error) {
	root, err := os.MkdirTemp("", "tictac-")
	if err == nil {
		root, err = resolve(root)
	}
	if err != nil {
		return nil, err
	}
	f := &Folder{root, filepath.Join(root, "work"), filepath.Join(root, "channel"), s}
	if err := errors.Join(f.fill(files), f.handOver()); err != nil {
		f.Remove()
		return nil, err
	}
	return f, nil
}

func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

func (f *Folder) fill(files map[string][]byte) error {
	if err := errors.Join(os.Mkdir(f.Work, 0o700), os.WriteFile(f.Channel, nil, 0o600)); err != nil {
		return err
	}
	work, err := os.OpenRoot(f.Work)
	if err != nil {
		return err
	}
	defer work.Close()
	for name, data := range files {
		if err := errors.Join(work.MkdirAll(filepath.Dir(name), 0o700), work.WriteFile(name, data, 0o600)); err != nil {
			return err
		}
	}
	return nil
}

// Remove deletes the folder, also where the program made parts of it unreadable.
func (f *Folder) Remove() {
	_ = filepath.WalkDir(f.Work, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(f.Root)
}

// excess names the limit on files that the program has passed, if any.
func (f *Folder) excess() string {
	var files, size int64
	err := filepath.WalkDir(f.Work, func(_ string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrPermission) {
			return errors.New("it made a folder that cannot be read")
		} else if err != nil {
			return nil
		}
		if info, err := entry.Info(); err == nil {
			files, size = files+1, size+info.Size()
		}
		if files > MaxFiles || size > MaxDisk {
			return fmt.Errorf("it wrote more than %d MiB or %d files", MaxDisk>>20, MaxFiles)
		}
		return nil
	})
	if err != nil {
		return err.Error()
	}
	return ""
}
