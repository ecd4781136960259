package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tictac/app/internal/dev/site"
)

// releasedSite is the site as a commit released it. That never changes and takes most
// of a minute to build, so its zip is kept in the user's cache folder.
func releasedSite(t *testing.T, commit string) site.Files {
	t.Helper()
	caches, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	folder, name := filepath.Join(caches, "tictac-tests"), commit+".zip"
	kept, _ := os.ReadFile(filepath.Join(folder, name))
	if files, err := unzip(kept); err == nil {
		return files
	}
	archive := buildRelease(t, commit)
	if err := (site.Files{name: archive}).Write(folder); err != nil {
		t.Log("the release will be built again next time:", err)
	}
	files, err := unzip(archive)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// buildRelease returns the site's zip, as made by that commit's own builder.
func buildRelease(t *testing.T, commit string) []byte {
	t.Helper()
	folder := t.TempDir()
	source := filepath.Join(folder, "source.tar")
	if exec.Command("git", "-C", repository, "archive", "-o", source, commit).Run() != nil {
		t.Skip("this copy lacks the release's commit")
	}
	for _, step := range [][]string{{"tar", "-xf", source}, {"./build.sh"}} {
		command := exec.Command(step[0], step[1:]...)
		command.Dir = folder
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step[0], err, output)
		}
	}
	archive, err := os.ReadFile(filepath.Join(folder, "dist", "tictac-site.zip"))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func unzip(archive []byte) (site.Files, error) {
	zipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return nil, err
	}
	files := site.Files{}
	for _, file := range zipped.File {
		if files[file.Name], err = fs.ReadFile(zipped, file.Name); err != nil {
			return nil, err
		}
	}
	return files, nil
}
