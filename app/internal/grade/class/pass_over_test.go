package class

import (
	"path"
	"strings"
	"testing"
)

func TestOtherFilesArePassedOverButNoStudentsFolderIs(t *testing.T) {
	for files, want := range map[string]string{
		"a/M.java a/out.txt a/READ.md":                        "a/out.txt",
		"a/src/M.java a/out.txt":                              "a/out.txt",
		"w/a/src/M.java w/a/out/1.txt w/b/READ.md w/b/M.java": "w/a/out/1.txt w/b/M.java",
		"w/a/1.txt w/a/2.txt w/ab/READ.md w/ab/x.md w/c.java": "w/a/1.txt w/a/2.txt w/ab/READ.md w/c.java",
		"w/a.java w/b.java":                                   "w/a.java w/b.java",
		"a.txt b.txt READ.md c/M.java":                        "a.txt b.txt READ.md c/M.java",
		"":                                                    "",
	} {
		paths := strings.Fields(files)
		var holds []Holds
		for _, name := range paths {
			holds = append(holds, map[string]Holds{".java": Source, ".txt": Output}[path.Ext(name)])
		}
		var kept []string
		for i, passed := range PassOver(paths, holds) {
			if !passed {
				kept = append(kept, paths[i])
			}
		}
		if got := strings.Join(kept, " "); got != want {
			t.Errorf("of %s it keeps %s, want %s", files, got, want)
		}
	}
}
