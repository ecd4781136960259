package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tictac/app/internal/grade/solvers"
	"tictac/app/internal/words"
)

func printMarks(w io.Writer, r solvers.Report) {
	fmt.Fprintf(w, "%s: %s\n", words.Printable(r.Name), words.Printable(r.Summary))
	if r.Error != "" {
		return
	}
	if r.Caution != "" {
		fmt.Fprintf(w, "  Caution: %s\n", r.Caution)
	}
	printFailure(w, "The simplest board that fails", r.Smallest)
	if bug := r.Bug; bug != nil {
		title := bug.Title
		if len(bug.Causes) > 0 {
			title += " (" + strings.Join(bug.Causes, " + ") + ")"
		}
		fmt.Fprintf(w, "  Likely bug: %s\n    %s\n", title, bug.Explanation)
	}
	if r.Wrong > 0 {
		printTable(w, r.Table)
	}
	if r.Bug == nil && r.Wrong > 0 {
		printPatterns(w, r.Patterns)
	}
	if r.Beaten != nil {
		fmt.Fprintf(w, "  A game that the program loses as %s:\n", r.Beaten.Player)
		for i, step := range r.Beaten.Steps {
			fmt.Fprintf(w, "    %2d  %s  %s\n", i+1, step.Board, step.Sentence)
		}
	}
	printMore(w, r)
	printFindings(w, r.Groups, r.Notes)
	printFailure(w, "The simplest slow win, which is not wrong", r.Slowest)
	fmt.Fprintf(w, "  Read as %s.\n", r.How)
}

func printFailure(w io.Writer, heading string, f *solvers.Failure) {
	if f == nil {
		return
	}
	fmt.Fprintf(w, "  %s: %s (line %d)\n", heading, f.Board, f.Line)
	for row := range strings.SplitSeq(f.Board, "/") {
		fmt.Fprintf(w, "      %s\n", strings.Join(strings.Split(row, ""), " "))
	}
	fmt.Fprintf(w, "    The program said %s, and should have said %s.\n    %s\n    Open it: %s\n",
		f.Got, f.Want, f.Reason, f.Link)
}

func printTable(w io.Writer, t *solvers.Table) {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(out, "%s\t%s\t\n", t.Corner, strings.Join(t.Columns, "\t"))
	for _, row := range t.Rows {
		fmt.Fprint(out, row.Name, "\t")
		for _, count := range row.Counts {
			fmt.Fprint(out, words.Number(count), "\t")
		}
		fmt.Fprintln(out)
	}
	// The error is w's, which reports it when it is flushed.
	_ = out.Flush()
}

func printPatterns(w io.Writer, patterns []solvers.Pattern) {
	fmt.Fprintln(w, "  No known bug is sure to be the cause. The wrong answers are:")
	for _, pattern := range patterns {
		fmt.Fprintf(w, "    By %s. %v\n", pattern.By, pattern)
	}
}

func printMore(w io.Writer, r solvers.Report) {
	if len(r.More) == 0 {
		return
	}
	fmt.Fprintln(w, "  More boards that fail, no two of them images of each other:")
	for _, f := range r.More {
		fmt.Fprintf(w, "    line %d %s: said %s, not %s. %s\n", f.Line, f.Board, f.Got, f.Want, f.Reason)
	}
	if more := r.Classes - 1 - len(r.More); more > 0 {
		fmt.Fprintf(w, "    and %s more\n", words.Number(more))
	}
}
