//go:build unix

// Bench measures the built command line and the app in a browser, and prints
// each figure beside its target. ./build.sh bench runs it from the top of the
// repository; an argument keeps only the sections whose title matches it.
package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
)

// onRequest starts the title of a section that takes minutes, and runs only if a pattern asks for it.
const onRequest = "On request: "

// A bench is one run.
type bench struct {
	scratch  string
	baseline baseline
	browser  *browser // nil until a section needs it
}

func main() {
	flag.Parse()
	if err := run(flag.Arg(0)); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(pattern string) (err error) {
	wanted, err := regexp.Compile("(?i)" + pattern)
	if err != nil {
		return err
	}
	var b bench
	if b.scratch, err = os.MkdirTemp("", "tictac-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	defer func() { b.browser.close() }()

	fmt.Printf("%s on %s/%s, %d cores. Times are medians of up to %d runs, by the clock on the wall.\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), mostRuns)
	if b.baseline, err = b.measureBaseline(); err != nil {
		return err
	}
	fmt.Println(b.baseline)

	// Native comes first: a child's peak memory counts its parent's, which the browser sections swell.
	for _, section := range []struct {
		title   string
		measure func() error
	}{
		{"Native, whole process", b.measureNative},
		{"Native: marking a solver, whole process", b.measureMarking},
		{"Native: a class of 30 Java programs, one run", b.measureClass(30)},
		{"Native: a class of 300 Java programs, one run", b.measureClass(300)},
		{"Native: hard games, in CPU time, one run each", b.measureHardGames},
		{"Native: the long proof, one run each", b.measureLongProof},
		{"Browser: start-up, on loopback without compression", b.measureStartUp},
		{"Browser: interaction, from the action until the page is laid out", b.measureInteraction},
		{"Browser: stepping through a search, from the action until the page is laid out", b.measureStepping},
		{"Browser: marking a solver, from the choice of its file, the worker's start included", b.measureMarkingInPage},
		{"Browser: the Code view, with plain minimax that is wrong near the end", b.measureCode},
		{"Browser: Monte Carlo search and learning, from the action until the page is laid out", b.measureLearning},
		{"Browser: larger boards, from the start of Go", b.measureLargeBoards},
		{"Browser: play and the length of a win, one run each", b.measurePlay},
		{onRequest + "the long proof in a page, one run", b.measureLongProofInPage},
	} {
		if !wanted.MatchString(section.title) || pattern == "" && strings.HasPrefix(section.title, onRequest) {
			continue
		}
		printHeading(section.title)
		if err := section.measure(); err != nil {
			return fmt.Errorf("%s: %w", section.title, err)
		}
	}
	return nil
}
