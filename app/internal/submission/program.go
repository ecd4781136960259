package submission

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/class"
	"tictac/app/internal/words"
)

// maxSource is the most source code for one student, in bytes.
const maxSource = 4 << 20

// A source is one of a student's files, in UTF-8.
type source struct {
	path, text string
	// code is the text without comments and strings.
	code string
}

// A program is the part of a submission that is to be run.
type program struct {
	entry
	task string
	main source
	// signAt is where the code of main has what the task asks for, or -1.
	signAt int
	// others are the rest of the files in its language. Rivals names those that also have the sign.
	others []source
	rivals []string
}

func (p program) all() []source { return append([]source{p.main}, p.others...) }

func filesOf(sources []source) map[string][]byte {
	files := map[string][]byte{}
	for _, s := range sources {
		files[s.path] = []byte(s.text)
	}
	return files
}

// A fault is the student's, and costs the marks. Any other error leaves the submission unmarked.
type fault string

func (f fault) Error() string { return string(f) }

// programIn finds the program for a task among a student's files.
func (t Task) programIn(work class.Work) (program, error) {
	candidates, err := t.candidates(work.Files)
	switch {
	case err != nil:
		return program{}, err
	case len(candidates) == 0 && len(work.Others) == 0:
		return program{}, fault("No file was handed in.")
	case len(candidates) == 0 && slices.ContainsFunc(work.Others, mayHoldProgram):
		return program{}, fmt.Errorf("the program may be inside %s, which cannot be opened here: take it out, and mark it",
			names(keep(work.Others, mayHoldProgram)))
	case len(candidates) == 0:
		return program{}, fault(fmt.Sprintf("No %s file was handed in, only %s.", t.Languages(), names(work.Others)))
	}
	slices.SortStableFunc(candidates, t.compare)
	best := candidates[0]
	// Python has too many ways to define a name for a pattern to rule a file out.
	if best.signAt < 0 && (best.language != python || len(candidates) > 1 && t.compare(best, candidates[1]) == 0) {
		return program{}, fault(fmt.Sprintf("None of the files has %s.", best.wanted))
	}
	for _, other := range candidates[1:] {
		if t.compare(best, other) == 0 && other.main.text != best.main.text {
			return program{}, fmt.Errorf("both %s have %s: give the one to mark by itself",
				names([]string{best.main.path, other.main.path}), best.wanted)
		}
		if other.language == best.language {
			best.others = append(best.others, other.main)
		}
		if other.signAt >= 0 {
			best.rivals = append(best.rivals, other.main.path)
		}
	}
	return best, nil
}

// mayHoldProgram finds a notebook, or an archive that was not opened. A person must look before it scores 0.
func mayHoldProgram(file string) bool {
	containers := []string{".ipynb", ".zip", ".jar", ".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz"}
	return slices.Contains(containers, strings.ToLower(path.Ext(file)))
}

// candidates takes each source file for the main one.
func (t Task) candidates(files []class.Content) (candidates []program, err error) {
	size := 0
	for _, e := range t.entries {
		sign := regexp.MustCompile(e.sign)
		for _, file := range keep(files, func(f class.Content) bool { return e.language.owns(f.Path) }) {
			if size += len(file.Data); size > maxSource {
				return nil, errors.New("it has more than 4 MiB of source code")
			}
			p := program{entry: e, task: t.Name, main: e.language.read(file), signAt: -1}
			if at := sign.FindStringIndex(p.main.code); at != nil {
				p.signAt = at[0]
			}
			candidates = append(candidates, p)
		}
	}
	return candidates, nil
}

func (l *language) read(file class.Content) source {
	text := grade.SourceText(file.Data)
	return source{file.Path, text, l.prose.ReplaceAllString(text, " ")}
}

var isTestName = regexp.MustCompile(`^(?i:tests?)($|[_A-Z])|(_test|Test|Tester)s?$`).MatchString

// compare puts first a file with the sign, then one with a usual name, and last a test. Then it goes by depth.
func (t Task) compare(a, b program) int {
	rank := func(p program) []int {
		usual := slices.Index(t.usualNames, strings.ToLower(stem(p.main.path)))
		if usual < 0 {
			usual = len(t.usualNames)
		}
		if isTestName(stem(p.main.path)) {
			usual++
		}
		return []int{-cmp.Compare(p.signAt, -1), usual, strings.Count(p.main.path, "/")}
	}
	return slices.Compare(rank(a), rank(b))
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// names lists the first few of some files.
func names(paths []string) string {
	const most = 5
	var list []string
	for _, path := range paths[:min(len(paths), most)] {
		list = append(list, words.Printable(path))
	}
	if len(paths) > most {
		list = append(list, words.Count(len(paths)-most, "other"))
	}
	return words.List(list, "and")
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}
