package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"tictac/app/internal/grade/class"
	"tictac/app/internal/submission"
)

// A handIn is one student's work, or why a path could not be read.
type handIn struct {
	class.Submission
	err error
}

// A pile is all the work that some paths lead to.
type pile struct {
	handIns []handIn
	// named has the files whose names tell their student, who may come by several paths.
	named []class.File
	zips  []*os.File
}

func (p *pile) close() {
	for _, zip := range p.zips {
		zip.Close()
	}
}

// gather lists the work without reading it. With ownFolders, a folder is one student's whatever its files are called.
func gather(c console, task submission.Task, paths []string, ownFolders bool) *pile {
	p := &pile{}
	for _, path := range paths {
		item, err := p.open(path)
		students, strays := class.Split(item.inside)
		// One student's screenshots may be named like a class's files.
		isClass := len(students) > 0 && (!hasSource(task, strays) ||
			slices.ContainsFunc(students, func(s class.Submission) bool { return hasSource(task, s.Files) }))
		switch {
		case err != nil || ownFolders && item.isFolder:
			p.addOwn(path, item.inside, withoutPath(err))
		// Among several paths a student's name comes first, as what is inside is theirs to name.
		case class.NamesStudent(filepath.Base(path)) && (!isClass || len(paths) > 1):
			p.named = append(p.named, item.whole...)
		case isClass:
			p.addClass(c, path, item.inside, strays)
		case item.isFolder || class.IsZip(path):
			p.addOwn(path, item.inside, nil)
		case task.Takes(path):
			p.addOwn(path, item.whole, nil)
		default:
			p.addOwn(path, nil, fmt.Errorf("the task %s takes a %s file, a folder or a zip", task.Name, task.Languages()))
		}
	}
	students, _ := class.Split(p.named)
	for _, s := range students {
		p.handIns = append(p.handIns, handIn{Submission: s})
	}
	return p
}

func hasSource(task submission.Task, files []class.File) bool {
	return slices.ContainsFunc(files, func(f class.File) bool { return task.Takes(f.Path) || class.IsZip(f.Path) })
}

func (p *pile) addOwn(path string, files []class.File, err error) {
	p.handIns = append(p.handIns, handIn{class.Submission{Student: class.Student{Name: path}, Files: files}, err})
}

func (p *pile) addClass(c console, path string, files, strays []class.File) {
	isStray := map[string]bool{}
	for _, stray := range strays {
		isStray[stray.Path] = true
		c.note(path + ": " + stray.Path + " names no student, and is left out")
	}
	for _, file := range files {
		if !isStray[file.Path] {
			p.named = append(p.named, file)
		}
	}
}

// An item is what a path leads to.
type item struct {
	// whole has paths that start with the item's own name, and inside has the files of a folder or zip.
	whole, inside []class.File
	isFolder      bool
}

func (p *pile) open(path string) (it item, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return it, err
	}
	if it.isFolder = info.IsDir(); it.isFolder {
		it.inside, err = class.Folder(os.DirFS(path))
		for _, file := range it.inside {
			file.Path = filepath.Base(path) + "/" + file.Path
			it.whole = append(it.whole, file)
		}
		return it, err
	}
	open := func() (io.ReadCloser, error) { return os.Open(path) }
	it.whole = []class.File{{Path: filepath.Base(path), Size: info.Size(), Open: open}}
	if !class.IsZip(path) {
		return it, nil
	}
	zip, err := os.Open(path)
	if err == nil {
		p.zips = append(p.zips, zip)
		it.inside, err = class.Zip(zip, info.Size())
	}
	return it, err
}
