package submission

import (
	"context"
	"path/filepath"
	"regexp"

	"tictac/app/internal/grade/solvers/harness"
)

var python = &language{
	name: "Python", extensions: []string{".py"}, commands: []string{"python3", "python"}, debianPackage: "python3",
	prose:  regexp.MustCompile(`#.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`),
	locate: locatePython, plan: planPython,
}

func locatePython(ctx context.Context, command string) (toolchain, error) {
	const places = `import os, sys
for place in [sys.executable, sys.base_prefix + "/lib", sys.prefix + "/lib", sys.prefix + "/pyvenv.cfg", *sys.path]:
    if os.path.isabs(place): print("place", place)`
	found, err := ask(ctx, `place (.+?)`, command, "-I", "-X", "utf8", "-c", places)
	if err != nil {
		return toolchain{}, err
	}
	return toolchain{
		runtime: found[0], check: []string{found[0], "-c", "import json, random"}, readable: found,
		// A fixed order of sets gives the same mark twice, and NumPy would start a thread for each core.
		env: []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1", "OMP_NUM_THREADS=1"},
	}, nil
}

func planPython(tools toolchain, p program) plan {
	main := "." + string(filepath.Separator) + filepath.FromSlash(p.main.path)
	if p.isMain {
		// Unbuffered, so that what it printed before a hang is kept.
		return plan{files: filesOf(p.all()), run: []string{tools.runtime, "-u", main}}
	}
	return plan{
		files: filesOf(p.all()), harnessName: "tictac_harness.py", harness: harness.Python,
		run: []string{tools.runtime, "../tictac_harness.py", callsFile, answersFile, p.task, main},
	}
}
