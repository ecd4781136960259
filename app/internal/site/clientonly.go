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
// TLS and its ciphers: a fifth of the download. These are the server's files, and
// its lines in the one file that the browser needs too.
var (
	serverFiles = []string{"http.go", "wasm.go"}
	serverLines = regexp.MustCompile(`(?m)^.*("net/http"|http\.FileServer|http\.Handler).*\n`)
)

// clientOnlyOverlay writes a file for go build's -overlay flag that shows it the
// pinned go-app without the server. Nothing on disk changes: since the module
// cache cannot be overlaid, the module appears in a folder that does not exist.
func clientOnlyOverlay(root, scratch string) (string, error) {
	const virtual = "./.go-app-client"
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
		if !slices.Contains(serverFiles, filepath.Base(file)) {
			shown[filepath.Join(root, virtual, file[len(module):])] = file
		}
	}
	shown[filepath.Join(root, "go.mod")] = filepath.Join(root, "go.mod")

	for path, edit := range map[string]func([]byte) []byte{
		filepath.Join(root, "go.mod"):                             func(text []byte) []byte { return fmt.Appendf(text, "\nreplace %s => %s\n", goApp, virtual) },
		filepath.Join(root, virtual, "pkg", "app", "resource.go"): func(text []byte) []byte { return serverLines.ReplaceAll(text, nil) },
	} {
		text, err := os.ReadFile(shown[path])
		if err != nil {
			return "", err
		}
		shown[path] = filepath.Join(scratch, filepath.Base(path))
		if err := os.WriteFile(shown[path], edit(text), 0o644); err != nil {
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
