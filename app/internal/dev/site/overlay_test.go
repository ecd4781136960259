package site

import (
	"maps"
	"strings"
	"testing"
)

func TestAChangeInGoAppStopsTheBuild(t *testing.T) {
	expected := Files{}
	for _, name := range omitted {
		expected["pkg/app/"+name] = nil
	}
	for _, e := range edits {
		expected["pkg/app/"+e.file] = append(expected["pkg/app/"+e.file], e.old...)
	}
	for name, change := range map[string]func(Files){
		"":            func(Files) {},
		"http.go":     func(f Files) { delete(f, "pkg/app/http.go") },
		"resource.go": func(f Files) { delete(f, "pkg/app/resource.go") },
		"0 times":     func(f Files) { f["pkg/app/app.go"] = []byte("engine.Start(60)") },
		"2 times":     func(f Files) { f["pkg/app/app.go"] = []byte("engine.Start(120); engine.Start(120)") },
	} {
		module, files := t.TempDir(), maps.Clone(expected)
		change(files)
		if err := files.Write(module); err != nil {
			t.Fatal(err)
		}
		_, err := editedGoApp(module, "virtual", t.TempDir())
		if (err == nil) != (name == "") || err != nil && !strings.Contains(err.Error(), name) {
			t.Errorf("the error is %v, want one about %q", err, name)
		}
	}
}
