//go:build !(linux && (amd64 || arm64))

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// A Sandbox makes folders to run programs in. It is safe for concurrent use.
type Sandbox struct{}

// New returns an error unless programs may run unconfined.
func New(options Options) (*Sandbox, error) {
	switch {
	case !options.Unconfined:
		return nil, fmt.Errorf("%w: that needs Linux on amd64 or arm64", ErrCannotConfine)
	case options.User != "":
		return nil, errors.New("only Linux can run programs as another user")
	}
	return &Sandbox{}, nil
}

func (f *Folder) handOver() error { return nil }

func (f *Folder) start(cmd *exec.Cmd, _ []string) error {
	cmd.SysProcAttr = ownGroup()
	return cmd.Start()
}

// A group is a command's process and all that it has started.
type group struct{ leader *os.Process }

func newGroup(leader *os.Process) *group { return &group{leader} }

// sample has only the clock on the wall to go by.
func (g *group) sample(elapsed time.Duration) (used time.Duration, excess string) { return elapsed, "" }
