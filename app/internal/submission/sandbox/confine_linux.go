//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// confinerName is the name under which this program is started to confine another.
const confinerName = "tictac-confine"

// system is what any program may read. It has no /proc, /home, /tmp or the rest of /etc.
var system = []string{
	"/bin", "/lib", "/lib64", "/usr/bin", "/usr/include", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share",
	"/usr/local/include", "/usr/local/lib", "/nix/store", "/etc/ld.so.cache", "/dev/random", "/dev/urandom",
}

// A confinement is what a process does to itself before it becomes the program.
type confinement struct {
	Landlock         int
	Account          *account
	Readable, Hidden []string
	Work, Channel    string
}

// Rights belong to a thread, and init runs on the main one from start to end.
func init() {
	if len(os.Args) < 3 || os.Args[0] != confinerName {
		return
	}
	const complaints = 3
	syscall.CloseOnExec(complaints)
	var c confinement
	err := json.Unmarshal([]byte(os.Args[1]), &c)
	if err == nil {
		err = c.apply()
	}
	if err == nil {
		err = syscall.Exec(os.Args[2], os.Args[2:], os.Environ())
	}
	fmt.Fprint(os.NewFile(complaints, "complaints"), err)
	os.Exit(1)
}

func (c confinement) apply() error {
	if to := c.Account; to != nil {
		if err := errors.Join(syscall.Setgroups(nil), syscall.Setgid(to.GID), syscall.Setuid(to.UID)); err != nil {
			return err
		}
	}
	err := errors.Join(setLimits(),
		unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0), unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))
	if c.Landlock == 0 {
		// Unconfined is for systems that may have no filters either.
		_ = installFilter(stayInGroup)
		return err
	}
	// Without capabilities, root is a user like any other.
	var none [2]unix.CapUserData
	return errors.Join(err, c.restrict(),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]),
		installFilter(slices.Concat(stayInGroup, beyondLandlock(c.Landlock))))
}

func setLimits() (err error) {
	limits := map[int]uint64{unix.RLIMIT_DATA: MaxMemory, unix.RLIMIT_FSIZE: MaxFileSize, unix.RLIMIT_CORE: 0}
	// This limit counts all of the user's threads, so it only slows a flood until the next tick.
	if threads, ok := threadsOnMachine(); ok {
		limits[unix.RLIMIT_NPROC] = threads + 8*MaxThreads
	}
	for resource, most := range limits {
		var limit unix.Rlimit
		err = errors.Join(err, unix.Getrlimit(resource, &limit))
		most = min(most, limit.Max)
		err = errors.Join(err, unix.Setrlimit(resource, &unix.Rlimit{Cur: most, Max: most}))
	}
	return err
}

func threadsOnMachine() (threads uint64, ok bool) {
	load, _ := os.ReadFile("/proc/loadavg")
	_, rest, _ := strings.Cut(string(load), "/")
	_, err := fmt.Sscan(rest, &threads)
	return threads, err == nil && threads > 0
}

var landlockVersions = []landlock.Config{
	landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6,
	landlock.V7, landlock.V8, landlock.V9, landlock.V10, landlock.V11,
}

func (c confinement) restrict() error {
	rules := []landlock.Rule{landlock.RWDirs(c.Work), landlock.RWFiles(c.Channel, os.DevNull)}
	for _, path := range slices.Concat(system, c.Readable) {
		if path, err := resolve(path); err == nil {
			rules = c.allowReading(rules, path)
		}
	}
	ruleset, flags, err := landlockVersions[min(c.Landlock, len(landlockVersions))-1].NewRulesetFD(rules...)
	if err != nil {
		return err
	}
	return ll.LandlockRestrictSelf(ruleset, flags)
}

// allowReading adds a path, less what is hidden. Landlock has no exceptions, so a
// folder that holds something hidden is added entry by entry.
func (c confinement) allowReading(rules []landlock.Rule, path string) []landlock.Rule {
	info, err := os.Lstat(path)
	isWithin := func(hidden string) bool { return strings.HasPrefix(hidden, strings.TrimSuffix(path, "/")+"/") }
	switch {
	case err != nil || info.Mode()&os.ModeSymlink != 0 || slices.Contains(c.Hidden, path):
		return rules
	case !info.IsDir():
		return append(rules, landlock.ROFiles(path))
	case !slices.ContainsFunc(c.Hidden, isWithin):
		return append(rules, landlock.RODirs(path))
	}
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		rules = c.allowReading(rules, filepath.Join(path, entry.Name()))
	}
	return rules
}
