package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"tictac/app/internal/grade"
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
`

type checkFlags struct {
	rules             *ruleFlags
	json, csv, strict bool
}

func declareCheck(flags *flag.FlagSet) action {
	f := &checkFlags{rules: declareRules(flags, engine.X, "3x3")}
	flags.BoolVar(&f.json, "json", false, "print an object a line, one for each file")
	flags.BoolVar(&f.csv, "csv", false, "print a table with a row for each file")
	flags.BoolVar(&f.strict, "strict", false, "fail on slips of format too, such as dots for blanks or a title")
	return f.checkFiles
}

func (f *checkFlags) checkFiles(c console, files []string) (exit int, err error) {
	if f.json && f.csv {
		return exitError, errors.New("choose one of -json and -csv")
	}
	game, err := f.rules.game()
	if err != nil {
		return exitError, err
	}
	checker, err := grade.NewChecker(game)
	if err != nil {
		return exitError, err
	}
	var reports []grade.Report
	for _, path := range orStdin(files) {
		// One student's unreadable file must not keep the rest from being checked.
		report, err := checkFile(c, checker, path)
		switch {
		case err != nil:
			c.complain(inFile(path, err))
			report, exit = grade.Unreadable(inputName(path), err), exitError
		case !report.Correct || f.strict && len(report.Notes) > 0:
			exit = max(exit, exitWrong)
		}
		switch {
		case f.csv:
			reports = append(reports, report)
		case f.json:
			if err := json.NewEncoder(c.out).Encode(report.Plain()); err != nil {
				return exitError, err
			}
		case err == nil:
			printReport(c.out, report, f.strict)
		}
		if err := c.out.Flush(); err != nil {
			return exitError, err
		}
	}
	if f.csv {
		return exit, grade.WriteCSV(c.out, reports)
	}
	return exit, nil
}

func checkFile(c console, checker *grade.Checker, path string) (grade.Report, error) {
	data, err := c.readInput(path)
	if err != nil {
		return grade.Report{}, err
	}
	return checker.Check(context.Background(), inputName(path), data, nil)
}

func printReport(w io.Writer, r grade.Report, strict bool) {
	fmt.Fprintf(w, "%s: %s\n", printable(r.Name), r.Summary)
	if bug := r.Bug; bug != nil {
		fmt.Fprintf(w, "  Likely bug: %s\n    %s\n    For example: %s\n    %s\n", strings.Join(bug.Causes, " + "), bug.Explanation, bug.Board, bug.BoardNote)
	}
	for _, group := range r.Groups {
		fmt.Fprintf(w, "  %s: %s\n", words.Capital(group.Kind), words.Number(group.Count))
		for _, finding := range group.Findings {
			if group.Kind == grade.Missing {
				fmt.Fprintf(w, "    %s\n", finding.Message)
			} else {
				fmt.Fprintf(w, "    line %d %q: %s\n", finding.Line, finding.Text, finding.Message)
			}
		}
		if more := group.Count - len(group.Findings); more > 0 {
			fmt.Fprintf(w, "    and %s more\n", words.Number(more))
		}
	}
	for _, note := range r.Notes {
		fmt.Fprintf(w, "  Note: %s\n", note)
	}
	if strict && r.Correct && len(r.Notes) > 0 {
		fmt.Fprintln(w, "  With -strict, a note fails the check.")
	}
}
