//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
)

// A Sandbox makes folders to run programs in. It is safe for concurrent use.
type Sandbox struct {
	// landlock is the version of Landlock to use, or 0 for none.
	landlock int
	account  *account
	hidden   []string
}

type account struct{ UID, GID int }

// New returns an error if programs are to be confined and the system cannot do it.
func New(options Options) (s *Sandbox, err error) {
	s = &Sandbox{}
	if !options.Unconfined {
		if s.landlock, err = ll.LandlockGetABIVersion(); err != nil {
			return nil, fmt.Errorf("%w: its kernel does not offer Landlock", ErrCannotConfine)
		}
	}
	if options.User != "" {
		if s.account, err = accountOf(options.User); err != nil {
			return nil, err
		}
	}
	// This very program would print the answers for whoever can run it.
	self, _ := os.Executable()
	for _, path := range append([]string{self, os.Getenv("HOME"), os.TempDir()}, options.Hidden...) {
		if resolved, err := resolve(path); err == nil && path != "" {
			s.hidden = append(s.hidden, resolved)
		}
	}
	return s, nil
}

func accountOf(name string) (*account, error) {
	found, err := user.Lookup(name)
	if err != nil {
		return nil, err
	}
	if os.Geteuid() != 0 {
		return nil, errors.New("only root can run programs as another user")
	}
	uid, uidErr := strconv.Atoi(found.Uid)
	gid, gidErr := strconv.Atoi(found.Gid)
	return &account{uid, gid}, errors.Join(uidErr, gidErr)
}

// handOver gives the program's files to the account that it runs as.
func (f *Folder) handOver() error {
	to := f.box.account
	if to == nil {
		return nil
	}
	give := func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Lchown(path, to.UID, to.GID))
	}
	return errors.Join(os.Chmod(f.Root, 0o755), give(f.Channel, nil, nil), filepath.WalkDir(f.Work, give))
}

// start runs this program again, to give up its rights and then become the command.
func (f *Folder) start(cmd *exec.Cmd, readable []string) error {
	orders, err := json.Marshal(confinement{
		Landlock: f.box.landlock, Account: f.box.account, Hidden: f.box.hidden,
		Readable: append([]string{f.Root}, readable...), Work: f.Work, Channel: f.Channel,
	})
	if err != nil {
		return err
	}
	complaints, complain, err := os.Pipe()
	if err != nil {
		return err
	}
	defer complaints.Close()
	cmd.Path, cmd.Args = "/proc/self/exe", append([]string{confinerName, string(orders)}, cmd.Args...)
	cmd.ExtraFiles, cmd.SysProcAttr = []*os.File{complain}, &syscall.SysProcAttr{Setsid: true}
	err = cmd.Start()
	complain.Close()
	if err != nil {
		return err
	}
	if complaint, _ := io.ReadAll(complaints); len(complaint) > 0 {
		_ = cmd.Wait()
		return errors.New(string(complaint))
	}
	return nil
}
