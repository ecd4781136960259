package site

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"
)

func codeFilesOf(t *testing.T, web fs.FS) (count int, notices []byte) {
	t.Helper()
	release, err := Assemble(web, &Program{})
	if err != nil {
		t.Fatal(err)
	}
	for name := range release.Site {
		if strings.HasPrefix(name, CodeFolder) {
			count++
		}
	}
	return count, release.Site[NoticesName]
}

func TestTheSiteBuildsWithAndWithoutPython(t *testing.T) {
	web := os.DirFS(repository + "/web")
	if count, notices := codeFilesOf(t, WithoutPackages(web)); count > 0 || len(notices) > 0 {
		t.Errorf("without npm the site has %d of the Code view's files, and the notices %.80s", count, notices)
	}
	if _, err := fs.Stat(web, packages); err != nil {
		t.Skip("npm has not run: ", err)
	}
	count, notices := codeFilesOf(t, web)
	if count != len(pyodideFiles)+1 {
		t.Errorf("the site has %d of the Code view's files", count)
	}
	for _, name := range []string{
		"Mozilla Public License", "PYTHON SOFTWARE", "libffi", "@codemirror/view", "style-mod",
	} {
		if !bytes.Contains(notices, []byte(name)) {
			t.Errorf("the notices lack %s", name)
		}
	}
}

func TestTheLockFileNamesNoRegistry(t *testing.T) {
	lock, err := os.ReadFile(repository + "/web/package-lock.json")
	if err != nil || bytes.Contains(lock, []byte(`"resolved"`)) {
		t.Errorf("web/package-lock.json has an address, or cannot be read: %v", err)
	}
}
