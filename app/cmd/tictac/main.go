// Tictac judges tic-tac-toe boards, lists the canonical ones and marks
// students' work. Run "tictac -h" for how.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"sync"

	"tictac/app/internal/words"
)

// The exit codes.
const (
	exitOK    = 0
	exitWrong = 1
	exitError = 2
)

const overview = `Tictac judges tic-tac-toe boards, lists them, and marks students' work.

Usage:
  tictac verdict [flags] [FILE...]   say who wins each board
  tictac boards [flags]              print every really different board
  tictac check [flags] [FILE...]     check such a list, and say what is wrong
  tictac cases [flags]               print boards to try a solver on
  tictac grade [flags] [FILE...]     mark a solver's verdicts or moves
  tictac mark -task TASK PATH...     run and mark a program, or a whole class
  tictac figure [flags] LINK         draw a link's figure as SVG or TikZ
  tictac version                     print the version

Examples:
  echo XO./.../.OX | tictac verdict
  tictac boards > answer.txt
  java TicTac | tictac check
  tictac mark -task ticsolver TicSolver.java

"tictac COMMAND -h" has a command's flags and more examples.
`

// console is where a command reads and writes.
type console struct {
	in     io.Reader
	out    *bufio.Writer
	errors io.Writer
}

// A command declares its flags, and returns what to run once they are parsed.
type command struct {
	help    string
	declare func(*flag.FlagSet) action
}

type action func(c console, files []string) (exit int, err error)

var commands = map[string]command{
	"verdict": {verdictHelp, declareVerdict},
	"boards":  {boardsHelp, declareBoards},
	"check":   {checkHelp, declareCheck},
	"cases":   {casesHelp, declareCases},
	"grade":   {gradeHelp, declareGrade},
	"mark":    {markHelp, declareMark},
	"figure":  {figureHelp, declareFigure},
	"version": {versionHelp, declareVersion},
}

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := console{stdin, bufio.NewWriterSize(stdout, 64<<10), stderr}
	exit, err := dispatch(c, args)
	if flushErr := c.out.Flush(); err == nil {
		err = flushErr
	}
	if err != nil {
		c.complain(err)
		return exitError
	}
	return exit
}

func (c console) complain(err error) {
	fmt.Fprintln(c.errors, "tictac:", words.Printable(err.Error()))
}

func dispatch(c console, args []string) (exit int, err error) {
	if len(args) == 0 {
		fmt.Fprint(c.errors, overview)
		return exitError, nil
	}
	name, args := args[0], args[1:]
	switch name {
	case "-version", "--version":
		name = "version"
	case "help", "-h", "-help", "--help":
		if len(args) == 0 {
			fmt.Fprint(c.out, overview)
			return exitOK, nil
		}
		name, args = args[0], []string{"-h"}
	}
	chosen, ok := commands[name]
	if !ok {
		return exitError, fmt.Errorf(
			"%q is not a command: start with verdict, boards, check, cases, grade, mark or figure", name)
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := chosen.declare(flags)
	files, err := parseAnywhere(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(c.out, chosen.help)
		heading := sync.OnceFunc(func() { fmt.Fprint(c.out, "\nFlags:\n") })
		flags.VisitAll(func(*flag.Flag) { heading() })
		flags.SetOutput(c.out)
		flags.PrintDefaults()
		return exitOK, nil
	case err != nil:
		return exitError, fmt.Errorf(`%w (see "tictac %s -h")`, err, name)
	}
	return act(c, files)
}

// parseAnywhere parses flags before, between and after file names, up to "--".
func parseAnywhere(flags *flag.FlagSet, args []string) (files []string, err error) {
	for len(args) > 0 {
		if err := flags.Parse(args); err != nil {
			return nil, err
		}
		rest := flags.Args()
		if parsed := len(args) - len(rest); len(rest) == 0 || parsed > 0 && args[parsed-1] == "--" {
			return append(files, rest...), nil
		}
		files, args = append(files, rest[0]), rest[1:]
	}
	return files, nil
}
