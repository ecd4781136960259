package site

import (
	"debug/buildinfo"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func buildCommand(t *testing.T, root string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "tictac.exe")
	if err := BuildCommand(root, Platform{runtime.GOOS, runtime.GOARCH}, file); err != nil {
		t.Fatal(err)
	}
	return file
}

func contentOf(t *testing.T, file string) []byte {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestPageAndCommandLineNameTheSameVersion(t *testing.T) {
	printed, err := exec.Command(buildCommand(t, repository), "version").Output()
	if err != nil {
		t.Fatal(err)
	}
	release, _ := build(t, repository)
	want := `data-testid="version">` + strings.TrimSuffix(string(printed), "\n") + "<"
	for name, page := range map[string][]byte{"site": release.Site["index.html"], "one file": release.OneFile} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the %s lacks %s", name, want)
		}
	}
}

func TestVersionFollowsTheSourceAlone(t *testing.T) {
	digestWith := func(changes Files) string {
		root := t.TempDir()
		base := Files{"go.mod": nil, "app/main.go": []byte("a\n"), "engine/board.go": nil, "web/index.html": nil}
		for _, files := range []Files{base, changes} {
			if err := files.Write(root); err != nil {
				t.Fatal(err)
			}
		}
		stamp, err := sourceDigest(root)
		if err != nil {
			t.Fatal(err)
		}
		return stamp
	}
	plain := digestWith(nil)
	for name, matters := range map[string]bool{
		"go.mod": true, "engine/new.go": true, "web/styles/new.css": true, "app/internal/dev/site/new.go": true,
		"app/main.go": false, "app/main_test.go": false, "app/docs/new.md": false, "web/.DS_Store": false,
	} {
		if changed := digestWith(Files{name: []byte("a\r\n")}) != plain; changed != matters {
			t.Errorf("writing %s changes the version: %t", name, changed)
		}
	}
}

func TestReleaseNamesAndChecksums(t *testing.T) {
	var names []string
	for _, platform := range ReleasePlatforms {
		names = append(names, platform.ReleaseName())
	}
	want := []string{
		"tictac-linux-amd64", "tictac-linux-arm64", "tictac-darwin-amd64", "tictac-darwin-arm64",
		"tictac-windows-amd64.exe", "tictac-windows-arm64.exe",
	}
	if !slices.Equal(names, want) {
		t.Errorf("the names are %q", names)
	}
	const line = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  file\n"
	if got := string(Files{"file": []byte("abc")}.Checksums()); got != line {
		t.Errorf("the checksums are %q", got)
	}
}

func TestCommandsNoticesQuoteGoAndEveryLinkedModule(t *testing.T) {
	notices, err := CommandNotices(repository, ReleasePlatforms...)
	if err != nil {
		t.Fatal(err)
	}
	built, err := buildinfo.ReadFile(buildCommand(t, repository))
	if err != nil {
		t.Fatal(err)
	}
	wanted := []string{"Go: its runtime and standard library", "The Go Authors", "Redistributions in binary form"}
	for _, module := range built.Deps {
		wanted = append(wanted, module.Path+" "+module.Version)
	}
	for _, want := range wanted {
		if !strings.Contains(string(notices), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
}
