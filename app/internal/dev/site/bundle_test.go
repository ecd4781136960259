package site

import (
	"strings"
	"testing"
	"testing/fstest"
)

func folder(texts map[string]string) *source {
	web := fstest.MapFS{}
	for name, text := range texts {
		web[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return &source{web: web}
}

func TestScriptIsOneMinifiedClassicScript(t *testing.T) {
	src := folder(map[string]string{
		"scripts/a.js":       `import { help as other } from "./inner/b.js"; function help() {} alert(other, help, END);`,
		"scripts/inner/b.js": "// A remark.\nexport function help() { return 'from b'; }",
	})
	got := string(src.script("a.js", map[string]any{"END": "</script>"}))
	if src.err != nil || !strings.Contains(got, "from b") {
		t.Fatalf("got %s, %v", got, src.err)
	}
	for _, unwanted := range []string{"import", "export", "remark", "END", "</script>"} {
		if strings.Contains(got, unwanted) {
			t.Errorf("%q is in %s", unwanted, got)
		}
	}
}

func TestStylesheetsKeepTheirOrder(t *testing.T) {
	src := folder(map[string]string{"z.css": "p { top: 0; } /* first */", "a.css": "p { top: 1px; }"})
	if got := string(src.stylesheet("z.css", "a.css")); got != "p{top:0}p{top:1px}\n" || src.err != nil {
		t.Errorf("got %q, %v", got, src.err)
	}
}

func TestAFaultySourceStopsTheBuildAndIsNamed(t *testing.T) {
	src := folder(map[string]string{"open.css": "p { top: 0;"})
	src.stylesheet("open.css")
	if src.err == nil || !strings.Contains(src.err.Error(), "open.css") {
		t.Errorf("the error is %v", src.err)
	}
	src = folder(map[string]string{"scripts/a.js": `import "./gone.js";`})
	src.script("a.js", nil)
	if src.err == nil || !strings.Contains(src.err.Error(), "gone.js") {
		t.Errorf("the error is %v", src.err)
	}
}
