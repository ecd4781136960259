package submission

import (
	"context"
	_ "embed" // for the harness
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var cppHeaders = []string{".h", ".hh", ".hpp"}

var cpp = &language{
	name: "C++", extensions: append([]string{".cpp", ".cc", ".cxx"}, cppHeaders...),
	commands: []string{"g++"}, debianPackage: "g++",
	prose:  regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`),
	locate: locateCPP, plan: planCPP,
}

//go:embed harnesses/harness.cpp
var cppHarness string

var (
	cppMain  = regexp.MustCompile(`\b(?:int|signed|void|auto|int32_t)\s+main\s*\(`)
	cppTests = regexp.MustCompile(`(?i)#\s*include\s*[<"](gtest|gmock|catch|doctest|boost/test|cppunit)`)
	// cppDefines finds a member's definition, as against a call of a static one.
	cppDefines = regexp.MustCompile(`\bTicSolver::~?\w+\s*\([^;{}()]*\)[\w\s]*[{:]`)
	cppInclude = regexp.MustCompile(`#\s*include\s*"([^"\n]+)"`)
)

func locateCPP(ctx context.Context, command string) (toolchain, error) {
	install, err := ask(ctx, `(?:install: |InstalledDir: |programs: =)(.+?)`, command, "-print-search-dirs")
	if err != nil {
		return toolchain{}, err
	}
	// GCC is installed in PREFIX/lib/gcc/TARGET/VERSION. The g++ there is no wrapper, as ccache's is.
	prefix := filepath.Join(install[0], "../../../..")
	if own := filepath.Join(prefix, "bin", filepath.Base(command)); isFile(own) {
		command = own
	}
	tools := toolchain{
		compiler: command, check: []string{command, "-fsyntax-only", "-x", "c++", "-include", "cstddef", os.DevNull},
		env: []string{"PATH=" + strings.Join([]string{filepath.Dir(command), "/usr/bin", "/bin"}, listSeparator)},
	}
	target := filepath.Base(filepath.Join(install[0], ".."))
	for _, folder := range []string{"bin", "include", "lib", "lib64", "libexec", target} {
		tools.readable = append(tools.readable, filepath.Join(prefix, folder))
	}
	return tools, nil
}

const listSeparator = string(os.PathListSeparator)

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func planCPP(tools toolchain, p program) plan {
	// Without optimisation, undefined behaviour does what it most likely did for the student.
	result := plan{
		files: filesOf(p.all()), executable: "program.exe", run: []string{"./program.exe"},
		compile: []string{tools.compiler, "-std=gnu++2a", "-O0", "-w", "-fmax-errors=5", "-pthread", "-o", "program.exe"},
	}
	for _, s := range p.all() {
		if folder := "-iquote./" + path.Dir(s.path); isHeader(s) && !slices.Contains(result.compile, folder) {
			result.compile = append(result.compile, folder)
		}
	}
	main := "./" + p.main.path
	if !p.isMain {
		result.harnessName, result.harness = "harness.cpp", cppHarness
		result.run = append(result.run, callsFile, answersFile)
		result.compile = append(result.compile,
			"-fno-access-control", "-Dmain=students_main", "-iquote.", `-DTICTAC_PROGRAM="`+p.main.path+`"`)
		main = "../harness.cpp"
	}
	result.compile = append(result.compile, "-x", "c++", main)
	for _, s := range cppHelpers(p) {
		result.compile = append(result.compile, "./"+s.path)
	}
	return result
}

func isHeader(s source) bool { return slices.Contains(cppHeaders, strings.ToLower(path.Ext(s.path))) }

// isTrial finds unit tests, and a main program that merely tries the solver out.
func isTrial(s source) bool {
	return cppTests.MatchString(s.text) || cppMain.MatchString(s.code) && !cppDefines.MatchString(s.code)
}

// cppHelpers returns the other files to compile: not one that is included, a rival of the main file, or a trial.
func cppHelpers(p program) []source {
	included := map[string]bool{}
	for _, s := range p.all() {
		for _, match := range cppInclude.FindAllStringSubmatch(s.text, -1) {
			if s.path == p.main.path || !isTrial(s) {
				included[path.Base(match[1])] = true
			}
		}
	}
	return keep(p.others, func(s source) bool {
		return !isHeader(s) && !included[path.Base(s.path)] && !isTrial(s) && !slices.Contains(p.rivals, s.path)
	})
}
