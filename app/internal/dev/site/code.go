package site

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// packages is where npm puts what web/package.json names.
const packages = "node_modules/"

// WithoutPackages shows a web folder as it is where npm has not run.
func WithoutPackages(web fs.FS) fs.FS { return withoutPackages{web} }

type withoutPackages struct{ web fs.FS }

func (w withoutPackages) Open(name string) (fs.File, error) {
	if strings.HasPrefix(name, packages) {
		return nil, fs.ErrNotExist
	}
	return w.web.Open(name)
}

// CodeFolder has the files that only the Code view fetches.
const CodeFolder = "assets/code/"

// pyodideFiles are those of its package that Python needs.
var pyodideFiles = []string{
	"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json",
}

// codeView is the editor and Python. It is empty if npm has not fetched them.
type codeView struct {
	// script names the file that the page loads first.
	script          *string
	files           Files
	inflatedDigests map[string]string
	notices         []byte
}

func (s *source) codeView() codeView {
	if _, err := fs.Stat(s.web, packages+"pyodide"); err != nil {
		return codeView{}
	}
	code := codeView{files: Files{}, inflatedDigests: map[string]string{}}
	listing := map[string]any{}
	for _, own := range pyodideFiles {
		content := s.read(packages + "pyodide/" + own)
		gzipped, err := compress(content)
		s.fail(err)
		// As .gz files they are small on a server that compresses nothing, and need no type that it may lack.
		name := hashedName("code/"+strings.ReplaceAll(own, ".", "-")+".gz", gzipped)
		code.files[name], code.inflatedDigests[name] = gzipped, digest(content)
		listing[own] = map[string]any{"name": name, "size": len(content)}
	}
	script := s.script("code/main.js", map[string]any{
		"PYODIDE":       listing,
		"FRAME_SCRIPT":  string(s.script("code/frame.js", nil)),
		"WORKER_SCRIPT": string(s.script("code/worker.js", nil)),
	})
	code.script = new(hashedName("code/editor.js", script))
	code.files[*code.script], code.notices = script, s.codeNotices()
	return code
}

// A manifest is a package.json.
type manifest struct{ Version, Module, Main string }

func (s *source) manifestOf(name string) (m manifest, err error) {
	text, err := fs.ReadFile(s.web, packages+name+"/package.json")
	if err == nil {
		err = json.Unmarshal(text, &m)
	}
	return m, err
}

// moduleOf returns the file that importing an npm package means.
func (s *source) moduleOf(name string) (string, error) {
	m, err := s.manifestOf(name)
	s.bundled.Store(name, m.Version)
	return path.Join(packages, name, cmp.Or(m.Module, m.Main)), err
}

// codeNotices quotes the licence of each package that was bundled. Pyodide's package has none of its own.
func (s *source) codeNotices() (notices []byte) {
	pyodide, err := s.manifestOf("pyodide")
	s.fail(err)
	licences := map[string]string{
		"Pyodide " + pyodide.Version: "licences/pyodide.txt",
		"Python, in Pyodide":         "licences/python.txt",
		"Python's libraries":         "licences/python-libraries.txt",
		"Emscripten, in Pyodide":     "licences/emscripten.txt",
	}
	for name, version := range s.bundled.Range {
		licences[fmt.Sprint(name, " ", version)] = fmt.Sprint(packages, name, "/LICENSE")
	}
	for _, title := range sortedKeys(licences) {
		notices = appendNotice(notices, title, s.read(licences[title]))
	}
	return notices
}
