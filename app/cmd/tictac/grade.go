package main

import (
	"context"
	"errors"
	"flag"
	"slices"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

const gradeHelp = `Usage: tictac grade [flags] [FILE...]

Marks a solver's answers: lines of board,answer, or answers alone in the order
of the cases. An answer is a verdict, or a move as a cell or as a row and a
column. All of "tictac cases" are due, unless -cases or -n says which.
O moves first. With no FILE, or with -, it reads standard input.

Exits 0 if all are answered rightly, 1 if not, and 2 if a file cannot be marked.

Examples:
  tictac cases | java Driver | tictac grade
  tictac grade -cases cases.txt answers.txt
  tictac grade -csv submissions/*.txt > class.csv
  tictac grade -gradescope -kind moves answers.txt > results.json
`

type gradeFlags struct {
	rules       *ruleFlags
	output      *outputFlags
	sample      *cases.Choice
	cases, site string
	kind        cases.Kind
}

func declareGrade(flags *flag.FlagSet) action {
	f := &gradeFlags{rules: declareRules(flags, engine.O, "3x3"), output: declareOutput(flags)}
	f.sample = declareSample(flags)
	flags.StringVar(&f.cases, "cases", "", "the `file` of the boards that are due")
	flags.StringVar(&f.site, "site", "", "the `address` of a copy of the page, to put before each link")
	flags.Func("kind", "accept only this `kind` of answer: verdicts or moves (default either)", func(value string) error {
		f.kind = cases.Kind(value)
		if f.kind != cases.Verdicts && f.kind != cases.Moves {
			return errors.New("the kind of answer must be verdicts or moves")
		}
		return nil
	})
	return f.gradeFiles
}

func (f *gradeFlags) gradeFiles(c console, files []string) (exit int, err error) {
	if err := f.output.check(); err != nil {
		return exitError, err
	}
	game, err := f.rules.game()
	if err != nil {
		return exitError, err
	}
	if err := cases.Check(game.Rules()); err != nil {
		return exitError, err
	}
	task, err := f.task(c, game.Rules(), files)
	if err != nil {
		return exitError, err
	}
	marker, err := solvers.NewMarker(engine.NewSolver(game), task)
	if err != nil {
		return exitError, err
	}
	var rows []grade.Row
	mark := func(path string) result {
		report, err := gradeFile(c, marker, path)
		if err != nil {
			report = solvers.NotMarked(inputName(path), err)
		}
		report = report.WithLinks(f.site)
		rows = append(rows, report.Row())
		return result{
			name: report.Name, err: err, passed: report.Correct, credit: report.Score,
			json: report.Plain(), text: report.WriteText,
		}
	}
	return f.output.markFiles(c, files, mark, func() error { return grade.WriteCSV(c.out, rows) })
}

func (f *gradeFlags) task(c console, rules engine.Rules, files []string) (solvers.Task, error) {
	task := solvers.Task{Sample: *f.sample, Kind: f.kind}
	switch {
	case f.cases == "":
		return task, nil
	case f.sample.N > 0:
		return task, errors.New("choose one of -cases and -n")
	case f.cases == stdinPath && slices.Contains(orStdin(files), stdinPath):
		return task, errors.New("the cases and the answers cannot both come from standard input")
	}
	data, err := c.readInput(f.cases)
	if err == nil {
		task.Listed, err = solvers.ReadCases(data, rules)
	}
	if err != nil {
		return task, inFile(f.cases, err)
	}
	return task, nil
}

func gradeFile(c console, marker *solvers.Marker, path string) (solvers.Report, error) {
	data, err := c.readInput(path)
	if err != nil {
		return solvers.Report{}, err
	}
	return marker.Mark(context.Background(), inputName(path), data)
}
