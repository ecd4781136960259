//go:build unix

package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

const (
	memoryCap = 256e6
	// fillingTime is long enough for either search to fill its table.
	fillingTime = 45 * time.Second
)

type hardGame struct {
	rows, cols, k int
	misere        bool
	verdict       string
}

var hardGames = []hardGame{
	{7, 7, 5, false, "DRAW"}, {5, 10, 5, false, "DRAW"}, {4, 16, 4, false, "FIRST"},
	{4, 8, 4, false, "DRAW"}, {6, 9, 5, false, "DRAW"}, {7, 8, 5, false, "DRAW"}, {6, 10, 5, false, "DRAW"},
	{4, 9, 4, false, "FIRST"}, {4, 10, 4, false, "FIRST"}, {4, 11, 4, false, "FIRST"},
	{4, 12, 4, false, "FIRST"}, {4, 13, 4, false, "FIRST"}, {4, 14, 4, false, "FIRST"},
	{4, 5, 3, true, "SECOND"}, {3, 7, 3, true, "SECOND"}, {4, 6, 4, true, "DRAW"}, {4, 6, 3, true, "SECOND"},
	{5, 5, 3, true, "SECOND"},
}

func (g hardGame) name() string {
	name := fmt.Sprintf("%dx%d k=%d", g.rows, g.cols, g.k)
	if g.misere {
		name += " misère"
	}
	return name
}

// search returns one run of the command line on the game's empty board.
func (g hardGame) search(flags ...string) process {
	args := []string{commandLine, "verdict", "-k", strconv.Itoa(g.k), "-misere=" + strconv.FormatBool(g.misere)}
	return process{
		args:      append(append(args, "-size", fmt.Sprintf("%dx%d", g.rows, g.cols)), flags...),
		input:     strings.Repeat("/"+strings.Repeat(".", g.cols), g.rows)[1:] + "\n",
		wantStart: g.verdict,
	}
}

func (b *bench) measureHardGames() error {
	for _, game := range hardGames {
		solved := samples{}
		if err := game.search("-cores", "1").run(solved); err != nil {
			return err
		}
		printRow(game.name(), milliseconds(solved.median("cpu")), figure{}, megabytes(solved.worst("memory")).String())
	}
	return measurePeakMemory()
}

// measurePeakMemory runs two games that fill the tables, and stops them if need be.
func measurePeakMemory() error {
	for _, game := range []hardGame{longProof, {6, 6, 4, true, ""}} {
		search, stopped := game.search("-timeout", fillingTime.String()), samples{}
		if err := search.run(stopped); err != nil && err != errTimedOut {
			return err
		}
		note := "after " + milliseconds(stopped.median("cpu")).String()
		printRow("Peak memory on "+game.name(), megabytes(stopped.worst("memory")), megabytes(memoryCap), note)
	}
	return nil
}
