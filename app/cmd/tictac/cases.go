package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strconv"

	"tictac/app/internal/grade/solvers/cases"
	"tictac/engine"
)

const casesHelp = `Usage: tictac cases [flags]

Prints the boards to try a solver on, one to a line: every filling, legal or
not, or with -moves every legal board that has a move. O moves first.

A sample is the same for the same seed. It is balanced over the verdicts, but
a bug can pass it: on 3x3, use all the cases.

Examples:
  tictac cases -driver > Driver.java
  tictac cases | java Driver | tictac grade
  tictac cases -size 4x4 -moves -n 200 -seed week3 > cases.txt
`

func declareSample(flags *flag.FlagSet) *cases.Choice {
	choice := &cases.Choice{}
	flags.Func("n", "take a sample of this `many` cases (default all)", func(value string) (err error) {
		choice.N, err = strconv.Atoi(value)
		if err != nil || choice.N < 1 {
			return errors.New("the size of a sample must be a whole number, at least 1")
		}
		return nil
	})
	flags.StringVar(&choice.Seed, "seed", cases.DefaultSeed, "any `text` that picks the sample")
	return choice
}

func declareCases(flags *flag.FlagSet) action {
	rules, sample := declareRules(flags, engine.O, "3x3"), declareSample(flags)
	moves := flags.Bool("moves", false, "print the boards that have a move")
	answers := flags.Bool("answers", false, "add a comma and the verdict, or with -moves a best cell, counted from 0")
	driver := flags.Bool("driver", false,
		"print a program that answers the cases: for TicSolver.java, or with -moves for player.py")
	return func(c console, files []string) (int, error) {
		if len(files) > 0 {
			return exitError, fmt.Errorf(`cases reads no file, so %q is out of place (see "tictac cases -h")`, files[0])
		}
		kind := cases.Verdicts
		if *moves {
			kind = cases.Moves
		}
		if *driver {
			_, err := c.out.WriteString(kind.Driver().Source)
			return exitOK, err
		}
		game, err := rules.game()
		if err != nil {
			return exitError, err
		}
		return exitOK, cases.Write(context.Background(), c.out, engine.NewSolver(game), kind, *sample, *answers)
	}
}
