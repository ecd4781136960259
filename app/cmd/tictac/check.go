package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/engine"
)

const checkHelp = `Usage: tictac check [flags] [FILE or FOLDER...]

Checks that each file lists every legal board once, as the smallest of its
rotations and reflections, in sorted order, with or without the empty board.
X moves first. With no FILE, or with -, it reads standard input. In a FOLDER,
source code and other files that lie beside a list are passed over.

Exits 0 if all lists are correct, 1 if one is not, and 2 if one cannot be read.

Examples:
  java TicTac | tictac check
  tictac check -strict output.txt
  tictac check -csv submissions/*.txt > class.csv
  tictac check -gradescope output.txt > results.json
`

type checkFlags struct {
	rules  *ruleFlags
	output *outputFlags
	strict bool
}

func declareCheck(flags *flag.FlagSet) action {
	f := &checkFlags{rules: declareRules(flags, engine.X, "3x3"), output: declareOutput(flags)}
	flags.BoolVar(&f.strict, "strict", false, "fail on slips of format too, such as dots for blanks or a title")
	return f.checkFiles
}

func (f *checkFlags) checkFiles(c console, files []string) (exit int, err error) {
	if err := f.output.check(); err != nil {
		return exitError, err
	}
	game, err := f.rules.game()
	if err != nil {
		return exitError, err
	}
	checker, err := lists.NewChecker(game)
	if err != nil {
		return exitError, err
	}
	var reports []lists.Report
	all := listFiles{console: c, checker: checker, rules: game.Rules(), checked: map[string]checkedFile{}}
	mark := func(path string) result {
		report, err := all.report(path)
		reports = append(reports, report)
		return result{
			name: report.Name, err: err, passed: report.Correct && !(f.strict && len(report.Notes) > 0),
			credit: min(report.Score, grade.Cap),
			json:   report.Plain(), text: func(w io.Writer) { printReport(w, report, f.strict) },
		}
	}
	return f.output.markFiles(c, all.expand(files), mark, func() error { return lists.WriteCSV(c.out, reports) })
}

// listFiles checks the lists that some paths lead to.
type listFiles struct {
	console
	checker *lists.Checker
	rules   engine.Rules
	// checked has the files of folders, which had to be read to tell what they are.
	checked map[string]checkedFile
}

type checkedFile struct {
	report lists.Report
	err    error
}

// expand puts its files in the place of each folder.
func (l listFiles) expand(paths []string) (files []string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			files = append(files, l.inFolder(path)...)
		} else {
			files = append(files, path)
		}
	}
	return files
}

// inFolder leaves out what lies beside a student's list and is none.
func (l listFiles) inFolder(folder string) (kept []string) {
	files, err := class.Folder(os.DirFS(folder))
	if err != nil || len(files) == 0 {
		err = cmp.Or(withoutPath(err), errors.New("the folder has no files"))
		l.checked[folder] = checkedFile{lists.Unreadable(folder, err), err}
		return []string{folder}
	}
	var names []string
	var holds []class.Holds
	for _, file := range files {
		path := filepath.Join(folder, file.Path)
		report, err := l.report(path)
		l.checked[path] = checkedFile{report, err}
		names, holds = append(names, file.Path), append(holds, report.Holds())
	}
	for i, passed := range class.PassOver(names, holds) {
		if path := filepath.Join(folder, names[i]); passed {
			l.note(printable(path) + " is no list, and is passed over")
		} else {
			kept = append(kept, path)
		}
	}
	return kept
}

func (l listFiles) report(path string) (lists.Report, error) {
	if known, ok := l.checked[path]; ok {
		return known.report, known.err
	}
	report, err := checkFile(l.console, l.checker, l.rules, path)
	if err != nil {
		report = lists.Unreadable(inputName(path), err)
	}
	return report, err
}

func checkFile(c console, checker *lists.Checker, rules engine.Rules, path string) (lists.Report, error) {
	data, err := c.readInput(path)
	if err != nil {
		return lists.Report{}, err
	}
	report, err := checker.Check(context.Background(), inputName(path), data, nil)
	report = solvers.Redirect(report, data, rules)
	switch {
	case !report.LooksLikeAnswers:
		return report, err
	case err != nil:
		return report, errors.New(`this looks like a solver's answers: mark them with "tictac grade"`)
	}
	report.Summary += ` Mark them with "tictac grade".`
	return report, nil
}

func printReport(w io.Writer, r lists.Report, strict bool) {
	fmt.Fprintf(w, "%s: %s\n", printable(r.Name), r.Summary)
	if bug := r.Bug; bug != nil {
		fmt.Fprintf(w, "  Likely bug: %s\n    %s\n", strings.Join(bug.Causes, " + "), bug.Explanation)
		if bug.Board != "" {
			fmt.Fprintf(w, "    For example: %s\n    %s\n", bug.Board, bug.BoardNote)
		}
	}
	if r.OtherSize != nil {
		fmt.Fprintf(w, "  To check it as that, add -size %v.\n", r.OtherSize)
	}
	grade.WriteFindings(w, r.Groups, r.Notes)
	if !r.Correct && len(r.ByMarks) > 0 {
		printByMarks(w, r.ByMarks)
	}
	if strict && r.Correct && len(r.Notes) > 0 {
		fmt.Fprintln(w, "  With -strict, a note fails the check.")
	}
}

func printByMarks(w io.Writer, rows []lists.MarksRow) {
	marks, found, expected := "  Marks   ", "  Found   ", "  Expected"
	for _, row := range rows {
		width := 2 + len(strconv.Itoa(max(row.Marks, row.Found, row.Expected)))
		marks += fmt.Sprintf("%*d", width, row.Marks)
		found += fmt.Sprintf("%*d", width, row.Found)
		expected += fmt.Sprintf("%*d", width, row.Expected)
	}
	fmt.Fprintf(w, "%s\n%s\n%s\n", marks, found, expected)
}
