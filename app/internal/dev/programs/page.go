package programs

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"tictac/app/internal/grade/trial"
)

// A Request is a run of a program on Calls, or if Trace is set, the trace of one call.
type Request struct {
	trial.Program
	Calls string
	Trace bool
}

// Said is what the page's Python sent in answer to a request.
type Said struct{ Transcript, Prints, Recording string }

// worker does for page.py what web/scripts/code/worker.js does.
const worker = `
import json, os, sys, page
def main():  # since a run puts the names of modules back as they were
    out, said = sys.stdout, []
    python = page.Page(lambda kind, text: said[-1][kind].append(text), os.path.abspath("work"))
    for trace, *request in json.load(sys.stdin):
        said.append({"line": [], "print": [], "traced": []})
        if trace:
            python.trace(*request)
        else:
            python.begin(*request)
            while python.advance():
                pass
    json.dump(said, out)
    out.flush()
main()
`

// AsInThePage puts requests to the page's Python modules, in one run of this computer's python3.
func AsInThePage(t *testing.T, requests ...Request) (answers []Said) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "python3", "-c", worker)
	cmd.Dir, cmd.Env, cmd.Stderr = t.TempDir(), append(os.Environ(), "PYTHONHASHSEED=0"), os.Stderr
	for name, text := range trial.Modules() {
		check(os.WriteFile(filepath.Join(cmd.Dir, name+".py"), []byte(text), 0o600))
	}
	var list [][]any
	for _, r := range requests {
		list = append(list, []any{r.Trace, r.Task.About().Name, r.Task.About().File, r.Source, r.Calls})
	}
	input, err := json.Marshal(list)
	check(err)
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	check(err)
	var said []struct{ Line, Print, Traced []string }
	check(json.Unmarshal(output, &said))
	for _, s := range said {
		lines := strings.Join(append(s.Line, ""), "\n")
		answers = append(answers, Said{lines, strings.Join(s.Print, ""), strings.Join(s.Traced, "")})
	}
	return answers
}
