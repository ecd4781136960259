package class

import (
	"slices"
	"strings"
)

// Holds is what a file turned out to hold.
type Holds uint8

// A later kind says more of a student's work.
const (
	// Other is a README, a picture and the like.
	Other Holds = iota
	Source
	// Output is what is to be checked: a list, or answers.
	Output
)

// PassOver reports, for each file of a folder or a zip, whether to leave it out: it is no
// output, and there is some beside it. Each folder or file at the top is taken for another
// student's, unless the only output is at the top.
func PassOver(paths []string, holds []Holds) []bool {
	top, outputs := commonFolder(paths), 0
	folders := map[string][]int{}
	for i, path := range paths {
		folder, _, nested := strings.Cut(path[len(top):], "/")
		if !nested {
			folder = ""
		}
		folders[folder] = append(folders[folder], i)
		if holds[i] == Output {
			outputs++
		}
	}
	outputAtTop := slices.ContainsFunc(folders[""], func(i int) bool { return holds[i] == Output })
	if outputs == 1 && outputAtTop {
		return PassOverOwn(holds) // one student's project, with folders of its own
	}
	passed := make([]bool, len(paths))
	for folder, files := range folders {
		if folder == "" {
			continue // each may be another student's
		}
		own := make([]Holds, len(files))
		for j, i := range files {
			own[j] = holds[i]
		}
		for j, pass := range PassOverOwn(own) {
			passed[files[j]] = pass
		}
	}
	return passed
}

// PassOverOwn is [PassOver] for one student's files. If none is output, one stays to say so.
func PassOverOwn(holds []Holds) []bool {
	if len(holds) == 0 {
		return nil
	}
	passed, best := make([]bool, len(holds)), slices.Index(holds, slices.Max(holds))
	for i, held := range holds {
		passed[i] = held != Output && i != best
	}
	return passed
}

// commonFolder is "" or ends in a slash.
func commonFolder(paths []string) (folder string) {
	for i, path := range paths {
		if i == 0 {
			folder = path[:strings.LastIndexByte(path, '/')+1]
		}
		for !strings.HasPrefix(path, folder) {
			folder = folder[:strings.LastIndexByte(folder[:len(folder)-1], '/')+1]
		}
	}
	return folder
}
