package solvers

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tictac/app/internal/grade"
	"tictac/app/internal/words"
)

// WriteText prints the report as feedback for a student. Nothing in it can drive a terminal.
func (r Report) WriteText(w io.Writer) {
	fmt.Fprintf(w, "%s: %s\n", words.Printable(r.Name), words.Printable(r.Summary))
	if r.Error != "" {
		return
	}
	if r.Caution != "" {
		fmt.Fprintf(w, "  Caution: %s\n", r.Caution)
	}
	r.writeProblem(w)
	r.Smallest.write(w, "The simplest board that fails")
	if bug := r.Bug; bug != nil {
		fmt.Fprintf(w, "  Your program %s (%s)\n    %s\n", bug.Title, bug.Names(), bug.Explanation)
	}
	fmt.Fprintf(w, "  Score: %s\n", grade.Percent(r.Score))
	if r.Missing < r.Cases {
		grade.WriteRubric(w, r.Parts)
	}
	if !r.Correct && r.Missing < r.Cases {
		fmt.Fprintf(w, "    %s\n", grade.RubricNote(r.Parts))
	}
	if r.Wrong > 0 && r.Table != nil {
		r.Table.write(w)
	}
	if r.Beaten != nil {
		fmt.Fprintf(w, "  A game that your program loses as %s:\n", r.Beaten.Player)
		for i, step := range r.Beaten.Steps {
			fmt.Fprintf(w, "    %2d  %s  %s\n", i+1, step.Board, step.Sentence)
		}
	}
	r.writeMore(w)
	grade.WriteFindings(w, r.Groups, r.Notes)
	r.Slowest.write(w, "The simplest slow win, which is not wrong")
	if how := r.Doubt(); how != "" {
		fmt.Fprintf(w, "  Read as %s.\n", how)
	}
}

func (r Report) writeProblem(w io.Writer) {
	if r.Problem == "" {
		return
	}
	fmt.Fprintln(w, "  Problem:")
	for line := range strings.Lines(strings.ReplaceAll(r.Problem, "\t", "    ")) {
		fmt.Fprintf(w, "    %s\n", words.Printable(strings.TrimRight(line, "\r\n")))
	}
}

func (f *Failure) write(w io.Writer, heading string) {
	if f == nil {
		return
	}
	fmt.Fprintf(w, "  %s: %s\n", heading, f.where())
	for row := range strings.SplitSeq(f.Board, "/") {
		fmt.Fprintf(w, "      %s\n", strings.Join(strings.Split(row, ""), " "))
	}
	fmt.Fprintf(w, "    %s %s. %s %s.\n    %s\n", f.Did(), f.Got, f.Due(), f.Want, f.Reason)
	if f.Tree != nil {
		fmt.Fprintf(w, "    %s:\n", f.TreeTitle())
		f.Tree.write(w, "      ", "      ")
	}
	if strings.HasPrefix(f.Link, "?") {
		fmt.Fprintf(w, "    To open it, add this to the address of Tictac's page: %s\n", f.Link)
	} else {
		fmt.Fprintf(w, "    Open it: %s\n", f.Link)
	}
}

func (f *Failure) where() string {
	if f.Line == 0 {
		return f.Board
	}
	return fmt.Sprintf("%s (line %d of the answers)", f.Board, f.Line)
}

// write prints a node after one margin, and what hangs from it after another.
func (n *Node) write(w io.Writer, margin, below string) {
	fmt.Fprintf(w, "%s%s  %s", margin, n.Board, n.Result())
	if n.Winner != "" {
		fmt.Fprintf(w, " (%s)", n.Verdict)
	}
	for _, remark := range [...]struct {
		applies bool
		text    string
	}{
		{n.Move != "", " after " + n.Move}, {n.Over, ", game over"}, {n.Best, "  <- best"}, {n.Played, "  <- your move"},
	} {
		if remark.applies {
			fmt.Fprint(w, remark.text)
		}
	}
	fmt.Fprintln(w)
	for i, child := range n.Children {
		if i < len(n.Children)-1 {
			child.write(w, below+"|-- ", below+"|   ")
		} else {
			child.write(w, below+"`-- ", below+"    ")
		}
	}
}

func (t *Table) write(w io.Writer) {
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

func (r Report) writeMore(w io.Writer) {
	if len(r.More) == 0 {
		return
	}
	fmt.Fprintln(w, "  More boards that fail, leaving out rotations and reflections:")
	for _, f := range r.More {
		fmt.Fprintf(w, "    %s: %s %s. %s %s.\n", f.where(), f.Did(), f.Got, f.Due(), f.Want)
	}
	if more := r.Classes - 1 - len(r.More); more > 0 {
		fmt.Fprintf(w, "    and %s more\n", words.Number(more))
	}
}
