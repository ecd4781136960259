//go:build browsers && unix

package browsers

import (
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"tictac/app/internal/dev/fonts"
)

// patience bounds each wait. It is generous because it measures nothing.
const patience = 2 * time.Minute

// A command is one of WebDriver's, under its address over HTTP and its name in Firefox's Marionette.
type command struct{ route, name string }

var (
	navigate      = command{"url", "WebDriver:Navigate"}
	executeScript = command{"execute/sync", "WebDriver:ExecuteScript"}
	performAction = command{"actions", "WebDriver:PerformActions"}
	switchToFrame = command{"frame", "WebDriver:SwitchToFrame"}
	setWindowSize = command{"window/rect", "WebDriver:SetWindowRect"}
	takePicture   = command{"screenshot", "WebDriver:TakeScreenshot"}
)

type fields = map[string]any

// A session is a browser under test. Its methods fail the test when they cannot do their work.
type session struct {
	t         *testing.T
	send      func(command, fields) (value json.RawMessage, err error)
	downloads string
}

// launch runs a program with a home of its own, and ends it and all it started after the test.
func launch(t *testing.T, home, fontFolder string, settings []string, name string, args ...string) {
	t.Helper()
	pinnedFonts, err := fonts.Pin(fontFolder)
	must(t, err)
	program := exec.Command(name, args...)
	program.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + home}, settings...)
	program.Env = append(program.Env, pinnedFonts)
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, program.Start())
	t.Cleanup(func() {
		group := -program.Process.Pid
		syscall.Kill(group, syscall.SIGTERM)
		program.Wait()
		// The folder can be removed only once nothing writes to it.
		time.Sleep(time.Second)
		syscall.Kill(group, syscall.SIGKILL)
	})
}

func freePort(t *testing.T) int {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, check func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

func (s *session) do(c command, parameters fields) {
	s.t.Helper()
	_, err := s.send(c, parameters)
	must(s.t, err)
}

func (s *session) visit(address string) {
	s.t.Helper()
	s.do(navigate, fields{"url": address})
}

func (s *session) open(address string) {
	s.t.Helper()
	s.visit(address)
	s.waitForStart()
}

func (s *session) waitForStart() {
	s.t.Helper()
	s.want(`String("started" in document.documentElement.dataset)`, "true")
}

// evaluate stores the value of an expression, which can use sight and arguments.
func (s *session) evaluate(result any, expression string, arguments ...any) error {
	script := "const sight = " + sight + "; return " + expression
	value, err := s.send(executeScript, fields{"script": script, "args": append([]any{}, arguments...)})
	if err != nil {
		return fmt.Errorf("%s: %w", expression, err)
	}
	return json.Unmarshal(value, result)
}

// want waits until an expression has a value.
func (s *session) want(expression, want string, arguments ...any) {
	s.t.Helper()
	eventually(s.t, func() error {
		var got string
		if err := s.evaluate(&got, expression, arguments...); err != nil || got == want {
			return err
		}
		return fmt.Errorf("%s %v is %q, want %q", expression, arguments, got, want)
	})
}

func hook(testID string) string { return `[data-testid="` + testID + `"]` }

// wantText waits until an element's visible text is want.
func (s *session) wantText(selector, want string) {
	s.t.Helper()
	s.want("sight.text(sight.first(arguments[0]))", want, selector)
}

// wantInView waits until the whole of an element is inside its window, with no scrolling.
func (s *session) wantInView(selector string) {
	s.t.Helper()
	const inView = `((e) => String(!sight.requireInView(e, e.getBoundingClientRect())))(sight.require(arguments[0]))`
	s.want(inView, "true", selector)
}

// screenshot saves the window in the folder that SCREENSHOTS names, if it is set.
func (s *session) screenshot(name string) {
	s.t.Helper()
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	value, err := s.send(takePicture, fields{})
	must(s.t, err)
	var picture []byte
	must(s.t, json.Unmarshal(value, &picture))
	must(s.t, os.MkdirAll(folder, 0o755))
	browser := strings.Split(s.t.Name(), "/")[1]
	must(s.t, os.WriteFile(filepath.Join(folder, browser+"-"+name+".png"), picture, 0o644))
}

// click presses the real mouse on the middle of an element.
func (s *session) click(selector string) {
	s.t.Helper()
	var target json.RawMessage
	eventually(s.t, func() error {
		const inView = `((target) => (target.scrollIntoView({block: "center"}), target))(sight.require(arguments[0]))`
		return s.evaluate(&target, inView, selector)
	})
	s.act("pointer",
		fields{"type": "pointerMove", "origin": target, "x": 0, "y": 0},
		fields{"type": "pointerDown", "button": 0},
		fields{"type": "pointerUp", "button": 0})
}

// press types into whatever has the focus.
func (s *session) press(keys string) {
	s.t.Helper()
	var strokes []fields
	for key := range strings.SplitSeq(keys, "") {
		strokes = append(strokes, fields{"type": "keyDown", "value": key}, fields{"type": "keyUp", "value": key})
	}
	s.act("key", strokes...)
}

// paste presses Ctrl+V.
func (s *session) paste() {
	s.t.Helper()
	const control = "\uE009"
	s.act("key",
		fields{"type": "keyDown", "value": control}, fields{"type": "keyDown", "value": "v"},
		fields{"type": "keyUp", "value": "v"}, fields{"type": "keyUp", "value": control})
}

func (s *session) act(device string, actions ...fields) {
	s.t.Helper()
	s.do(performAction, fields{"actions": []fields{{"type": device, "id": device, "actions": actions}}})
}

// wantDownload waits for a saved text file with this digest, and removes it.
func (s *session) wantDownload(pattern string, digest func([]byte) string, want string) {
	s.t.Helper()
	eventually(s.t, func() error {
		files, err := filepath.Glob(filepath.Join(s.downloads, pattern))
		if len(files) != 1 {
			return fmt.Errorf("the downloads are %q, %v", files, err)
		}
		content, err := os.ReadFile(files[0])
		if got := digest(content); got != want {
			return fmt.Errorf("%s has the digest %s, %v; want %s", files[0], got, err, want)
		}
		return os.Remove(files[0])
	})
}
