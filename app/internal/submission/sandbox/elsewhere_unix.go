//go:build unix && !(linux && (amd64 || arm64))

package sandbox

import "syscall"

func ownGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

func (g *group) kill() { _ = syscall.Kill(-g.leader.Pid, syscall.SIGKILL) }
