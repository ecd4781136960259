//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// A group is a command's process and all that it has started.
type group struct {
	id  int
	cpu time.Duration
	// outsiders are the machine's other processes, which need be read only once.
	outsiders map[string]bool
}

func newGroup(leader *os.Process) *group { return &group{id: leader.Pid} }

// sample returns how much of the time since the last sample the program is to
// answer for, and the limit that it has passed, if any.
func (g *group) sample(elapsed time.Duration) (used time.Duration, excess string) {
	var cpu time.Duration
	memory, threads, members := 0, 0, g.members()
	for _, p := range members {
		cpu, memory, threads = cpu+p.cpu, memory+p.memory, threads+p.threads
	}
	worked := cpu - g.cpu
	g.cpu = cpu
	switch {
	case memory > MaxMemory:
		return elapsed, fmt.Sprintf("it took more than %d MiB of memory", MaxMemory>>20)
	case len(members) > MaxProcesses || threads > MaxThreads:
		return elapsed, fmt.Sprintf("it started more than %d processes or %d threads", MaxProcesses, MaxThreads)
	case worked >= elapsed || !slices.ContainsFunc(members, process.wantsToRun):
		return elapsed, ""
	}
	// Waiting for a busy machine is all but free. The small share ends any wait at last.
	return max(worked, elapsed/50), ""
}

// kill returns when the group is gone, or a process is stuck in the kernel.
func (g *group) kill() {
	for giveUp := time.Now().Add(5 * time.Second); syscall.Kill(-g.id, syscall.SIGKILL) == nil; {
		isAlive := func(p process) bool { return p.state != "Z" }
		if !slices.ContainsFunc(g.members(), isAlive) || time.Now().After(giveUp) {
			return
		}
		time.Sleep(time.Millisecond)
	}
}

func (g *group) members() (members []process) {
	outsiders := make(map[string]bool, len(g.outsiders))
	for _, pid := range numbersIn("/proc") {
		if !g.outsiders[pid] {
			if p := readProcess("/proc/" + pid); p.group == g.id {
				members = append(members, p)
				continue
			}
		}
		outsiders[pid] = true
	}
	g.outsiders = outsiders
	return members
}

func numbersIn(folder string) []string {
	file, err := os.Open(folder)
	if err != nil {
		return nil
	}
	defer file.Close()
	names, _ := file.Readdirnames(0)
	return slices.DeleteFunc(names, func(name string) bool { return name[0] < '0' || name[0] > '9' })
}

// A process is what /proc says of a process or a thread. It is zero for one that has gone.
type process struct {
	folder, state          string
	group, threads, memory int
	cpu                    time.Duration
}

func readProcess(folder string) process {
	data, _ := os.ReadFile(folder + "/stat")
	// The fields are numbered as in proc_pid_stat(5). The second is a name, which may hold anything.
	const first, last, clockTick = 3, 24, 10 * time.Millisecond
	fields := strings.Fields(string(data[strings.LastIndexByte(string(data), ')')+1:]))
	if len(fields) <= last-first {
		return process{}
	}
	number := func(field int) int {
		n, _ := strconv.Atoi(fields[field-first])
		return n
	}
	return process{
		folder: folder, state: fields[0], group: number(5), threads: number(20), memory: number(last) * os.Getpagesize(),
		cpu: time.Duration(number(14)+number(15)+number(16)+number(17)) * clockTick,
	}
}

// wantsToRun reports whether any thread has or awaits a processor or the disk.
func (p process) wantsToRun() bool {
	return slices.ContainsFunc(numbersIn(p.folder+"/task"), func(thread string) bool {
		state := readProcess(p.folder + "/task/" + thread).state
		return state == "R" || state == "D"
	})
}
