//go:build unix

package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	// firstRelease is the commit that the hard games are compared with.
	firstRelease = "a96dfbb"
	// The search should take this share of the release's time, as a geometric mean,
	// and no game more than slowestShare.
	meanShare, slowestShare = 1.0 / 3, 1.2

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
	{4, 8, 4, false, "DRAW"}, {6, 9, 5, false, "DRAW"}, {7, 8, 5, false, "DRAW"},
	{4, 5, 3, true, "SECOND"}, {3, 7, 3, true, "SECOND"}, {4, 6, 4, true, "DRAW"}, {4, 6, 3, true, "SECOND"},
}

func (g hardGame) name() string {
	name := fmt.Sprintf("%dx%d k=%d", g.rows, g.cols, g.k)
	if g.misere {
		name += " misère"
	}
	return name
}

// search returns one run of a program on the game's empty board.
func (g hardGame) search(program string, flags ...string) process {
	args := []string{program, "verdict", "-k", strconv.Itoa(g.k), "-misere=" + strconv.FormatBool(g.misere)}
	return process{
		args:      append(append(args, "-size", fmt.Sprintf("%dx%d", g.rows, g.cols)), flags...),
		input:     strings.Repeat("/"+strings.Repeat(".", g.cols), g.rows)[1:] + "\n",
		wantStart: g.verdict,
	}
}

func (b *bench) measureHardGames() error {
	release, err := b.buildRelease()
	if err != nil {
		fmt.Printf("  No ratios, since the first release cannot be built from the history: %v\n", err)
	}
	sumOfLogs := 0.0
	for _, game := range hardGames {
		share, err := measureHardGame(game, release)
		if err != nil {
			return err
		}
		sumOfLogs += math.Log(share)
	}
	if release != "" {
		mean := math.Exp(sumOfLogs / float64(len(hardGames)))
		note := fmt.Sprintf("%.1f times faster", 1/mean)
		printRow("Geometric mean, of the release's time", figure{100 * mean, "%"}, figure{100 * meanShare, "%"}, note)
	}
	return measureLimits()
}

// measureHardGame returns the share of the release's time that a game takes, if there is a release.
func measureHardGame(game hardGame, release string) (share float64, err error) {
	now, before := samples{}, samples{}
	if err := game.search(commandLine).run(now); err != nil {
		return 0, err
	}
	cpu, memory := now.median("cpu"), megabytes(now.worst("memory"))
	if release == "" {
		printRow(game.name(), milliseconds(cpu), figure{}, memory.String())
		return 1, nil
	}
	if err := game.search(release).run(before); err != nil {
		return 0, err
	}
	was := before.median("cpu")
	note := fmt.Sprintf("%s; the release's %s is %.1f times that", memory, milliseconds(was), was/cpu)
	printRow(game.name(), milliseconds(cpu), milliseconds(slowestShare*was), note)
	return cpu / was, nil
}

// measureLimits times a game that the release could not solve, and stops two that fill the tables.
func measureLimits() error {
	stretch, solved := hardGame{5, 5, 3, true, "SECOND"}, samples{}
	if err := stretch.search(commandLine).run(solved); err != nil {
		return err
	}
	printRow(stretch.name(), milliseconds(solved.median("cpu")), milliseconds(60_000), "")

	for _, game := range []hardGame{{8, 8, 5, false, ""}, {6, 6, 4, true, ""}} {
		search, stopped := game.search(commandLine, "-timeout", fillingTime.String()), samples{}
		if err := search.run(stopped); err != nil && err != errTimedOut {
			return err
		}
		note := "after " + milliseconds(stopped.median("cpu")).String()
		printRow("Peak memory on "+game.name(), megabytes(stopped.worst("memory")), megabytes(memoryCap), note)
	}
	return nil
}

func (b *bench) buildRelease() (program string, err error) {
	source, archive := filepath.Join(b.scratch, "release"), filepath.Join(b.scratch, "release.tar")
	if err := os.Mkdir(source, 0o755); err != nil {
		return "", err
	}
	for _, args := range [][]string{
		{"git", "archive", "-o", archive, firstRelease},
		{"tar", "-xf", archive, "-C", source},
		{"go", "build", "-C", source, "-trimpath", "-buildvcs=false", "-o", "tictac", "./app/cmd/tictac"},
	} {
		if complaints, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s: %w %s", args[0], err, strings.TrimSpace(string(complaints)))
		}
	}
	return filepath.Join(source, "tictac"), nil
}
