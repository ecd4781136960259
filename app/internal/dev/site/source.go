package site

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"sync"
	"text/template"
)

// A source reads the web folder. It keeps its first error, so that a run of
// reads needs one check.
type source struct {
	web       fs.FS
	goRuntime []byte // what scripts get by importing goRuntimeModule
	// bundled has the npm packages that scripts have imported. esbuild reports them from several threads.
	bundled sync.Map
	err     error
}

func (s *source) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *source) read(name string) []byte {
	data, err := fs.ReadFile(s.web, name)
	s.fail(err)
	return data
}

// matching lists files in name order.
func (s *source) matching(pattern string) []string {
	names, err := fs.Glob(s.web, pattern)
	s.fail(err)
	return names
}

func (s *source) json(value any) []byte {
	data, err := json.Marshal(value)
	s.fail(err)
	return data
}

func (s *source) page(name string, data any) []byte {
	var page bytes.Buffer
	t, err := template.New(name).Parse(string(s.read(name)))
	if err == nil {
		err = t.Execute(&page, data)
	}
	s.fail(err)
	return page.Bytes()
}
