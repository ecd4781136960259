//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// measureClass marks classes of plain minimax solvers in Java, every third with a bug.
func (b *bench) measureClass(students int) func() error {
	return func() error {
		if _, err := exec.LookPath("javac"); err != nil {
			return err
		}
		path := filepath.Join(b.scratch, "submissions.zip")
		if err := writeClass(path, students); err != nil {
			return err
		}
		run := samples{}
		mark := process{
			args: []string{commandLine, "mark", "-task", "ticsolver", "-csv", path}, wantExit: 1, wantLines: 1 + students,
		}
		if err := mark.run(run); err != nil {
			return err
		}
		seconds := func(name string) figure { return figure{run.median(name) / 1000, "s"} }
		printRow(fmt.Sprintf("%d TicSolvers on 19,683 boards", students),
			seconds("wall"), figure{2 * float64(students), "s"}, "")
		printRow("  CPU time, with javac and java", seconds("cpu"), figure{}, "")
		printRow("  Peak memory of the largest process", megabytes(run.median("memory")), figure{}, "")
		return nil
	}
}

func writeClass(path string, students int) error {
	right, err := os.ReadFile("app/cmd/tictac/testdata/TicSolver.java")
	if err != nil {
		return err
	}
	wrong := bytes.Replace(right, []byte(" {2, 4, 6},"), nil, 1)
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for i := range students {
		entry, err := w.Create(fmt.Sprintf("student_%d_%d_TicSolver.java", 1000+i, 5000+i))
		if err == nil {
			_, err = entry.Write([][]byte{wrong, right, right}[i%3])
		}
		if err != nil {
			return err
		}
	}
	if err := w.Close(); err != nil {
		return err
	}
	return os.WriteFile(path, archive.Bytes(), 0o600)
}
