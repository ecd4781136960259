package site

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// go-app keeps its web server in the same package as its components. Tictac never
// calls it, but its import of net/http makes the linker keep the start-up code of
// TLS and its ciphers: a fifth of the download.
var unusedFiles = []string{"http.go", "wasm.go", "notfound.go"}

// An edit replaces what matches a pattern in one file.
type edit struct{ file, pattern, with string }

// virtual is where the build sees go-app.
const virtual = "./.go-app"

// leftOut stands in for a statement that Tictac never reaches.
const leftOut = `panic("this part of go-app is left out: see site/overlay.go")`

var edits = []edit{
	{"go.mod", `\z`, "\nreplace " + goApp + " => " + virtual + "\n"},
	// The server's lines in the one file that the browser needs too.
	{virtual + "/pkg/app/resource.go", `(?m)^.*("net/http"|http\.FileServer|http\.Handler).*\n`, ""},
	// Naming this type links in all of regexp and its Unicode tables, though no route
	// uses it. Setting those up makes the browser compile for a quarter of a second.
	{virtual + "/pkg/app/route.go", `\*regexp\.Regexp`, "interface{ MatchString(string) bool }"},
	// Encryption and device ids, which bring crypto and net.
	{virtual + "/pkg/app/crypto.go", `(?s)import \(.*`, "var encrypt, decrypt func(string, []byte) ([]byte, error)\n"},
	{virtual + "/pkg/app/context.go", `"github.com/google/uuid"`, ""},
	{virtual + "/pkg/app/context.go", `id = uuid\.NewString\(\)`, leftOut},
	// The store of states, whose dates of expiry bring the code that parses and formats dates.
	{virtual + "/pkg/app/state.go", `(?s)import \(.*`, "type (State int; Observer int; stateManager int)\n"},
	{virtual + "/pkg/app/engine.go", `(?m)^.*\be\.states\..*\n`, ""},
	// Only the server writes HTML, and the package html brings its table of entities.
	{virtual + "/pkg/app/node.go", `(?m)^\t"html"$`, ""},
	{virtual + "/pkg/app/node.go", `w\.WriteString\(html\.EscapeString.*`, leftOut},
	// Every address has a route, and each kind of element on the 404 page has a hundred methods.
	{virtual + "/pkg/app/engine.go", `root = &notFound\{\}`, leftOut},
	// Likewise what a component shows if it has no Render of its own.
	{virtual + "/pkg/app/component.go", `(?s)componentName := reflect.*?\n}\n`, leftOut + "\n}\n"},
	{virtual + "/pkg/app/component.go", `(?m)^\t"(reflect|strings)"$`, ""},
	// At 120 frames a second go-app waits half a screen frame before it draws a click,
	// and has no setting for it. At this rate it draws at once, and still only on change.
	{virtual + "/pkg/app/app.go", `engine\.Start\(120\)`, "engine.Start(100_000)"},
}

// writeOverlay writes a file for go build's -overlay flag that shows it the pinned
// go-app with those changes. Nothing on disk changes: since the module cache
// cannot be overlaid, the module appears in a folder that does not exist.
func writeOverlay(root, scratch string) (string, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return "", err
	}
	// Listing a package, unlike listing the module, downloads it if need be.
	module, err := goForWasm(root, "list", "-f", "{{.Module.Dir}}", goApp+"/pkg/app")
	if err != nil {
		return "", err
	}
	files, err := filepath.Glob(filepath.Join(module, "pkg", "*", "*.go"))
	if err != nil {
		return "", err
	}
	shown := map[string]string{}
	for _, file := range append(files, filepath.Join(module, "go.mod")) {
		if !slices.Contains(unusedFiles, filepath.Base(file)) {
			shown[filepath.Join(root, virtual, file[len(module):])] = file
		}
	}
	shown[filepath.Join(root, "go.mod")] = filepath.Join(root, "go.mod")

	for _, e := range edits {
		path, pattern := filepath.Join(root, e.file), regexp.MustCompile(e.pattern)
		text, err := os.ReadFile(shown[path])
		if err != nil {
			return "", err
		}
		if !pattern.Match(text) {
			return "", fmt.Errorf("go-app has changed: %s no longer has %s", e.file, e.pattern)
		}
		shown[path] = filepath.Join(scratch, filepath.Base(path))
		if err := os.WriteFile(shown[path], pattern.ReplaceAll(text, []byte(e.with)), 0o644); err != nil {
			return "", err
		}
	}
	listing, err := json.Marshal(struct{ Replace map[string]string }{shown})
	if err != nil {
		return "", err
	}
	overlay := filepath.Join(scratch, "overlay.json")
	return overlay, os.WriteFile(overlay, listing, 0o644)
}
