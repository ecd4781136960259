package main

import (
	"errors"
	"flag"
	"io"
	"math"
	"strings"
)

// outputFlags choose how the commands that mark files print their reports.
type outputFlags struct {
	json, csv, gradescope bool
	points                float64
}

func declareOutput(flags *flag.FlagSet) *outputFlags {
	f := &outputFlags{}
	flags.BoolVar(&f.json, "json", false, "print an object a line, one for each file")
	flags.BoolVar(&f.csv, "csv", false, "print a table with a row for each file")
	flags.BoolVar(&f.gradescope, "gradescope", false, "print Gradescope's results.json, with a test for each file")
	flags.Float64Var(&f.points, "points", 100, "with -gradescope, the `points` that each file is worth")
	return f
}

func (f *outputFlags) check() error {
	switch {
	case f.json && f.csv:
		return errors.New("choose one of -json and -csv")
	case f.gradescope && (f.json || f.csv):
		return errors.New("choose one of -json, -csv and -gradescope")
	case !(f.points > 0) || math.IsInf(f.points, 1):
		return errors.New("-points must be a number above 0")
	}
	return nil
}

// A result is the report on one file, in each form that can be printed.
type result struct {
	name string
	// err is why the file could not be marked.
	err    error
	passed bool
	// credit is the share of the points that the file has earned.
	credit float64
	json   any
	text   func(io.Writer)
}

// markFiles prints the result of each file. One student's unreadable file must
// not keep the rest from being marked.
func (f *outputFlags) markFiles(
	c console, files []string, mark func(path string) result, writeCSV func() error,
) (int, error) {
	exit := exitOK
	var tests []gradescopeTest
	for _, path := range orStdin(files) {
		r := mark(path)
		switch {
		case r.err != nil:
			c.complain(inFile(path, r.err))
			exit = exitError
		case !r.passed:
			exit = max(exit, exitWrong)
		}
		switch {
		case f.gradescope:
			tests = append(tests, r.test(f.points))
		case f.json:
			if err := c.printJSON(r.json); err != nil {
				return exitError, err
			}
		case !f.csv && r.err == nil:
			r.text(c.out)
		}
		if err := c.out.Flush(); err != nil {
			return exitError, err
		}
	}
	switch {
	case f.csv:
		return exit, writeCSV()
	case f.gradescope:
		// As text, what a student's program printed cannot become markup.
		return exit, c.printJSON(gradescopeResults{"text", "text", tests})
	}
	return exit, nil
}

type gradescopeResults struct {
	OutputFormat string           `json:"test_output_format"`
	NameFormat   string           `json:"test_name_format"`
	Tests        []gradescopeTest `json:"tests"`
}

type gradescopeTest struct {
	Name     string  `json:"name"`
	Score    float64 `json:"score"`
	MaxScore float64 `json:"max_score"`
	Status   string  `json:"status"`
	Output   string  `json:"output"`
}

func (r result) test(points float64) gradescopeTest {
	var output strings.Builder
	r.text(&output)
	if r.passed {
		return gradescopeTest{r.name, points, points, "passed", output.String()}
	}
	// Rounding down keeps one wrong answer in thousands from earning full marks.
	const roundingError = 1e-9
	hundredths := math.Floor(points*r.credit*100 + roundingError)
	return gradescopeTest{r.name, hundredths / 100, points, "failed", output.String()}
}
