package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"tictac/app/internal/grade"
	"tictac/app/internal/grade/class"
	"tictac/app/internal/grade/class/roster"
	"tictac/app/internal/words"
)

// markOutput prints each student's report as it comes, and keeps only what the end needs.
type markOutput struct {
	*outputFlags
	rosterFile, column, feedback string
	isSet                        func(flag string) bool

	roster    *roster.Roster
	exit      int
	rows      []grade.Row
	tests     []gradescopeTest
	headlines []string
	right     int
	// written has the feedback files so far, in lower case, and rowless the students whom the roster lacks.
	written map[string]bool
	rowless []string
}

func declareMarkOutput(flags *flag.FlagSet) *markOutput {
	o := &markOutput{outputFlags: declareOutput(flags), written: map[string]bool{}}
	flags.Lookup("points").Usage = "with -gradescope or -roster, the full `points`, if not the roster's own"
	flags.StringVar(&o.rosterFile, "roster", "", "print a CSV to import into the gradebook that this `file` came from")
	flags.StringVar(&o.column, "column", "", "with -roster, the start of the assignment's `heading`")
	flags.StringVar(&o.feedback, "feedback", "", "write a report for each student into this `folder`")
	o.isSet = func(name string) (set bool) {
		flags.Visit(func(f *flag.Flag) { set = set || f.Name == name })
		return set
	}
	return o
}

// open finds what is wrong with the flags before any time goes into marking.
func (o *markOutput) open(c console) error {
	switch err := o.check(); {
	case err != nil:
		return err
	case o.rosterFile != "" && (o.json || o.csv || o.gradescope):
		return errors.New("choose one of -json, -csv, -gradescope and -roster")
	case o.rosterFile == "" && o.column != "":
		return errors.New("-column needs -roster")
	}
	if o.rosterFile != "" {
		if err := o.readRoster(c); err != nil {
			return inFile(o.rosterFile, withoutPath(err))
		}
	}
	if o.feedback != "" {
		return os.MkdirAll(o.feedback, 0o777)
	}
	return nil
}

func (o *markOutput) readRoster(c console) error {
	file, err := os.Open(o.rosterFile)
	if err != nil {
		return err
	}
	defer file.Close()
	switch o.roster, err = roster.Read(file, o.column); {
	case err != nil || o.roster.Points == 0:
	case !o.isSet("points"):
		o.points = o.roster.Points
	case o.points != o.roster.Points:
		c.note(fmt.Sprintf("the gradebook gives this assignment %v points, and -points %v", o.roster.Points, o.points))
	}
	return err
}

func (o *markOutput) add(c console, r marked) error {
	o.headlines = append(o.headlines, r.headline)
	switch {
	case r.err != nil:
		c.complain(inFile(r.student.Label(), r.err))
		o.exit = exitError
	case r.passed:
		o.right++
	default:
		o.exit = max(o.exit, exitWrong)
	}
	return errors.Join(o.writeFeedback(r), o.print(c, r), c.out.Flush())
}

func (o *markOutput) print(c console, r marked) error {
	switch {
	case o.json:
		return c.printJSON(r.json)
	case o.csv:
		o.rows = append(o.rows, append(grade.Row{r.student.Cell()}, r.row...))
	case o.gradescope:
		o.tests = append(o.tests, r.test(o.points))
	case r.err != nil:
	case o.roster != nil:
		if points := r.test(o.points).Score; !o.roster.Set(r.student.ID, points) {
			o.rowless = append(o.rowless,
				fmt.Sprintf("%s has no row in the roster, and earned %v", r.student.Label(), points))
		}
	case o.feedback != "":
		fmt.Fprintf(c.out, "%s: %s\n", words.Printable(r.student.Label()), words.Printable(r.summary))
	default:
		r.text(c.out)
	}
	return nil
}

func (o *markOutput) writeFeedback(r marked) error {
	if o.feedback == "" {
		return nil
	}
	stem := feedbackStem(r.student)
	name := stem + ".txt"
	for n := 2; o.written[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s_%d.txt", stem, n)
	}
	o.written[strings.ToLower(name)] = true
	var text bytes.Buffer
	r.text(&text)
	return os.WriteFile(filepath.Join(o.feedback, name), text.Bytes(), 0o666)
}

// feedbackStem is a name that is safe for a file on any system.
func feedbackStem(s class.Student) string {
	const mostRunes = 50
	parts := strings.FieldsFunc(s.Name+" "+s.ID, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-'
	})
	if stem := []rune(strings.Join(parts, "_")); len(stem) > 0 {
		return string(stem[max(len(stem)-mostRunes, 0):])
	}
	return "feedback"
}

func (o *markOutput) finish(c console) (exit int, err error) {
	// What is for a person stays out of what is for a program.
	summary := c.errors
	switch {
	case o.csv:
		err = grade.WriteCSV(c.out, o.rows)
	case o.gradescope:
		err = c.printJSON(gradescopeResults{"text", "text", o.tests})
	case o.roster != nil:
		err = o.roster.Write(c.out)
	case !o.json:
		summary = c.out
	}
	err = errors.Join(err, c.out.Flush())
	if len(o.headlines) > 1 {
		o.printSummary(summary)
	}
	for _, note := range o.rowless {
		c.note(note)
	}
	return o.exit, err
}

func (o *markOutput) printSummary(w io.Writer) {
	const most = 10
	fmt.Fprintf(w, "\nWholly right: %s of %s.\n", words.Number(o.right), words.Count(len(o.headlines), "program"))
	tallies := grade.Commonest(o.headlines)
	if len(tallies) > 0 {
		fmt.Fprintln(w, "The commonest failures:")
	}
	for _, tally := range tallies[:min(len(tallies), most)] {
		fmt.Fprintf(w, "%6d  %s\n", tally.Count, words.Printable(tally.Headline))
	}
}

func (c console) note(text string) { fmt.Fprintln(c.errors, "tictac: note:", words.Printable(text)) }
