// Package site turns the Go program and the files in web/ into the static site,
// its zip and the one-file edition. The same source gives the same bytes.
package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is a Go main package compiled for the browser.
type Program struct {
	wasm    []byte
	gzipped []byte
	runtime []byte // the JavaScript half of Go's runtime
	notices []byte // the licences of the code linked in

	sourceDigest string
}

var browser = Platform{"js", "wasm"}

// Compile builds the main package pkg of the module in the folder root.
func Compile(root, pkg string) (*Program, error) {
	scratch, err := os.MkdirTemp("", "tictac-overlay-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := writeOverlay(root, scratch)
	if err != nil {
		return nil, err
	}
	return compile(root, pkg, "-overlay="+overlay)
}

// CompileStock is Compile with go-app unchanged, as any go-app program is built.
func CompileStock(root, pkg string) (*Program, error) { return compile(root, pkg) }

func compile(root, pkg string, flags ...string) (*Program, error) {
	goroot, err := runGo(root, browser, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var p Program
	if p.wasm, err = buildWasm(root, pkg, flags); err != nil {
		return nil, err
	}
	if p.gzipped, err = compress(p.wasm); err != nil {
		return nil, err
	}
	if p.runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if p.notices, err = licenceNotices(root, pkg, browser); err != nil {
		return nil, err
	}
	if p.sourceDigest, err = sourceDigest(root); err != nil {
		return nil, err
	}
	return &p, nil
}

// inlined are the packages with tight loops. Elsewhere inlining would make the download a tenth larger.
var inlined = []string{
	"math/...", "tictac/engine/...",
	"tictac/app/internal/position", "tictac/app/internal/search/mcts", "tictac/app/internal/learn",
}

func inlining() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

func buildWasm(root, pkg string, flags []string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "tictac-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "app.wasm")
	// -s drops the name section; Go's own stack traces do not need it.
	build := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output}
	if _, err := runGo(root, browser, slices.Concat(build, inlining(), flags, []string{pkg})...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// runGo runs the go command for a platform, in the folder root, and returns what it prints.
func runGo(root string, platform Platform, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+platform.OS, "GOARCH="+platform.Arch)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return out.Bytes(), err
}
