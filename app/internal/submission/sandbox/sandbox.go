// Package sandbox runs a stranger's program with a bare environment and limits,
// and on Linux confines it to its own folder.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// The limits on one command, with all that it starts.
const (
	MaxMemory    = 1 << 30
	MaxProcesses = 64
	MaxThreads   = 512
	MaxFileSize  = 64 << 20
	MaxDisk      = 256 << 20
	MaxFiles     = 5000
)

// ErrCannotConfine is the error of [New] on a system that has no means to.
var ErrCannotConfine = errors.New("this machine cannot confine a program")

// tick is how often a running command is looked at.
const tick = 50 * time.Millisecond

// Options say how far programs are trusted.
type Options struct {
	// Unconfined lets programs reach files and the network.
	Unconfined bool
	// User is the account to run them as, if not the caller's.
	User string
	// Hidden has files and folders that stay unreadable even within a folder that is readable.
	Hidden []string
}

// A Command is a program to run in a [Folder].
type Command struct {
	// Args starts with the program's full path.
	Args []string
	// Env is added to a bare environment.
	Env []string
	// Readable has what the program needs beyond the system's libraries.
	Readable []string
	// Stdout and Stderr may be the same writer, and must not fail.
	Stdout, Stderr io.Writer
	// Watch is called now and then with the time used so far, and returns false to stop the program.
	Watch func(used time.Duration) bool
}

// An End is how a command ended.
type End struct {
	// Used leaves out, where the system tells, time spent waiting for a processor.
	Used time.Duration
	// Stopped is set if Watch ended it.
	Stopped bool
	// Failure is a phrase such as "exit status 3", unless it succeeded or was Stopped.
	Failure string
}

// Run runs a command to its end, and then ends whatever it has started.
// An error is never the program's fault.
func (f *Folder) Run(ctx context.Context, c Command) (End, error) {
	if err := ctx.Err(); err != nil {
		return End{}, err
	}
	cmd := &exec.Cmd{Path: c.Args[0], Args: c.Args, Dir: f.Work, Env: append(f.environment(), c.Env...)}
	var output outputs
	defer output.finish()
	if err := output.connect(cmd, c.Stdout, c.Stderr); err != nil {
		return End{}, err
	}
	began := time.Now()
	if err := f.start(cmd, c.Readable); err != nil {
		return End{}, fmt.Errorf("%s could not be started: %w", filepath.Base(c.Args[0]), err)
	}
	var exit error
	exited := make(chan struct{})
	go func() {
		exit = cmd.Wait()
		close(exited)
	}()
	group := newGroup(cmd.Process)
	end := f.watch(ctx, group, c.Watch, exited)
	group.kill()
	<-exited
	if exit != nil && !end.Stopped && end.Failure == "" {
		end.Failure = exit.Error()
	}
	// A run shorter than a tick counts too.
	end.Used = max(end.Used, min(time.Since(began), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
	return end, ctx.Err()
}

func (f *Folder) environment() []string {
	return []string{"HOME=" + f.Work, "TMPDIR=" + f.Work, "TEMP=" + f.Work, "LANG=C.UTF-8", "PATH=/usr/bin:/bin"}
}

func (f *Folder) watch(ctx context.Context, g *group, goOn func(time.Duration) bool, exited <-chan struct{}) (end End) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for last := time.Now(); !end.Stopped && end.Failure == ""; {
		select {
		case <-ctx.Done():
			return end
		case <-exited:
			return end
		case <-ticker.C:
		}
		// After a long gap it is the machine that stood still.
		used, excess := g.sample(min(time.Since(last), 2*tick))
		last, end.Used = time.Now(), end.Used+used
		if end.Failure = excess; excess == "" {
			end.Failure = f.excess()
		}
		end.Stopped = end.Failure == "" && !goOn(end.Used)
	}
	return end
}

// outputs copies what a command prints. Unlike the pipes of [exec.Cmd], these let
// its end be seen while its children still hold them.
type outputs struct {
	readers, writers []*os.File
	copying          sync.WaitGroup
}

func (o *outputs) connect(cmd *exec.Cmd, stdout, stderr io.Writer) (err error) {
	if cmd.Stdout, err = o.pipeTo(stdout); err != nil || stderr == stdout {
		cmd.Stderr = cmd.Stdout
		return err
	}
	cmd.Stderr, err = o.pipeTo(stderr)
	return err
}

func (o *outputs) pipeTo(w io.Writer) (*os.File, error) {
	reader, writer, err := os.Pipe()
	if err == nil {
		o.readers, o.writers = append(o.readers, reader), append(o.writers, writer)
		o.copying.Go(func() { _, _ = io.Copy(w, reader) })
	}
	return writer, err
}

func (o *outputs) finish() {
	closeAll := func(files []*os.File) {
		for _, file := range files {
			file.Close()
		}
	}
	closeAll(o.writers)
	// Only an unconfined program can leave a process that keeps a pipe open.
	giveUp := time.AfterFunc(10*time.Second, func() { closeAll(o.readers) })
	o.copying.Wait()
	giveUp.Stop()
	closeAll(o.readers)
}
