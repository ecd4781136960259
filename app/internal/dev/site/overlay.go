package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// omitted are the files of go-app's package app that Tictac never calls, but that the linker would keep.
var omitted = []string{
	// The web server, which brings net/http and TLS.
	"http.go", "wasm.go",
	// The keeping of states, which brings ciphers, UUIDs and the parsing of dates.
	"state.go", "crypto.go",
}

// standIns declare what other files still name.
const standIns = `
type (State int; Observer int; stateManager int)

var encrypt, decrypt func(string, []byte) ([]byte, error)
`

// An edit replaces a text that must occur exactly once in a file of go-app's package app.
type edit struct{ file, old, new string }

var edits = []edit{
	// The server's three lines in a file that the browser needs too.
	{"resource.go", "\t\"net/http\"\n", ""},
	{"resource.go", "\thttp.Handler\n", ""},
	{"resource.go", "Handler:   http.FileServer(http.Dir(directory)),", ""},
	// The uses of the states.
	{"context.go", "\t\"github.com/google/uuid\"\n", ""},
	{"context.go", "id = uuid.NewString()", `panic("left out")`},
	{"context.go", "// DeviceID fetches", standIns + "// DeviceID fetches"},
	{"engine.go", "e.states.Observe,", "nil,"},
	{"engine.go", "e.states.Get,", "nil,"},
	{"engine.go", "e.states.Set,", "nil,"},
	{"engine.go", "e.states.Delete,", "nil,"},
	{"engine.go", "e.states.CleanupExpiredPersistedStates(e.baseContext())", ""},
	{"engine.go", "e.states.Cleanup()", ""},
	// At 120 frames a second go-app waits up to 8 ms before it draws a click, and has no setting
	// for it. At this rate it draws at once, and still only on change.
	{"app.go", "engine.Start(120)", "engine.Start(100_000)"},
}

// An overlay maps the files that go build sees to the files on disk that stand in for them.
type overlay map[string]string

// writeOverlay writes a file for go build's -overlay flag that shows it go-app with those changes.
// The module cache cannot be overlaid, so the module appears in a folder that does not exist.
func writeOverlay(root, scratch string) (string, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return "", err
	}
	// Listing a package, unlike listing the module, downloads it if need be.
	module, err := runGo(root, browser, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	shown, err := editedGoApp(module, filepath.Join(root, ".go-app"), scratch)
	if err != nil {
		return "", err
	}
	goMod, err := os.ReadFile(filepath.Join(root, "go.mod"))
	if err != nil {
		return "", err
	}
	shown[filepath.Join(root, "go.mod")] = filepath.Join(scratch, "go.mod")
	listing, err := json.Marshal(struct{ Replace overlay }{shown})
	if err != nil {
		return "", err
	}
	written := Files{"go.mod": fmt.Appendf(goMod, "\nreplace %s => ./.go-app\n", goApp), "overlay.json": listing}
	return filepath.Join(scratch, "overlay.json"), written.Write(scratch)
}

// editedGoApp shows the module in the folder virtual, and keeps the edited files in scratch.
func editedGoApp(module, virtual, scratch string) (overlay, error) {
	files, err := filepath.Glob(filepath.Join(module, "pkg", "*", "*.go"))
	if err != nil {
		return nil, err
	}
	shown := overlay{}
	for _, file := range append(files, filepath.Join(module, "go.mod")) {
		shown[filepath.Join(virtual, strings.TrimPrefix(file, module))] = file
	}
	for _, name := range omitted {
		file := filepath.Join(virtual, "pkg", "app", name)
		if shown[file] == "" {
			return nil, fmt.Errorf("go-app has changed: it has no %s; see site/overlay.go", name)
		}
		delete(shown, file)
	}
	for _, e := range edits {
		file, edited := filepath.Join(virtual, "pkg", "app", e.file), filepath.Join(scratch, e.file)
		if err := e.apply(shown[file], edited); err != nil {
			return nil, fmt.Errorf("go-app has changed: %s: %w; see site/overlay.go", e.file, err)
		}
		shown[file] = edited
	}
	return shown, nil
}

func (e edit) apply(from, to string) error {
	text, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if count := strings.Count(string(text), e.old); count != 1 {
		return fmt.Errorf("%q occurs %d times", e.old, count)
	}
	return os.WriteFile(to, []byte(strings.Replace(string(text), e.old, e.new, 1)), 0o644)
}
