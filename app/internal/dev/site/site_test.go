package site

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"testing"
)

const repository = "../../../.."

func build(t *testing.T, root string) (*Release, []byte) {
	t.Helper()
	program, err := Compile(root, "./app")
	if err != nil {
		t.Fatal(err)
	}
	release, err := Assemble(os.DirFS(root+"/web"), program)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := release.Site.Zip()
	if err != nil {
		t.Fatal(err)
	}
	return release, archive
}

func TestSameSourceGivesSameBytesInAnotherFolder(t *testing.T) {
	elsewhere := t.TempDir()
	for _, folder := range []string{"/app", "/engine", "/web"} {
		if err := os.CopyFS(elsewhere+folder, os.DirFS(repository+folder)); err != nil {
			t.Fatal(err)
		}
	}
	top := &source{web: os.DirFS(repository)}
	if err := (Files{"go.mod": top.read("go.mod"), "go.sum": top.read("go.sum")}).Write(elsewhere); err != nil {
		t.Fatal(err)
	}

	here, hereZip := build(t, repository)
	there, thereZip := build(t, elsewhere)
	if !maps.EqualFunc(here.Site, there.Site, bytes.Equal) {
		t.Error("the sites differ")
	}
	if !bytes.Equal(here.OneFile, there.OneFile) {
		t.Error("the one-file editions differ")
	}
	if !bytes.Equal(hereZip, thereZip) {
		t.Error("the zips differ")
	}
	hereCommand, thereCommand := buildCommand(t, repository), buildCommand(t, elsewhere)
	if !bytes.Equal(contentOf(t, hereCommand), contentOf(t, thereCommand)) {
		t.Error("the command lines differ")
	}
}

func TestZipHoldsEveryFile(t *testing.T) {
	files := Files{"index.html": []byte("page"), "assets/app.js": []byte("script")}
	archive, err := files.Zip()
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if got, err := fs.ReadFile(unzipped, name); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is %q, %v; want %q", name, got, err, want)
		}
	}
}
