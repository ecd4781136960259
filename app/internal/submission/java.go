package submission

import (
	"context"
	_ "embed" // for the harness
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

var java = &language{
	name: "Java", extensions: []string{".java"}, commands: []string{"javac"}, debianPackage: "default-jdk-headless",
	prose:  regexp.MustCompile(`//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`),
	locate: locateJava, plan: planJava,
}

//go:embed harnesses/Harness.java
var javaHarness string

// javaFlags make a machine that starts quickly, keeps to one core and writes nothing to /tmp.
var javaFlags = []string{
	"-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1", "-Xms32m", "-Xmx640m",
	"-Dfile.encoding=UTF-8", "-Djava.io.tmpdir=.",
}

func locateJava(ctx context.Context, command string) (toolchain, error) {
	home, err := ask(ctx, `\s*java\.home = (.+?)`, command, "-J-XshowSettings:properties", "-version")
	if err != nil {
		return toolchain{}, err
	}
	// Up to Java 8, the home is a folder within the kit.
	kit := strings.TrimSuffix(home[0], string(filepath.Separator)+"jre")
	tool := func(name string) string {
		if runtime.GOOS == "windows" {
			name += ".exe"
		}
		return filepath.Join(kit, "bin", name)
	}
	settings, _ := filepath.Glob("/etc/java*")
	return toolchain{
		compiler: tool("javac"), runtime: tool("java"),
		check:    slices.Concat([]string{tool("java")}, javaFlags, []string{"-version"}),
		readable: append(settings, kit, "/etc/crypto-policies"),
	}, nil
}

func planJava(tools toolchain, p program) plan {
	result := plan{files: map[string][]byte{}, compile: []string{tools.compiler, "-J-XX:TieredStopAtLevel=1"}}
	for _, flag := range javaFlags {
		result.compile = append(result.compile, "-J"+flag)
	}
	result.compile = append(result.compile,
		"-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5", "-XDstringConcat=inline", "-d", ".")
	units := javaUnits(p)
	for _, u := range units {
		text := u.text
		if !p.isMain {
			text = javaExit.ReplaceAllString(text, "${1}tictac_marker.Harness.exit(")
		}
		result.files[u.file()] = []byte(text)
		result.compile = append(result.compile, "./"+u.file())
	}
	result.run = slices.Concat([]string{tools.runtime}, javaFlags, []string{"-XX:-OmitStackTraceInFastThrow", "-cp", "."})
	if !p.isMain {
		result.harnessName, result.harness = "Harness.java", javaHarness
		result.compile = append(result.compile, "../Harness.java")
		result.run = append(result.run, "tictac_marker.Harness", callsFile, answersFile)
	}
	class := units[0].classAt(p.signAt)
	if isNested := !p.isMain && !strings.HasSuffix("."+class, ".TicSolver"); isNested {
		class += "$TicSolver"
	}
	result.run = append(result.run, class)
	return result
}

var (
	javaPackage = regexp.MustCompile(`^\s*package\s+([\pL\pN_$.]+)\s*;`)
	javaShape   = regexp.MustCompile(`[{};]|\bpublic\b|\b(?:class|interface|enum|record)\s+([\pL\pN_$]+)`)
	javaWord    = regexp.MustCompile(`[\pL\pN_$]+`)
	javaExit    = regexp.MustCompile(`([^.\w])System\.exit\(`)
)

// A javaUnit is a source file, with what it declares.
type javaUnit struct {
	source
	pkg string
	// types are those at the top level, and public is the one that must name the file.
	types  []javaType
	public string
}

type javaType struct {
	name string
	at   int
}

func readJava(s source) javaUnit {
	u := javaUnit{source: s}
	if match := javaPackage.FindStringSubmatch(s.code); match != nil {
		u.pkg = match[1]
	}
	depth, isPublic := 0, false
	for _, at := range javaShape.FindAllStringSubmatchIndex(s.code, -1) {
		token := s.code[at[0]:at[1]]
		switch {
		case token == "{":
			depth++
		case token == "}":
			depth--
		case depth == 0 && at[2] >= 0:
			u.types = append(u.types, javaType{s.code[at[2]:at[3]], at[0]})
			if isPublic && u.public == "" {
				u.public = s.code[at[2]:at[3]]
			}
		}
		isPublic = token == "public"
	}
	return u
}

// javaUnits returns the main file and those whose types it needs, so that a
// student's unit tests or drafts need not compile.
func javaUnits(p program) []javaUnit {
	main := readJava(p.main)
	var others []javaUnit
	for _, s := range p.others {
		others = append(others, readJava(s))
	}
	// Of two files that declare one type, the one beside the main file counts.
	isBeside := func(u javaUnit) bool { return path.Dir(u.path) == path.Dir(main.path) }
	others = slices.Concat(keep(others, isBeside), slices.DeleteFunc(others, isBeside))
	declares := map[string]javaUnit{}
	for _, u := range slices.Backward(others) {
		for _, t := range u.types {
			declares[t.name] = u
		}
	}
	var units []javaUnit
	use := func(u javaUnit) {
		units = append(units, u)
		for _, t := range u.types {
			delete(declares, t.name)
		}
	}
	use(main)
	for i := 0; i < len(units); i++ {
		for _, word := range javaWord.FindAllString(units[i].code, -1) {
			if u, ok := declares[word]; ok {
				use(u)
			}
		}
	}
	return units
}

// file is the path that the compiler wants, whatever the upload was called.
func (u javaUnit) file() string {
	name := u.public
	if name == "" && len(u.types) > 0 {
		name = u.types[0].name
	} else if name == "" {
		name = "Main"
	}
	return path.Join(append(strings.Split(u.pkg, "."), name+".java")...)
}

// classAt returns the full name of the top-level class around a place in the code.
func (u javaUnit) classAt(at int) string {
	name := strings.TrimSuffix(path.Base(u.file()), ".java")
	for _, t := range u.types {
		if t.at <= at {
			name = t.name
		}
	}
	return strings.TrimPrefix(u.pkg+"."+name, ".")
}
