package submission

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"tictac/app/internal/submission/sandbox"
)

// A workshop is a program's folder, and the tools to use there.
type workshop struct {
	*sandbox.Folder
	tools toolchain
}

func (w workshop) execute(
	ctx context.Context, args []string, stdout, stderr io.Writer, watch func(time.Duration) bool,
) (sandbox.End, error) {
	if !filepath.IsAbs(args[0]) {
		args = append([]string{filepath.Join(w.Work, args[0])}, args[1:]...)
	}
	return w.Run(ctx, sandbox.Command{
		Args: args, Env: w.tools.env, Readable: w.tools.readable, Stdout: stdout, Stderr: stderr, Watch: watch,
	})
}

func (w workshop) build(ctx context.Context, p plan) error {
	if p.harness != "" {
		if err := os.WriteFile(filepath.Join(w.Root, p.harnessName), []byte(p.harness), 0o644); err != nil {
			return err
		}
	}
	if p.compile == nil {
		return nil
	}
	switch message, err := w.runTool(ctx, p.compile); {
	case err != nil:
		return err
	case message != "":
		return fault("The program does not compile:\n" + message)
	case p.executable != "":
		// A confined linker cannot do this itself.
		return os.Chmod(filepath.Join(w.Work, p.executable), 0o700)
	}
	return nil
}

// runTool returns the message of a compiler that failed, or "".
func (w workshop) runTool(ctx context.Context, args []string) (message string, err error) {
	output := &head{most: maxPrints / 2}
	end, err := w.execute(ctx, args, output, output, func(used time.Duration) bool { return used < compileLimit })
	switch {
	case end.Stopped:
		return "It took more than " + duration(compileLimit) + ".", err
	case end.Failure != "":
		return cmp.Or(strings.TrimSpace(w.excerpt(output)), end.Failure), err
	}
	return "", err
}

func (w workshop) runMain(ctx context.Context, args []string, limit time.Duration, prints *head, result *Result) error {
	output := &head{most: maxList}
	end, err := w.execute(ctx, args, output, prints, func(used time.Duration) bool {
		return used < limit && !output.overflowed.Load()
	})
	result.Output = output.data
	switch {
	case err != nil:
		return err
	case output.overflowed.Load():
		return fault(fmt.Sprintf("The program was stopped when it had printed %d MiB.", maxList>>20))
	case end.Stopped:
		return fault("The program ran out of time, after " + duration(limit) + ".")
	case end.Failure != "":
		return fault(w.withLastWords("The program ended with "+end.Failure, prints))
	}
	return nil
}

// withLastWords adds the last line of what a program printed that is not indented as a
// stack trace is. That is where each language names an uncaught exception.
func (w workshop) withLastWords(sentence string, prints *head) string {
	if !prints.overflowed.Load() {
		for _, line := range slices.Backward(strings.Split(w.text(prints), "\n")) {
			if line != "" && line[0] != ' ' && line[0] != '\t' {
				return fmt.Sprintf("%s: %.200s", sentence, line)
			}
		}
	}
	return sentence + "."
}

// text returns what was printed without the folder's name, which differs from run to run.
func (w workshop) text(output *head) string {
	return strings.NewReplacer(w.Work+"/./", "", w.Work+string(filepath.Separator), "", "\r\n", "\n").
		Replace(strings.ToValidUTF8(string(output.data), "\uFFFD"))
}

// excerpt is as much of the text as feedback has room for.
func (w workshop) excerpt(output *head) string {
	text := w.text(output)
	lines := strings.SplitAfterN(text, "\n", maxLines+1)
	if len(lines) > maxLines && lines[maxLines] != "" || output.overflowed.Load() {
		text = strings.TrimSuffix(strings.Join(lines[:min(len(lines), maxLines)], ""), "\n") + "\n(The rest is left out.)"
	}
	return text
}

// A head keeps the start of what is written to it.
type head struct {
	most       int
	data       []byte
	overflowed atomic.Bool
}

func (h *head) Write(data []byte) (int, error) {
	room := h.most - len(h.data)
	h.data = append(h.data, data[:min(len(data), room)]...)
	if len(data) > room {
		h.overflowed.Store(true)
	}
	return len(data), nil
}
