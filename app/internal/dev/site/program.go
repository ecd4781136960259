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

	"tictac/app/internal/dev/site/squeeze"
)

// A Program is a Go main package compiled for the browser.
type Program struct {
	wasm    []byte
	gzipped []byte
	runtime []byte // the JavaScript half of Go's runtime
	notices []byte // the licences of the code linked in

	sourceDigest string
}

// Compile builds the main package pkg of the module in the folder root.
func Compile(root, pkg string) (*Program, error) { return compile(root, pkg, true) }

// CompileStock is Compile with go-app unchanged and no other saving, as any go-app program is built.
func CompileStock(root, pkg string) (*Program, error) { return compile(root, pkg, false) }

// notInlined are the packages whose time goes into calls to the browser, or that seldom run.
// Inlining would only make them larger.
var notInlined = []string{
	"tictac/app/internal/ui/...", "tictac/app/internal/state/...", "tictac/app/internal/link/...",
	"tictac/app/internal/browser/...", "tictac/app/internal/job/...", goApp + "/...",
	"tictac/app/internal/figure/...", "tictac/app/internal/explain", "tictac/app/internal/words",
	"tictac/app/internal/quiz", "tictac/app/internal/play", "tictac/app/internal/grade/example",
	"context", "encoding/json", "fmt", "net/url", "os", "reflect", "syscall", "time",
}

func compile(root, pkg string, slim bool) (*Program, error) {
	scratch, err := os.MkdirTemp("", "tictac-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)

	var savings []string
	if slim {
		overlay, err := writeOverlay(root, scratch)
		if err != nil {
			return nil, err
		}
		savings = append(savings, "-overlay="+overlay)
		for _, pattern := range notInlined {
			savings = append(savings, "-gcflags="+pattern+"=-l")
		}
	}

	// -s drops the name section; stack traces do not need it.
	output := filepath.Join(scratch, "app.wasm")
	build := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}, savings)
	if _, err := goForWasm(root, append(build, "-o", output, pkg)...); err != nil {
		return nil, err
	}
	goroot, err := goForWasm(root, "env", "GOROOT")
	if err != nil {
		return nil, err
	}

	var p Program
	if p.wasm, err = os.ReadFile(output); err != nil {
		return nil, err
	}
	if slim {
		if p.wasm, err = slimData(p.wasm); err != nil {
			return nil, err
		}
	}
	if p.gzipped, err = compressQuickly(p.wasm); err != nil {
		return nil, err
	}
	if p.runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return nil, err
	}
	if p.notices, err = licenceNotices(root, pkg, goroot); err != nil {
		return nil, err
	}
	if p.sourceDigest, err = sourceDigest(root); err != nil {
		return nil, err
	}
	return &p, nil
}

func goForWasm(root string, args ...string) (string, error) {
	return runGo(root, []string{"GOOS=js", "GOARCH=wasm"}, args...)
}

func runGo(root string, settings []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	cmd.Env = append(os.Environ(), settings...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// Shrink compresses the program as far as it goes, which takes too long for most tests.
func (p *Program) Shrink() { p.gzipped = squeeze.Gzip(p.wasm) }

func compressQuickly(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(data); err != nil {
		return nil, err
	}
	err = w.Close()
	return out.Bytes(), err
}

// licenceNotices quotes the licence of Go and of each module that pkg links.
func licenceNotices(root, pkg, goroot string) ([]byte, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}={{.Dir}}{{end}}{{end}}`
	listing, err := goForWasm(root, "list", "-deps", "-f", format, pkg)
	if err != nil {
		return nil, err
	}
	modules := strings.FieldsFunc(listing, func(r rune) bool { return r == '\n' })
	slices.Sort(modules)

	notices := []byte("Tictac contains the following software, under these licences.\n")
	for _, module := range slices.Insert(slices.Compact(modules), 0, "Go: its runtime and standard library="+goroot) {
		name, dir, _ := strings.Cut(module, "=")
		licence, err := os.ReadFile(filepath.Join(dir, "LICENSE"))
		if err != nil && dir == goroot {
			licence, err = goLicenceElsewhere(goroot)
		}
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", name, err)
		}
		notices = fmt.Appendf(notices, "\n%s\n%s\n\n%s", name, strings.Repeat("=", len(name)), licence)
	}
	return notices, nil
}

// goLicenceElsewhere serves the Linux distributions and Homebrew, which move
// Go's LICENSE. The packages that Go vendors from its own project have a copy.
func goLicenceElsewhere(goroot string) ([]byte, error) {
	return os.ReadFile(filepath.Join(goroot, "src", "vendor", "golang.org", "x", "net", "LICENSE"))
}
