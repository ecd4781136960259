package site

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAStackTraceHasItsLineNumbers(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("this needs Node.js")
	}
	program, err := Compile(repository, "./app/internal/dev/site/testdata/panics")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	const start = `const go = new Go();
		WebAssembly.instantiate(require("fs").readFileSync("app.wasm"), go.importObject).then((w) => go.run(w.instance));`
	script := append(bytes.Clone(program.runtime), start...)
	if err := (Files{"app.wasm": program.wasm, "run.js": script}).Write(folder); err != nil {
		t.Fatal(err)
	}
	node := exec.Command("node", filepath.Join(folder, "run.js"))
	node.Dir, node.Env = folder, []string{"PATH=" + os.Getenv("PATH")}
	output, _ := node.CombinedOutput()
	for _, want := range []string{"panic: on purpose", "main.fail(", "panics/main.go:9", "panics/main.go:5"} {
		if !bytes.Contains(output, []byte(want)) {
			t.Errorf("no %q in:\n%.1000s", want, output)
		}
	}
}
