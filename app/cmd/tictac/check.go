package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strconv"
	"strings"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/words"
	"tictac/engine"
)

const checkHelp = `Usage: tictac check [flags] [FILE...]

Checks that each file lists every legal board once, as the smallest of its
rotations and reflections, in sorted order, with or without the empty board.
X moves first. With no FILE, or with -, it reads standard input.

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
	mark := func(path string) result {
		report, err := checkFile(c, checker, game.Rules(), path)
		if err != nil {
			report = lists.Unreadable(inputName(path), err)
		}
		reports = append(reports, report)
		return result{
			name: report.Name, err: err, passed: report.Correct && !(f.strict && len(report.Notes) > 0),
			json: report.Plain(), text: func(w io.Writer) { printReport(w, report, f.strict) },
		}
	}
	return f.output.markFiles(c, files, mark, func() error { return lists.WriteCSV(c.out, reports) })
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
	printFindings(w, r.Groups, r.Notes)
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

func printFindings(w io.Writer, groups []grade.Group, notes []string) {
	for _, group := range groups {
		fmt.Fprintf(w, "  %s: %s\n", words.Capital(group.Kind), words.Number(group.Count))
		for _, finding := range group.Findings {
			if group.Kind == lists.Missing {
				fmt.Fprintf(w, "    %s\n", finding.Message)
			} else {
				fmt.Fprintf(w, "    line %d %q: %s\n", finding.Line, finding.Text, finding.Message)
			}
		}
		if more := group.Count - len(group.Findings); more > 0 {
			fmt.Fprintf(w, "    and %s more\n", words.Number(more))
		}
	}
	for _, note := range notes {
		fmt.Fprintf(w, "  Note: %s\n", note)
	}
}
