package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"text/template"
)

// A source reads the web folder. It keeps its first error, so that a run of
// reads needs one check.
type source struct {
	web fs.FS
	err error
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

func (s *source) join(names ...string) []byte {
	var joined []byte
	for _, name := range names {
		joined = append(append(joined, s.read(name)...), '\n')
	}
	return joined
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

var (
	importLine  = regexp.MustCompile(`(?m)^import \{[^}]*\} from "\./([\w-]+\.js)";\n`)
	exportWord  = regexp.MustCompile(`(?m)^export `)
	declaration = regexp.MustCompile(`(?m)^(?:async function|function|const|let|class) (\w+)`)
)

// script joins the module entry and all it imports into one classic script,
// because a page opened from a file may not load modules. The modules end up in
// one scope, where each of constants is declared with its value.
func (s *source) script(entry string, constants map[string]any) []byte {
	var body []byte
	for _, name := range sortedKeys(constants) {
		body = fmt.Appendf(body, "const %s = %s;\n", name, s.json(constants[name]))
	}

	added := map[string]bool{}
	var add func(module string)
	add = func(module string) {
		if added[module] {
			return
		}
		added[module] = true
		text := s.read("scripts/" + module)
		for _, match := range importLine.FindAllSubmatch(text, -1) {
			add(string(match[1]))
		}
		body = append(body, exportWord.ReplaceAll(importLine.ReplaceAll(text, nil), nil)...)
	}
	add(entry)

	declared := map[string]bool{}
	for _, match := range declaration.FindAllSubmatch(body, -1) {
		name := string(match[1])
		if declared[name] {
			s.fail(fmt.Errorf("%s: two of its modules declare %s", entry, name))
		}
		declared[name] = true
	}
	return fmt.Appendf(nil, "(() => {\n\"use strict\";\n%s})();\n", body)
}
