package site

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const commandPackage = "./app/cmd/tictac"

// A Platform is an operating system and a processor, as Go names them.
type Platform struct{ OS, Arch string }

// ReleasePlatforms are those that course staff have.
var ReleasePlatforms = []Platform{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// ReleaseName is the name of the command line's file in a release.
func (p Platform) ReleaseName() string {
	name := "tictac-" + p.OS + "-" + p.Arch
	if p.OS == "windows" {
		return name + ".exe"
	}
	return name
}

// BuildCommand compiles the command line of the module in the folder root into the file output.
func BuildCommand(root string, platform Platform, output string) error {
	stamp, err := sourceDigest(root)
	if err != nil {
		return err
	}
	if output, err = filepath.Abs(output); err != nil {
		return err
	}
	linkerFlags := "-ldflags=-s -w -X tictac/app/internal/version.stamp=" + stamp
	_, err = runGo(root, platform, "build", "-trimpath", "-buildvcs=false", linkerFlags, "-o", output, commandPackage)
	return err
}

// Checksums lists the files' digests as sha256sum does.
func (f Files) Checksums() []byte {
	var list []byte
	for _, name := range sortedKeys(f) {
		list = fmt.Appendf(list, "%s  %s\n", digest(f[name]), name)
	}
	return list
}

// sourceDigest identifies the source by its content, so that a copy without its history has the same version.
func sourceDigest(root string) (string, error) {
	src := &source{web: os.DirFS(root)}
	shipped := Files{}
	for _, top := range []string{"go.mod", "app", "engine", "web"} {
		src.fail(fs.WalkDir(src.web, top, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && shapesTheBuild(name) {
				// Git may rewrite line ends on Windows.
				shipped[name] = bytes.ReplaceAll(src.read(name), []byte("\r\n"), []byte("\n"))
			}
			return err
		}))
	}
	return digest(shipped.Checksums())[:shortDigest], src.err
}

// shapesTheBuild leaves out tests, the manual and what editors leave lying about.
func shapesTheBuild(name string) bool {
	if strings.HasPrefix(name, "app/internal/dev/") && !strings.HasPrefix(name, "app/internal/dev/site/") {
		return false
	}
	switch {
	case strings.Contains(name, "/."), strings.HasSuffix(name, "~"):
		return false
	case strings.HasPrefix(name, "app/docs/"), strings.Contains(name, "/testdata/"),
		strings.HasPrefix(name, "web/"+packages):
		return false
	}
	return !strings.HasSuffix(name, "_test.go") && path.Ext(name) != ".test"
}
