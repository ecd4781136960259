package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"sync"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/lists"
	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/grade/solvers/cases"
	"tictac/app/internal/submission"
	"tictac/app/internal/words"
	"tictac/engine"
)

// marked is the report on one student, in each form that can be printed.
type marked struct {
	result
	student           class.Student
	summary, headline string
	row               grade.Row
}

// An examiner knows what to ask of a task's programs, and what is right.
type examiner interface {
	calls() []solvers.Call
	// report gives the report of a program that was not marked if err is set.
	report(ctx context.Context, student class.Student, ran submission.Result, err error) marked
}

func (f *markFlags) examiner(ctx context.Context) (examiner, error) {
	game, err := engine.NewGame(engine.Standard(3, 3, cmp.Or(f.first, f.task.First)))
	if err != nil {
		return nil, err
	}
	var exam solvers.Exam
	switch f.task.Name {
	case "list":
		checker, err := lists.NewChecker(game)
		return &listExaminer{checker: checker}, err
	case "cs50":
		exam, err = solvers.NewCS50(ctx)
	case "moves":
		exam, err = solvers.NewExam(ctx, engine.NewSolver(game), cases.Moves)
	case "ticsolver":
		exam, err = solvers.NewExam(ctx, engine.NewSolver(game), cases.Verdicts)
	default:
		err = fmt.Errorf("the task %s has no examiner", f.task.Name)
	}
	return solverExaminer{exam, f.site}, err
}

// whose is what the JSON of a report gains.
type whose struct {
	Student string `json:"student,omitempty"`
	Late    bool   `json:"late,omitempty"`
	Prints  string `json:"prints,omitempty"`
}

type solverExaminer struct {
	exam solvers.Exam
	site string
}

func (e solverExaminer) calls() []solvers.Call { return e.exam.Calls() }

func (e solverExaminer) report(ctx context.Context, student class.Student, ran submission.Result, err error) marked {
	var r solvers.Report
	if err == nil {
		r, err = e.exam.Mark(ctx, student.Name, ran.Run)
	}
	if err != nil {
		r = solvers.NotMarked(student.Name, err)
	}
	r = r.WithLinks(e.site)
	r.Notes = append(r.Notes, ran.Notes...)
	prints := ran.Prints
	return marked{
		result: result{
			name: r.Name, err: err, passed: r.Correct, credit: r.Score,
			json: struct {
				solvers.Report
				whose
			}{r.Plain(), whose{student.ID, student.Late, prints}},
			text: func(w io.Writer) {
				r.WriteText(w)
				printQuoted(w, "The program printed", prints)
			},
		},
		student: student, summary: r.Summary, headline: r.Headline(),
		row: append(r.Row(), grade.Text("problem", r.Problem)),
	}
}

type listExaminer struct {
	checker *lists.Checker
	// inUse is held to use the checker, which keeps what it has worked out.
	inUse sync.Mutex
}

func (*listExaminer) calls() []solvers.Call { return nil }

func (e *listExaminer) report(ctx context.Context, student class.Student, ran submission.Result, err error) marked {
	r, problem, prints := lists.Report{}, ran.Problem, ran.Prints
	if err != nil {
		r = lists.Unreadable(student.Name, err)
	} else {
		r = e.check(ctx, student.Name, ran.Output)
	}
	r.Notes = append(r.Notes, ran.Notes...)
	headline := r.Headline()
	if first, _, _ := strings.Cut(problem, ":"); problem != "" && !r.Correct {
		headline = strings.TrimSuffix(first, ".")
	}
	return marked{
		result: result{
			name: r.Name, err: err, passed: r.Correct, credit: r.Score,
			json: struct {
				lists.Report
				whose
				Problem string `json:"problem,omitempty"`
			}{r.Plain(), whose{student.ID, student.Late, prints}, problem},
			text: func(w io.Writer) {
				printReport(w, r, false)
				printQuoted(w, "What went wrong", problem)
				printQuoted(w, "Besides its list, the program printed", prints)
			},
		},
		student: student, summary: r.Summary, headline: headline, row: append(r.Row(), grade.Text("problem", problem)),
	}
}

func (e *listExaminer) check(ctx context.Context, name string, output []byte) lists.Report {
	e.inUse.Lock()
	defer e.inUse.Unlock()
	return e.checker.CheckOutput(ctx, name, output)
}

func printQuoted(w io.Writer, heading, text string) {
	if text == "" {
		return
	}
	fmt.Fprintf(w, "  %s:\n", heading)
	for line := range strings.Lines(text) {
		fmt.Fprintf(w, "    | %s\n", words.Printable(strings.ReplaceAll(strings.TrimRight(line, "\n"), "\t", "    ")))
	}
}
