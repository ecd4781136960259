//go:build unix

package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

var errTimedOut = errors.New("timed out")

// A process is a command to time, with what shows that it did its work.
type process struct {
	args      []string
	input     string
	wantExit  int
	wantStart string // of its output
	wantLines int    // unless 0
}

// measure gives the samples "wall" and "cpu" in milliseconds, and "memory" in bytes.
func (p process) measure() (samples, error) { return repeat(p.run) }

// run adds the samples of one run, even if it timed out.
func (p process) run(s samples) error {
	var output tally
	var complaints bytes.Buffer
	cmd := exec.Command(p.args[0], p.args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(p.input), &output, &complaints

	start := time.Now()
	err := cmd.Run()
	wall, end := time.Since(start), cmd.ProcessState
	if end == nil {
		return err
	}
	peak := float64(end.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	s.add("wall", 1000*wall.Seconds())
	s.add("cpu", 1000*(end.UserTime()+end.SystemTime()).Seconds())
	s.add("memory", peak)

	switch {
	case strings.Contains(complaints.String(), "timeout"):
		return errTimedOut
	case end.ExitCode() != p.wantExit:
		return fmt.Errorf("%s: %s: %s", cmd, end, &complaints)
	case !strings.HasPrefix(output.start, p.wantStart), p.wantLines != 0 && output.lines != p.wantLines:
		return fmt.Errorf("%s: wrong output, of %d lines, starting %q", cmd, output.lines, output.start)
	}
	return nil
}

// A tally counts the lines of an output, and keeps only its start.
type tally struct {
	start string
	lines int
}

func (t *tally) Write(data []byte) (int, error) {
	const kept = 80
	t.start += string(data[:min(len(data), kept-len(t.start))])
	t.lines += bytes.Count(data, []byte("\n"))
	return len(data), nil
}
