package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// File is one of the user's files, with the name to show for it.
type File struct {
	Name string
	Blob app.Value
}

// Uploads keeps the user's files under numbers. Their bytes stay with the browser
// and go straight to the worker, so a large one never stalls the page.
type Uploads struct {
	groups map[int][]any
	last   int
}

// Add keeps some files and returns their number.
func (u *Uploads) Add(files []File) int {
	if u.groups == nil {
		u.groups = map[int][]any{}
	}
	u.last++
	for _, file := range files {
		u.groups[u.last] = append(u.groups[u.last], map[string]any{"name": file.Name, "blob": file.Blob})
	}
	return u.last
}

// KeepOnly lets go of every upload but the given ones.
func (u *Uploads) KeepOnly(numbers []int) {
	for number := range u.groups {
		if !slices.Contains(numbers, number) {
			delete(u.groups, number)
		}
	}
}
