package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Uploads keeps the user's files under numbers. Their bytes stay with the browser
// and go straight to the worker, so a large one never stalls the page.
type Uploads struct {
	groups map[int]app.Value
	last   int
}

// Add keeps a FileList or an array of files, and returns its number, or 0 if it is empty.
func (u *Uploads) Add(files app.Value) int {
	if files.Length() == 0 {
		return 0
	}
	if u.groups == nil {
		u.groups = map[int]app.Value{}
	}
	u.last++
	u.groups[u.last] = global("Array").Call("from", files)
	return u.last
}

// KeepOnly lets go of every upload but the given ones.
func (u *Uploads) KeepOnly(first, second int) {
	for number := range u.groups {
		if number != first && number != second {
			delete(u.groups, number)
		}
	}
}

// TextFile makes a list of one file out of a JavaScript string, and returns its size.
func TextFile(text app.Value) (files app.Value, size int) {
	file := global("File").New([]any{text}, "Pasted text")
	return app.ValueOf(global("Array").Call("of", file)), file.Get("size").Int()
}
