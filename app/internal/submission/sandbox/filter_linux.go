//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"os"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A refusal keeps a system call from being made, by seccomp.
type refusal struct {
	call uint32
	// errno is what the call returns instead. With 0 it seems to succeed.
	errno unix.Errno
	// unless, if set, is a first argument with which the call is allowed.
	unless *uint32
}

// stayInGroup keeps all of a program's processes where one signal ends them.
var stayInGroup = []refusal{{call: unix.SYS_SETSID}, {call: unix.SYS_SETPGID}}

// beyondLandlock refuses what a version of Landlock would let through.
func beyondLandlock(version int) (refusals []refusal) {
	refuse := func(unless *uint32, calls ...uint32) {
		for _, call := range calls {
			refusals = append(refusals, refusal{call, unix.EPERM, unless})
		}
	}
	// Every kind of network.
	refuse(nil, unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_IO_URING_SETUP)
	// The mode, owner, dates and length of a file.
	refuse(nil, slices.Concat(olderFileCalls, []uint32{
		unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT, unix.SYS_UTIMENSAT,
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT, unix.SYS_TRUNCATE,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT,
	})...)
	// The user's keys, and room that no limit counts or that outlasts the program.
	refuse(nil, unix.SYS_KEYCTL, unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_UNSHARE, unix.SYS_FALLOCATE,
		unix.SYS_MEMFD_CREATE, unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SEMGET, unix.SYS_MSGGET, unix.SYS_MQ_OPEN)
	// Other processes' limits and priority.
	refuse(new(uint32(0)), unix.SYS_PRLIMIT64)
	refuse(nil, unix.SYS_SETPRIORITY, unix.SYS_SCHED_SETSCHEDULER, unix.SYS_SCHED_SETATTR)
	if scopesSignals := version >= 6; !scopesSignals {
		refuse(new(uint32(os.Getpid())), unix.SYS_KILL, unix.SYS_TGKILL)
		refuse(nil, unix.SYS_TKILL, unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO, unix.SYS_PIDFD_SEND_SIGNAL)
	}
	return refusals
}

func installFilter(refusals []refusal) error {
	// These are offsets in the kernel's seccomp_data.
	const callAt, architectureAt, firstArgumentAt = 0, 4, 16
	const x32Calls = 1 << 30
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skip := func(test uint16, value uint32, ifTrue, ifFalse uint8) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: ifTrue, Jf: ifFalse}
	}
	fail := func(errno unix.Errno) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ERRNO | uint32(errno)}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: unix.SECCOMP_RET_ALLOW}

	// The same calls have other numbers in 32-bit code.
	filter := []unix.SockFilter{
		load(architectureAt), skip(unix.BPF_JEQ, architecture, 1, 0), fail(unix.ENOSYS),
		load(callAt), skip(unix.BPF_JGE, x32Calls, 0, 1), fail(unix.ENOSYS),
	}
	for _, r := range refusals {
		if r.unless == nil {
			filter = append(filter, skip(unix.BPF_JEQ, r.call, 0, 1), fail(r.errno))
		} else {
			filter = append(filter, skip(unix.BPF_JEQ, r.call, 0, 4),
				load(firstArgumentAt), skip(unix.BPF_JEQ, *r.unless, 0, 1), allow, fail(r.errno))
		}
	}
	filter = append(filter, allow)
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	_, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER,
		uintptr(unsafe.Pointer(&program)))
	if errno != 0 {
		return fmt.Errorf("seccomp: %w", errno)
	}
	return nil
}
