package browser

import (
	"path"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// TextFile makes a file of a JavaScript string, and returns its size in bytes.
func TextFile(text any) (files []File, size int) {
	blob := global("Blob").New([]any{text})
	return []File{{"Pasted text", blob}}, blob.Get("size").Int()
}

// Picked returns the files of a FileList. Those of a folder are named by their path.
func Picked(list app.Value) (files []File) {
	inFolder := false
	for i := range list.Length() {
		blob := list.Index(i)
		name := blob.Get("name").String()
		if relative := blob.Get("webkitRelativePath"); relative.Truthy() {
			name, inFolder = relative.String(), true
		}
		files = append(files, File{name, blob})
	}
	if inFolder {
		return tidied(files)
	}
	return files
}

// Dropped calls done with the files of a drop, and all those in its folders.
func Dropped(transfer app.Value, done func([]File)) {
	// The items can be read only during the event.
	var entries []app.Value
	for items, i := transfer.Get("items"), 0; i < items.Length(); i++ {
		if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() {
			entries = append(entries, entry)
		}
	}
	if !slices.ContainsFunc(entries, func(entry app.Value) bool { return entry.Get("isDirectory").Bool() }) {
		done(Picked(transfer.Get("files")))
		return
	}
	go func() { done(tidied(filesUnder(entries))) }()
}

func filesUnder(entries []app.Value) (files []File) {
	for _, entry := range entries {
		name := strings.TrimPrefix(entry.Get("fullPath").String(), "/")
		switch {
		case isClutter(path.Base(name)):
		case entry.Get("isDirectory").Bool():
			files = append(files, filesUnder(entriesOf(entry))...)
		default:
			// One that cannot be opened is kept without bytes, to be reported as unreadable.
			files = append(files, File{name, await(entry, "file")})
		}
	}
	return files
}

// entriesOf reads a folder, which the browser hands over in batches.
func entriesOf(folder app.Value) (entries []app.Value) {
	reader := folder.Call("createReader")
	for {
		batch := await(reader, "readEntries")
		if !batch.Truthy() || batch.Length() == 0 {
			return entries
		}
		for i := range batch.Length() {
			entries = append(entries, batch.Index(i))
		}
	}
}

// await calls a method that takes callbacks for success and failure, and returns its
// result, or null. It blocks, so it must not be called from an event handler.
func await(object app.Value, method string) app.Value {
	result := make(chan app.Value, 1)
	succeed := app.FuncOf(func(_ app.Value, args []app.Value) any { result <- args[0]; return nil })
	fail := app.FuncOf(func(app.Value, []app.Value) any { result <- app.Null(); return nil })
	defer succeed.Release()
	defer fail.Release()
	object.Call(method, succeed, fail)
	return <-result
}

// tidied sorts a folder's files by path, and leaves out what systems and tools put there.
func tidied(files []File) []File {
	files = slices.DeleteFunc(files, func(file File) bool {
		return slices.ContainsFunc(strings.Split(file.Name, "/"), isClutter)
	})
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return files
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
}
