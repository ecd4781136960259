//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	commandLine  = "dist/tictac"
	canonical4x4 = 1_217_977
	// longestSearch bounds a search when there is no baseline to bound it by.
	longestSearch = time.Minute
)

// emptyBoards are the searches to time. Their targets are multiples of the
// baseline; a search with none for the browser is not run there.
var emptyBoards = []emptyBoard{
	{4, 4, 4, "DRAW", 1.0 / 40, 1.0 / 4},
	{5, 5, 4, "DRAW", 1.0 / 40, 1.0 / 4},
	{6, 5, 4, "FIRST", 1.0 / 40, 1.0 / 4},
	{7, 7, 5, "DRAW", 1, 3},
	{9, 4, 4, "FIRST", 30, 0},
}

type emptyBoard struct {
	rows, cols, k   int
	verdict         string
	native, browser float64
}

func (e emptyBoard) size() string { return fmt.Sprintf("%dx%d", e.rows, e.cols) }
func (e emptyBoard) name() string { return fmt.Sprintf("Verdict of empty %s k=%d", e.size(), e.k) }

func (b *bench) measureNative() error {
	rawOutput, err := b.writeMoveSequences()
	if err != nil {
		return err
	}
	check, err := process{args: []string{commandLine, "check", rawOutput}, wantExit: 1}.measure()
	if err != nil {
		return err
	}
	printRow("Check 986,409 lines", milliseconds(check.median("wall")), milliseconds(1000), "")
	printUse(check, 150e6)

	listing := []string{commandLine, "boards", "-size", "4x4", "-k", "4"}
	list, err := process{args: listing, wantLines: canonical4x4}.measure()
	if err != nil {
		return err
	}
	b.baseline.printTime("List all canonical 4x4 k=4 boards", list.median("wall"), 1.0/10)
	printUse(list, 64e6)

	for _, board := range emptyBoards {
		if err := b.measureVerdict(board); err != nil {
			return err
		}
	}
	fmt.Println("  On Linux a peak is never reported as less than this program's own, about 11 MB.")
	return nil
}

func (b *bench) measureVerdict(board emptyBoard) error {
	target := time.Duration(float64(b.baseline) * board.native * float64(time.Millisecond))
	timeout := max(longestSearch, target).Round(time.Second)
	flags := []string{"-size", board.size(), "-k", strconv.Itoa(board.k), "-timeout", timeout.String()}
	runs, err := process{
		args:      append([]string{commandLine, "verdict"}, flags...),
		input:     strings.Repeat("/"+strings.Repeat(".", board.cols), board.rows)[1:] + "\n",
		wantStart: board.verdict,
	}.measure()
	if errors.Is(err, errTimedOut) {
		printLine(board.name(), "unsolved", "", "MISSED", "stopped after "+timeout.String())
		return nil
	}
	if err != nil {
		return err
	}
	b.baseline.printTime(board.name(), runs.median("wall"), board.native)
	printUse(runs, 0)
	return nil
}

func printUse(runs samples, mostBytes float64) {
	note := "CPU time " + milliseconds(runs.median("cpu")).String()
	printRow("  peak memory", megabytes(runs.worst("memory")), megabytes(mostBytes), note)
}

// writeMoveSequences writes the counting assignment's raw output: the board
// after every sequence of moves, with no regard to wins.
func (b *bench) writeMoveSequences() (path string, err error) {
	file, err := os.Create(filepath.Join(b.scratch, "sequences.txt"))
	if err != nil {
		return "", err
	}
	out, line := bufio.NewWriter(file), []byte("         \n")
	var play func(mark, other byte)
	play = func(mark, other byte) {
		for cell := range 9 {
			if line[cell] == ' ' {
				line[cell] = mark
				out.Write(line)
				play(other, mark)
				line[cell] = ' '
			}
		}
	}
	play('X', 'O')
	return file.Name(), errors.Join(out.Flush(), file.Close())
}
