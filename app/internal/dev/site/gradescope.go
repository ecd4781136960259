package site

import (
	"archive/zip"
	"bytes"
	_ "embed" // for the scripts
	"errors"
	"io/fs"
	"strings"
	"testing/fstest"
	"time"

	"tictac/app/internal/submission"
)

// GradescopePlatform is that of Gradescope's containers.
var GradescopePlatform = Platform{"linux", "amd64"}

var (
	//go:embed gradescope/setup.sh
	gradescopeSetup string
	//go:embed gradescope/run_autograder
	gradescopeRun string
)

// GradescopeZips returns an autograder for each task, around the command line for [GradescopePlatform].
func GradescopeZips(command, notices []byte) (Files, error) {
	file := func(data []byte, mode fs.FileMode) *fstest.MapFile {
		return &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	}
	zips := Files{}
	for _, task := range submission.Tasks {
		fill := strings.NewReplacer("@TASK@", task.Name, "@PACKAGES@", strings.Join(task.Packages(), " "), "\r", "")
		var archive bytes.Buffer
		w := zip.NewWriter(&archive)
		err := w.AddFS(fstest.MapFS{
			"setup.sh":                       file([]byte(fill.Replace(gradescopeSetup)), 0o755),
			"run_autograder":                 file([]byte(fill.Replace(gradescopeRun)), 0o755),
			GradescopePlatform.ReleaseName(): file(command, 0o755),
			NoticesName:                      file(notices, 0o644),
		})
		if err := errors.Join(err, w.Close()); err != nil {
			return nil, err
		}
		zips["gradescope-"+task.Name+".zip"] = archive.Bytes()
	}
	return zips, nil
}
