//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const python = "/usr/bin/python3"

func newSandbox(t *testing.T, options Options) *Sandbox {
	t.Helper()
	box, err := New(options)
	if err != nil || !isFile(python) {
		t.Skipf("this needs %s and a sandbox: %v", python, err)
	}
	return box
}

func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// run stops a script when it has used its time, and returns what it printed.
func run(t *testing.T, box *Sandbox, limit time.Duration, script string, readable ...string) (string, End) {
	t.Helper()
	folder, err := box.NewFolder(map[string][]byte{"own/file": []byte("own")})
	if err != nil {
		t.Fatal(err)
	}
	var output strings.Builder
	end, err := folder.Run(t.Context(), Command{
		Args: []string{python, "-uSc", "import os\n" + script}, Readable: readable, Stdout: &output, Stderr: &output,
		Watch: func(used time.Duration) bool { return used < limit },
	})
	if folder.Remove(); err != nil || isFile(folder.Root) {
		t.Fatalf("got %v, and %s is left: %v", err, folder.Root, isFile(folder.Root))
	}
	return strings.TrimSpace(output.String()), end
}

func TestWhatAProgramCanReach(t *testing.T) {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	bystander := exec.Command("sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer bystander.Wait()
	defer bystander.Process.Kill()
	outside, tools := t.TempDir(), t.TempDir()
	for _, file := range []string{outside + "/secret", tools + "/tool", tools + "/hidden"} {
		os.WriteFile(file, nil, 0o600)
	}
	os.Symlink(tools+"/hidden", tools+"/link")
	script := fmt.Sprintf(`import socket
outside, tools, port, bystander = %q, %q, %d, %d
for name, attempt in dict(
    own=lambda: open("own/file", "r+").write("x") and os.mkdir("new"),
    tool=lambda: open(tools + "/tool"),
    hidden=lambda: open(tools + "/hidden"),
    link=lambda: open(tools + "/link"),
    read=lambda: open(outside + "/secret"),
    list=lambda: os.listdir(outside),
    write=lambda: open(outside + "/new", "w"),
    root=lambda: open("../new", "w"),
    truncate=lambda: os.truncate(outside + "/secret", 0),
    chmod=lambda: os.chmod(outside + "/secret", 0o600),
    tcp=lambda: socket.socket().connect(("127.0.0.1", port)),
    udp=lambda: socket.socket(type=socket.SOCK_DGRAM),
    signal=lambda: os.kill(bystander, 0),
).items():
    try:
        attempt()
        print(name, end=" ")
    except PermissionError:
        pass
print(os.environ.get("SECRET"))`, outside, tools, server.Addr().(*net.TCPAddr).Port, bystander.Process.Pid)
	t.Setenv("SECRET", "told")

	box := newSandbox(t, Options{Hidden: []string{tools + "/hidden"}})
	for _, box.landlock = range []int{box.landlock, min(box.landlock, 4), 1} {
		if got, _ := run(t, box, time.Minute, script, tools); got != "own tool None" {
			t.Errorf("Landlock %d allows: %s", box.landlock, got)
		}
	}
	const all = "own tool hidden link read list write root truncate chmod tcp udp signal None"
	if got, _ := run(t, newSandbox(t, Options{Unconfined: true}), time.Minute, script); got != all {
		t.Errorf("unconfined allows only: %s", got)
	}
}

func TestAProgramCannotRunTheMarker(t *testing.T) {
	self, _ := os.Executable()
	got, _ := run(t, newSandbox(t, Options{}), time.Minute, fmt.Sprintf("open(%q)", self), filepath.Dir(self))
	if !strings.Contains(got, "PermissionError") {
		t.Errorf("got %q", got)
	}
}

func TestNoProcessIsLeft(t *testing.T) {
	const daemon = `import time
child = os.fork()
if child == 0:
    os.setsid()
    time.sleep(600)
print(child)
`
	for _, options := range []Options{{}, {Unconfined: true}} {
		for _, ending := range []string{"time.sleep(0.05)", "time.sleep(600)"} {
			got, _ := run(t, newSandbox(t, options), 300*time.Millisecond, daemon+ending)
			if _, err := strconv.Atoi(got); err != nil {
				t.Fatal(got)
			}
			if state := readProcess("/proc/" + got).state; state != "" && state != "Z" {
				t.Errorf("%+v, %s: process %s is left", options, ending, got)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	box := newSandbox(t, Options{})
	const wait = "\nimport time; time.sleep(600)"
	for script, want := range map[string]string{
		"bytearray(2 << 30)":                                             "MemoryError",
		"open('big', 'w').truncate(65 << 20)":                            "File too large",
		"os.mkdir('shut', 0o300); open('shut/a', 'w')" + wait:            "cannot be read",
		"for i in range(5): open(str(i), 'w').truncate(60 << 20)" + wait: "more than 256 MiB",
		"for i in range(70):\n  if os.fork() == 0: break" + wait:         "more than 64 processes",
	} {
		if want == "cannot be read" && os.Geteuid() == 0 {
			continue
		}
		if got, end := run(t, box, 20*time.Second, script); !strings.Contains(got+end.Failure, want) {
			t.Errorf("%s: got %q and %+v, want %q", script, got, end, want)
		}
	}
}

func TestSleepingAndSpinningBothUseTime(t *testing.T) {
	for _, script := range []string{"while True: pass", "import time; time.sleep(600)"} {
		if got, end := run(t, newSandbox(t, Options{}), 100*time.Millisecond, script); !end.Stopped {
			t.Errorf("%s: got %q and %+v", script, got, end)
		}
	}
}

func TestWaitingForAProcessorIsNotCounted(t *testing.T) {
	spinner := exec.Command("sh", "-c", "while :; do :; done")
	spinner.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := spinner.Start(); err != nil {
		t.Fatal(err)
	}
	g := newGroup(spinner.Process)
	// It has wanted to run throughout, and has had far less than the hour that is said to have passed.
	used, _ := g.sample(time.Hour)
	g.kill()
	spinner.Wait()
	if used != time.Hour/50 {
		t.Errorf("it is charged %v", used)
	}
}

func TestAnotherUser(t *testing.T) {
	box := newSandbox(t, Options{Unconfined: true, User: "nobody"})
	got, _ := run(t, box, time.Minute, "open('own/file', 'w'); open('../channel', 'a'); print(os.getuid())")
	if got != strconv.Itoa(box.account.UID) {
		t.Errorf("got %q", got)
	}
}
