package submission

import (
	"context"
	"fmt"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"tictac/app/internal/words"
)

// A language is all that differs from one that students write in to another.
type language struct {
	name       string
	extensions []string
	// commands are the names that its compiler may have on PATH, the usual one first.
	commands      []string
	debianPackage string
	// prose finds comments and strings.
	prose *regexp.Regexp
	// locate asks the compiler, which may be a shim, where the real tools are.
	locate func(ctx context.Context, command string) (toolchain, error)
	plan   func(toolchain, program) plan
}

func (l *language) owns(file string) bool {
	return slices.Contains(l.extensions, strings.ToLower(path.Ext(file)))
}

// A toolchain is a language's tools on this machine.
type toolchain struct {
	compiler, runtime string
	// check is a command that works if the tools do.
	check, env, readable []string
}

// A plan is how to build and run one program, from within its folder.
type plan struct {
	// files are the student's, by path.
	files map[string][]byte
	// harness is saved as harnessName beside the folder, where the program cannot change it.
	harnessName, harness string
	// compile may be nil. It makes the file executable, if that is set.
	compile    []string
	executable string
	run        []string
}

// A harness finds its calls here, and writes its answers to the folder's channel.
const (
	callsFile   = "../calls"
	answersFile = "../channel"
)

func (l *language) find(ctx context.Context) (toolchain, error) {
	for _, name := range l.commands {
		if command, err := exec.LookPath(name); err == nil {
			tools, err := l.locate(ctx, command)
			if err != nil {
				return toolchain{}, fmt.Errorf("%s does not work: %w", command, err)
			}
			return tools, nil
		}
	}
	return toolchain{}, fmt.Errorf("a %s program needs %s, which is not on PATH (on Debian or Ubuntu, install %s)",
		l.name, l.commands[0], l.debianPackage)
}

// ask runs one of the user's own tools, with no student's code, and returns what a pattern captures of its output.
func ask(ctx context.Context, pattern, command string, args ...string) ([]string, error) {
	cmd := exec.CommandContext(ctx, command, args...)
	cmd.Env = append(cmd.Environ(), "LANGUAGE=en")
	output, err := cmd.CombinedOutput()
	var found []string
	for _, match := range regexp.MustCompile(`(?m)^`+pattern+`\r?$`).FindAllSubmatch(output, -1) {
		found = append(found, string(match[1]))
	}
	if err != nil || found == nil {
		return nil, fmt.Errorf("it printed %q", words.Shorten(string(output)))
	}
	return found, nil
}
